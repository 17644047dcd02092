"""The board as a phone shows it: everyone's buildings, and beneath them everyone's characters."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from toolkit.games.kingdoms.board_layout import CROWN, board_layout, columns
from toolkit.games.kingdoms.cards import BUILDING, BUILDINGS, CHARACTER, CHARACTERS, KIND, PROTECTOR
from toolkit.scene import Asset
from toolkit.scene.board import box
from toolkit.text import cache_per_language

WIDTH, HEIGHT, HEAD, BANNER, FRONT = 378, 302, 12, 50, 7
COLUMNS = {BUILDING: tuple(BUILDINGS), CHARACTER: (*CHARACTERS, CROWN)}
WIDE = (WIDTH - BANNER) / len(BUILDINGS)


class Plot(NamedTuple):
    left: float
    low: float
    right: float
    top: float

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


class PhoneLayout:
    """The shapes of the `BoardLayout`, under the same keys, moved and resized. The `asset` holds both sets."""

    def __init__(self, seats: int) -> None:
        self._wide = board_layout(seats)
        self._edges: dict[str, tuple[float, float]] = {
            "": (0, BANNER),
            **{card: (BANNER + WIDE * at, BANNER + WIDE * (at + 1)) for at, card in enumerate(BUILDINGS)},
            **columns(COLUMNS[CHARACTER], BANNER, WIDTH, spare_letters=4),
        }
        self._tall = (HEIGHT / 2 - HEAD) / seats
        self._outlines = list(self._wide.asset.data)
        self.shapes: dict[Hashable, list[tuple[str, int]]] = {}
        for seat in range(seats):
            for kind in COLUMNS:
                self._lay_out(seat, kind)
        self.asset = Asset(self._outlines)

    def strip(self, seat: int, kind: str) -> Plot:
        top = (HEIGHT if kind == BUILDING else HEIGHT / 2) - HEAD - seat * self._tall
        return Plot(BANNER, top - self._tall + 1.5, WIDTH, top)

    def plot(self, seat: int, card: str) -> Plot:
        """A seat's hand, "", is in the banner beside its characters."""
        kind = KIND.get(card, CHARACTER)
        left, right = self._edges[card]
        return self.strip(seat, kind)._replace(left=left, right=right)

    def _lay_out(self, seat: int, kind: str) -> None:
        strip = self.strip(seat, kind)
        self._fill((seat, "land"), f"banner {seat}", strip._replace(left=0, right=BANNER))
        self._fill((seat, "land"), "sky", strip)
        self._fill((seat, "land"), "grass", strip._replace(top=strip.low + 0.55 * self._tall))
        self._copy((seat, kind), strip._replace(top=strip.low + FRONT), stretch=True)
        for card in COLUMNS[kind]:
            plot = self.plot(seat, card)
            # A building's count is written on its right.
            right = plot.right - (23 if kind == BUILDING else 2)
            stand = Plot(plot.left + 2, plot.low + FRONT / 2, right, plot.top - 1)
            if card == CROWN:
                self._copy((seat, "crown"), stand._replace(low=plot.low + min(16, self._tall / 2)))
                continue
            self._copy((seat, card, 0), stand)
            if kind == BUILDING:
                self._copy((seat, card, "vacant"), stand)
                self._fill((seat, card, "most"), "glow", plot._replace(right=plot.right - 1))
            if card == PROTECTOR[kind]:
                flame = Plot(plot.left, plot.low, plot.left + 16, plot.low + 20)
                self._copy((seat, card, "canceled"), flame)

    def _fill(self, key: Hashable, color: str, plot: Plot) -> None:
        corners = box(*plot)
        x, y = zip(*corners, corners[0], strict=True)
        self._add(key, color, x, y)

    def _copy(self, key: Hashable, plot: Plot, stretch: bool = False) -> None:
        """As large as fits, standing in the middle of the plot."""
        parts = [(color, self._outlines[at]) for color, at in self._wide.shapes[key]]
        xs = [x for _, part in parts for x in part["x"] if x is not None]
        ys = [y for _, part in parts for y in part["y"] if y is not None]
        across = (plot.right - plot.left) / (max(xs) - min(xs))
        up = (plot.top - plot.low) / (max(ys) - min(ys))
        if not stretch:
            across = up = min(across, up)
        middle, low = (min(xs) + max(xs)) / 2, min(ys)
        for color, part in parts:
            x = [None if v is None else plot.middle + (v - middle) * across for v in part["x"]]
            y = [None if v is None else plot.low + (v - low) * up for v in part["y"]]
            self._add(key, color, x, y)

    def _add(self, key: Hashable, color: str, *axes: Any) -> None:
        x, y = ([None if v is None else round(v, 1) for v in values] for values in axes)
        self.shapes.setdefault(key, []).append((color, len(self._outlines)))
        self._outlines.append({"name": "", "x": x, "y": y})


@cache_per_language
def phone_layout(seats: int) -> PhoneLayout:
    return PhoneLayout(seats)
