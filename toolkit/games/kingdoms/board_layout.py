"""Where everything on the board stands: a strip of land for each seat, with a plot for each card."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate, pairwise

from toolkit.games.kingdoms.art import PICTURES
from toolkit.games.kingdoms.cards import (
    BUILDING,
    BUILDINGS,
    CHARACTER,
    CHARACTERS,
    KIND,
    PROTECTOR,
    REBELLION,
)
from toolkit.games.kingdoms.phrases import card_name
from toolkit.scene import Asset
from toolkit.scene.board import box
from toolkit.text import cache_per_language, tr

# A school laptop leaves a board far more width than height.
WIDTH, HEIGHT, HEAD, GAP = 1180, 430, 20, 4
BANNER, TOTAL = 160, 1147
# The wall and the fence run along the front of each strip, and the counts are written on them.
FRONT = 17
ZONES = {BUILDING: (165, 550), CHARACTER: (556, 1114)}
# The picture and the column that count a seat's characters.
CROWN = "Crown"
Polygon = Sequence[tuple[float, float]]


def heading(column: str) -> str:
    return tr("Crown") if column == CROWN else card_name(column)


def columns(
    cards: Sequence[str], left: float, right: float, spare_letters: int
) -> dict[str, tuple[float, float]]:
    """A longer name gets a wider column, so that the headings keep apart."""
    ends = [0, *accumulate(len(heading(card)) + spare_letters for card in cards)]
    edges = [round(left + (right - left) * end / ends[-1]) for end in ends]
    return dict(zip(cards, pairwise(edges), strict=True))


@cache_per_language
def plots() -> dict[str, tuple[float, float]]:
    """The left and right of each card's plot. A seat's hand, "", is in its banner."""
    return {
        "": (0, BANNER),
        **columns(BUILDINGS, *ZONES[BUILDING], spare_letters=13),
        **columns(CHARACTERS, *ZONES[CHARACTER], spare_letters=4),
    }


def middle(card: str) -> float:
    return sum(plots()[card]) / 2


class BoardLayout:
    """Every shape that a game with so many seats could show. They go to the page once, and a frame names some."""

    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.tall = (HEIGHT - HEAD) / seats - GAP
        room = self.tall - FRONT - 2
        self.sizes = {BUILDING: min(room, 52 if seats > 3 else 44), CHARACTER: min(room, 39)}
        self.fit = {kind: int(room // size) for kind, size in self.sizes.items()}
        self.shapes: dict[Hashable, list[tuple[str, int]]] = {}
        outlines: list[dict[str, object]] = []
        for seat in range(seats):
            for key, color, polygons in self._strip(seat):
                self.shapes.setdefault((seat, *key), []).append((color, len(outlines)))
                outlines.append(_outline(polygons))
        self.asset = Asset(outlines)

    def floor(self, seat: int) -> float:
        return (self.seats - 1 - seat) * (self.tall + GAP) + GAP / 2

    def _strip(self, seat: int) -> Iterator[tuple[tuple[Hashable, ...], str, list[Polygon]]]:
        low, tall = self.floor(seat), self.tall
        top, left = low + tall, BANNER - 12
        yield ("land",), "sky", [box(left, low, WIDTH, top)]
        for color, rise, shift in (("hills", 0.8, 0), ("grass", 0.52, 2)):
            swell = (0, 0.07, 0.11, 0.08, 0, -0.06, -0.08, -0.05)
            ridge = [
                (left + (WIDTH - left) * n / 32, low + tall * (rise + swell[(n + shift + 3 * seat) % 8]))
                for n in range(33)
            ]
            yield ("land",), color, [[(left, low), *ridge, (WIDTH, low)]]
        yield (
            ("land",),
            f"banner {seat}",
            [[(0, low), (left, low), (BANNER, low + tall / 2), (left, top), (0, top)]],
        )
        yield (BUILDING,), "wall", [_rampart(*ZONES[BUILDING], low, 34, pointed=False)]
        yield (CHARACTER,), "fence", [_rampart(*ZONES[CHARACTER], low, 64, pointed=True)]
        for card in (*BUILDINGS, *CHARACTERS):
            size = self.sizes[KIND[card]]
            for copy in range(self.fit[KIND[card]]):
                for color, polygons in _placed(card, middle(card), low + FRONT + copy * size, size - 1):
                    yield (card, copy), color, polygons
            for _, polygons in _placed(card, middle(card), low + FRONT, size - 1):
                yield (card, "vacant"), "ghost", polygons
            start, end = plots()[card]
            yield (card, "most"), "glow", [box(start + 1, low, end - 1, top)]
        for card in PROTECTOR.values():
            _, end = plots()[card]
            for color, polygons in _placed(REBELLION, end - 11, low + FRONT - 2, 27):
                yield (card, "canceled"), f"flame {color}", polygons
        for color, polygons in _placed(CROWN, TOTAL, low + FRONT + 18, 26):
            yield ("crown",), color, polygons


@cache_per_language
def board_layout(seats: int) -> BoardLayout:
    return BoardLayout(seats)


def _outline(polygons: Sequence[Polygon]) -> dict[str, object]:
    """Each polygon is closed, and None lifts the pen between two."""
    xs: list[float | None] = []
    ys: list[float | None] = []
    for polygon in polygons:
        if xs:
            xs.append(None)
            ys.append(None)
        for x, y in (*polygon, polygon[0]):
            xs.append(round(x, 1))
            ys.append(round(y, 1))
    return {"name": "", "x": xs, "y": ys}


def _placed(picture: str, x: float, bottom: float, size: float) -> Iterator[tuple[str, list[Polygon]]]:
    def scaled(flat: list[int]) -> Polygon:
        points = zip(flat[::2], flat[1::2], strict=True)
        return [(x + (u - 50) * size / 100, bottom + (100 - v) * size / 100) for u, v in points]

    for color, polygons in PICTURES[picture].items():
        yield color, [scaled(polygon) for polygon in polygons]


def _rampart(left: float, right: float, low: float, teeth: int, pointed: bool) -> Polygon:
    step, top = (right - left) / teeth, low + FRONT
    tooth = (
        [(0, 0), (0.5, 6), (1, 0)] if pointed else [(0, 0), (0.2, 0), (0.2, 5), (0.8, 5), (0.8, 0), (1, 0)]
    )
    return [
        (left, low),
        *((left + (n + x) * step, top + y) for n in range(teeth) for x, y in tooth),
        (right, low),
    ]
