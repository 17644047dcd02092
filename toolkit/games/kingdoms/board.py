"""The rival kingdoms, one above another, so that each majority can be read down a column."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any

from toolkit.games.definition import Names
from toolkit.games.kingdoms import board_phone, board_text
from toolkit.games.kingdoms.art import EDGE, PALETTE
from toolkit.games.kingdoms.board_layout import HEIGHT, WIDTH, BoardLayout, board_layout, plots
from toolkit.games.kingdoms.cards import BUILDINGS, CHARACTER, KIND, PROTECTOR
from toolkit.games.kingdoms.rules import KingdomsView
from toolkit.games.kingdoms.scoring import majorities, working
from toolkit.games.kingdoms.targets import Target
from toolkit.scene import Board
from toolkit.scene.board import INK, box, canvas, lines

BANNERS = ("#1f5fa8", "#a8341f", "#1c6b3f", "#633d99", "#7d5200")
GROUND = {"sky": "#dcecf7", "hills": "#cde3c4", "grass": "#b4d69b", "ghost": "#a8cb90", "glow": "#ffe792"}
FILLS = {
    **GROUND,
    **{f"banner {seat}": color for seat, color in enumerate(BANNERS)},
    **PALETTE,
    "wall": "#cdd1d8",
    "fence": "#e2bd8a",
    **{f"flame {color}": PALETTE[color] for color in ("red", "gold")},
}
Ring = list[tuple[float, float]]
# A tap counts within 9 units of a spot, so a target is covered with spots at most this far apart.
SPOT_STEP = 12


def board(view: KingdomsView, names: Names, targets: Mapping[str, Target], chosen: str) -> Board:
    """The `targets` are ringed, and can be tapped."""
    ground, small = board_layout(len(names)), board_phone.phone_layout(len(names))
    standing = list(_standing(view, ground))
    rings = {key: _ring(*_plot(ground, target.seat, target.card)) for key, target in targets.items()}
    small_rings = {key: _ring(*small.plot(target.seat, target.card)) for key, target in targets.items()}
    phone = {
        "x": (0, board_phone.WIDTH),
        "y": (0, board_phone.HEIGHT),
        "size": (board_phone.WIDTH, board_phone.HEIGHT),
        "traces": [
            *_painted(shape for key in standing for shape in small.shapes.get(key, ())),
            *_ringed(small_rings, chosen),
            *board_text.phone_lettering(view, names, small),
        ],
        "spots": _spots(small_rings),
    }
    return Board(
        description=board_text.description(view, names),
        traces=[
            *_painted(shape for key in standing for shape in ground.shapes[key]),
            *_ringed(rings, chosen),
            *board_text.lettering(view, names, ground),
        ],
        layout=canvas((0, WIDTH), (0, HEIGHT), "#fbfaf6") | {"meta": {"phone": phone}},
        outlines=small.asset,
        picks="target" if targets else "",
        spots=_spots(rings),
        size=(WIDTH, HEIGHT),
    )


def _painted(shapes: Iterable[tuple[str, int]]) -> list[dict[str, Any]]:
    shown: dict[str, list[int]] = defaultdict(list)
    for color, outline in shapes:
        shown[color].append(outline)
    return [
        {
            "type": "scatter",
            "mode": "lines",
            "outlines": shown[color],
            "fill": "toself",
            "fillcolor": fill,
            "line": {"color": EDGE, "width": 0 if color in GROUND else 0.6},
        }
        for color, fill in FILLS.items()
    ]


def _ringed(rings: Mapping[str, Ring], chosen: str) -> list[dict[str, Any]]:
    return [
        lines(list(rings.values()), color="#fff", width=4),
        lines(list(rings.values()), color=INK, width=2, dash="dot"),
        lines([rings[chosen]] if chosen in rings else [], color="#d6204b", width=4),
    ]


def _standing(view: KingdomsView, ground: BoardLayout) -> Iterator[Hashable]:
    for seat, realm in enumerate(view.realms):
        yield seat, "land"
        for card in dict.fromkeys(realm):
            yield from ((seat, card, copy) for copy in range(min(realm.count(card), ground.fit[KIND[card]])))
        yield from ((seat, card, "vacant") for card in BUILDINGS if card not in realm)
        for kind, protector in PROTECTOR.items():
            active = working(view.realms, view.revolts, seat, protector)
            if active:
                yield seat, kind
            if active < realm.count(protector):
                yield seat, protector, "canceled"
    for what, seat in majorities(view.realms).items():
        yield (seat, "crown") if what == CHARACTER else (seat, what, "most")


def _plot(ground: BoardLayout, seat: int, card: str) -> tuple[float, float, float, float]:
    left, right = plots()[card]
    return left, ground.floor(seat), right, ground.floor(seat) + ground.tall


def _ring(left: float, low: float, right: float, top: float) -> Ring:
    corners = box(round(left + 2, 1), round(low + 1, 1), round(right - 2, 1), round(top - 1, 1))
    return [*corners, corners[0]]


def _spots(rings: Mapping[str, Ring]) -> list[tuple[str, int, int]]:
    spots = []
    for key, ((left, low), _, (right, top), *_) in rings.items():
        spots += [(key, x, y) for x in _spaced(left, right) for y in _spaced(low, top)]
    return spots


def _spaced(start: float, end: float) -> list[int]:
    count = math.ceil((end - start) / SPOT_STEP)
    return [round(start + (end - start) * (at + 0.5) / count) for at in range(count)]
