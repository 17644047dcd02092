"""Writes the names of places on a drawn map."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from toolkit.atlas.labels import Wanted, letter
from toolkit.atlas.outlines import BOARD, Box, inside
from toolkit.atlas.wording import has_built_in_name, shown_code, shown_name
from toolkit.scene import plain
from toolkit.scene.board import INK, dots, labels, lines
from toolkit.text import tr

if TYPE_CHECKING:
    from toolkit.atlas.drawing import Paint
    from toolkit.atlas.maps import Map

WATER_INK = "#1f4f73"
FEW_NAMES = 20
# A place that is this many times as tall as it is wide, as Malawi is, fills only about half of its box's width.
SLENDER = 2.5


class _Font(NamedTuple):
    size: float
    color: str
    halo: str
    italic: bool
    bold: bool


def placed_names(
    atlas: Map,
    named: Collection[str],
    moved: Mapping[str, tuple[float, float]],
    zoom: float,
    panels: Collection[int],
) -> Iterator[tuple[str, dict[str, Any]]]:
    """The labels of a map that gives each one a position."""
    for name in sorted(named):
        drawn = atlas.places[name].drawn_as
        spots = [spot for spot in atlas.outlines.labels[drawn] if spot["panel"] in panels]
        if drawn in moved and spots:
            spots = [{"text": spots[0]["text"], "size": spots[0]["size"], "at": moved[drawn]}]
        for spot in spots:
            size = spot["size"] if spot.get("panel") else spot["size"] * zoom
            yield name, spot | {"size": size, "text": _label_text(atlas, name, spot["text"])}


def _label_text(atlas: Map, name: str, drawn_text: str) -> str:
    """The drawing's own text for a place may be folded, shortened or in capitals."""
    if has_built_in_name(atlas, name):
        return tr(drawn_text)
    return drawn_text if atlas.places[name].drawn_as == name else name


def fitted_names(
    atlas: Map, named: Collection[str], paints: Mapping[str, Paint], frame: Box
) -> Iterator[tuple[str, dict[str, Any]]]:
    """The labels of a map whose names find their own room."""
    pixel, homes = (frame[2] - frame[0]) / BOARD[0], atlas.outlines.homes

    def in_view(spots: Sequence[Sequence[float]]) -> tuple[tuple[float, float], ...]:
        return tuple((x / pixel, y / pixel) for x, y in spots if inside(frame, x, y))

    def on_the_map(point: tuple[float, float]) -> tuple[int, int]:
        x, y = point
        return round(x * pixel), round(y * pixel)

    seen = {
        name: spots
        for name in sorted(named)
        if (spots := in_view(homes[atlas.places[name].drawn_as]["spots"]))
    }
    size = _type_size(len(seen))
    wanted, boxes = [], dict[str, Box]()
    for name in seen:
        left, bottom, right, top = homes[atlas.places[name].drawn_as]["box"]
        boxes[name] = left / pixel, bottom / pixel, right / pixel, top / pixel
    for name, spots in seen.items():
        left, bottom, right, top = boxes[name]
        room, neighbors = (right - left, top - bottom), list[Box]()
        if len(seen) < FEW_NAMES and room[1] > SLENDER * room[0]:
            room = (room[0] / 2, room[1])
            neighbors = [box for other, box in boxes.items() if other not in atlas.waters]
        bold = name in paints and paints[name].dark
        text, code = shown_name(atlas, name), shown_code(atlas, name)
        wanted.append(Wanted(name, text, code, size + 2 if bold else size, spots, room, tuple(neighbors)))
    land = in_view(atlas.outlines.dry)
    page = (frame[0] / pixel, frame[1] / pixel + 10, frame[2] / pixel, frame[3] / pixel)
    # Painted places go first only if they must, so that names stay put from one move to the next.
    found = letter(tuple(wanted), page, land)
    first = frozenset(paints.keys() & seen.keys() - {n for n in seen if atlas.places[n].kind == "sea"})
    if any(name not in found or found[name].text == shown_code(atlas, name) for name in first):
        found = letter(tuple(wanted), page, land, first)
    for name, (text, at, leader) in sorted(found.items()):
        spot = {"text": text, "size": size, "at": on_the_map(at)}
        if leader:
            spot["from"], spot["to"] = map(on_the_map, leader)
        yield name, spot


def _type_size(names: int) -> int:
    if names < FEW_NAMES:
        return 11
    if names < 40:
        return 10
    return 9


def _font(atlas: Map, name: str, spot: Mapping[str, Any], paint: Paint | None) -> _Font:
    is_water = name in atlas.waters
    if not paint or not paint.dark:
        return _Font(round(spot["size"], 1), WATER_INK if is_water else INK, "#fff", is_water, bold=False)
    size = round(spot["size"] + 1, 1)
    stands_away = "from" in spot
    if stands_away:
        return _Font(size, WATER_INK, "#fff", is_water, bold=True)
    return _Font(size, "#fff", paint.fill, is_water, bold=True)


def name_traces(
    atlas: Map,
    spots: Iterable[tuple[str, dict[str, Any]]],
    paints: Mapping[str, Paint],
    frame: Box,
    in_full: Collection[str],
) -> list[dict[str, Any]]:
    leaders = []
    fonts: dict[_Font, list[tuple[str, str, float, float]]] = {}
    for name, spot in spots:
        x, y = spot["at"]
        if not inside(frame, x, y):
            continue
        if "from" in spot:
            leaders.append([spot["from"], spot["to"]])
        roomy = name in atlas.surroundings and atlas.places[name].kind != "lake" and not spot.get("panel")
        short = spot["text"] if roomy or name in in_full else shown_code(atlas, name)
        fonts.setdefault(_font(atlas, name, spot, paints.get(name)), []).append((spot["text"], short, x, y))
    traces = []
    if leaders:
        traces += [
            lines(leaders, color="#3d4654", width=0.8),
            dots([a for a, _ in leaders], size=2.5, color="#3d4654"),
        ]
    for font, texts in fonts.items():
        shadow = ", ".join(
            f"{offset} 1px {font.halo}" for offset in ("1px 1px", "-1px 1px", "1px -1px", "-1px -1px")
        )
        style = {"style": "italic" if font.italic else "normal", "weight": "bold" if font.bold else "normal"}
        trace = labels(
            [(text, x, y) for text, _, x, y in texts],
            size=font.size,
            color=font.color,
            shadow=shadow,
            **style,
        )
        traces.append(trace | {"short": [plain(short) for _, short, _, _ in texts]})
    return traces
