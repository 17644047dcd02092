"""A map's drawn shapes, and questions about where they lie."""

import json
import math
from collections.abc import Collection
from functools import cache, cached_property, lru_cache
from itertools import accumulate, groupby, pairwise, product
from pathlib import Path
from typing import Any, NamedTuple

from toolkit.scene import Asset

DATA = Path(__file__).parent / "data"
# The size in pixels that type is measured against.
BOARD = (720, 400)
DRY_CELL = 50

Box = tuple[float, float, float, float]
Point = tuple[float, float]


class Shape(NamedTuple):
    """Panel 0 is the main map, and the others are insets."""

    place: str | None
    kind: str
    panel: int
    rings: list[list[Point]]

    def contains(self, px: float, py: float) -> bool:
        crossings = sum(
            (y0 > py) != (y1 > py) and px < x0 + (py - y0) * (x1 - x0) / (y1 - y0)
            for ring in self.rings
            for (x0, y0), (x1, y1) in pairwise(ring)
        )
        return crossings % 2 == 1


def bounds(shapes: Collection[Shape]) -> Box:
    xs, ys = zip(*(point for shape in shapes for ring in shape.rings for point in ring), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def inside(box: Box, x: float, y: float) -> bool:
    return box[0] <= x <= box[2] and box[1] <= y <= box[3]


def spread(points: dict[str, Point], gap: float, rounds: int = 12) -> dict[str, Point]:
    """The points, with any that are closer than the gap pushed apart."""
    at = {name: complex(*point) for name, point in points.items()}
    for _ in range(rounds):
        cells: dict[Point, list[str]] = {}
        for b in at:
            x, y = at[b].real // gap, at[b].imag // gap
            for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
                for a in cells.get(cell, ())[-8:]:
                    if abs(apart := at[b] - at[a] or 1) < gap:
                        push = apart * (gap / abs(apart) - 1) / 2
                        at[a], at[b] = at[a] - push, at[b] + push
            cells.setdefault((x, y), []).append(b)
    return {name: (round(z.real), round(z.imag)) for name, z in at.items()}


class Outlines:
    """Shapes are in painting order, bottom first. Places go by the map's own names, before any renaming.

    A map has either `labels`, each with a position of its own, or `homes` within which names find their own room.
    A home has the "box" of a place's main part and some "spots" inside it. The board may close in on the current
    place, up to `closest` times. A `network` has a disc for each place, and its borders are drawn as lines.
    """

    def __init__(self, data: dict[str, Any]) -> None:
        self.frame: Box = tuple(data["frame"])
        self.data = data
        self.closest: float = data.get("closest", 1)
        self.network: bool = data.get("network", False)
        self.contested = [_points(ring) for ring in data.get("contested", ())]
        self.homes: dict[str, dict[str, Any]] = data.get("homes", {})
        self.labels: dict[str, list[dict[str, Any]]] = data.get("labels", {})
        self.centres: dict[str, Point] = data.get("centres") or {
            p: h["spots"][0] for p, h in self.homes.items()
        }
        self.cards: dict[str, dict[str, str]] = data["cards"]
        self.shapes = [
            Shape(s["place"], s["kind"], s.get("panel", 0), [_points(ring) for ring in s["rings"]])
            for s in data["shapes"]
        ]
        self.boxes = [bounds([shape]) for shape in self.shapes]
        levels = [(s.get("panel"), s.get("layer"), s["kind"]) for s in data["shapes"]]
        self.layers = [
            (kind, list(run)) for (*_, kind), run in groupby(range(len(levels)), levels.__getitem__)
        ]

    @cached_property
    def tiny(self) -> list[str]:
        """Places with no piece big enough to hit with a finger."""
        width = self.frame[2] - self.frame[0]
        big = set()
        for shape in self.shapes:
            for ring in shape.rings:
                left, bottom, right, top = bounds([shape._replace(rings=[ring])])
                if min(right - left, top - bottom) > width / 55:
                    big.add(shape.place)
        return [place for place in self.cards if place not in big]

    @cached_property
    def targets(self) -> list[str]:
        """The places that a tap near their center picks. A tiny one must not take its neighbor's taps."""
        reach = (self.frame[2] - self.frame[0]) / 40
        near = {
            (x // reach + i, y // reach + j)
            for x, y in map(self.centres.__getitem__, self.tiny)
            for i, j in product((-1, 0, 1), repeat=2)
        }
        return [place for place, (x, y) in self.centres.items() if (x // reach, y // reach) in near]

    @cached_property
    def dry(self) -> list[Point]:
        """The points of a grid that lie on some place."""
        rows = enumerate(f"{int(row, 16):b}"[::-1] for row in self.data.get("dry", ()))
        return [
            ((x + 0.5) * DRY_CELL, (y + 0.5) * DRY_CELL)
            for y, row in rows
            for x, bit in enumerate(row)
            if bit == "1"
        ]

    def only_inset(self, place: str | None) -> bool:
        return not self.homes and all(label["panel"] for label in self.labels[place or ""])

    def place_at(self, x: float, y: float) -> str | None:
        for shape, box in zip(reversed(self.shapes), reversed(self.boxes), strict=True):
            if inside(box, x, y) and shape.contains(x, y):
                return shape.place
        return None


def _points(ring: list[float]) -> list[Point]:
    return list(zip(ring[::2], ring[1::2], strict=True))


@cache
def read_outlines(name: str) -> Outlines:
    drawing = json.loads((DATA / name / "outlines.json").read_bytes())
    for shape in drawing["shapes"]:
        # The website's copy gives each point as a step from the last, which compresses far better.
        if "steps" in shape:
            shape["rings"] = [_walked(steps) for steps in shape.pop("steps")]
    return Outlines(drawing)


def _walked(steps: list[int]) -> list[int]:
    steps[::2], steps[1::2] = accumulate(steps[::2]), accumulate(steps[1::2])
    return steps


@lru_cache(maxsize=32)
def as_asset(outlines: Outlines, names: tuple[tuple[str, str], ...]) -> Asset:
    """The shapes as a board wants them, under the names that moves use."""
    shown = dict(names)

    def along(shape: Shape, axis: int) -> list[float | None]:
        return [value for ring in shape.rings for value in (*(point[axis] for point in ring), None)][:-1]

    return Asset(
        [{"name": shown.get(s.place or ""), "x": along(s, 0), "y": along(s, 1)} for s in outlines.shapes]
    )


@lru_cache(maxsize=32)
def close_up(outlines: Outlines, places: frozenset[str]) -> tuple[Box, dict[str, Point]]:
    """A frame around some places, and a spot inside it for each one whose label it would cut off."""
    whole = outlines.frame
    if outlines.homes:
        if places >= outlines.homes.keys():
            return whole, {}
        return around(outlines, places, 2.5 * outlines.closest), {}
    small = [
        shape
        for shape, box in zip(outlines.shapes, outlines.boxes, strict=True)
        if shape.place in places and shape.kind in ("land", "lake") and inside(whole, *box[:2])
    ]
    if not small or places >= outlines.labels.keys():
        return whole, {}
    left, bottom, right, top = bounds(small)
    # Room for the seas and countries around them, and for labels that stand off the coast.
    across, up = (whole[2] - whole[0]) / 9, (whole[3] - whole[1]) / 12
    frame = (
        max(whole[0], left - across),
        max(whole[1], bottom - up),
        min(whole[2], right + across),
        min(whole[3], top + up),
    )
    roomy = (frame[0] + across / 3, frame[1] + up / 3, frame[2] - across / 3, frame[3] - up / 3)
    lost = {place for place in places if not any(inside(roomy, *at["at"]) for at in outlines.labels[place])}
    return frame, _deepest_spots(outlines, roomy, lost)


def around(outlines: Outlines, places: Collection[str], closest: float, main: str | None = None) -> Box:
    """A frame of the board's shape that shows the `main` place whole, and at least a corner of each of the rest."""
    width, height = outlines.frame[2:]
    seas = {shape.place for shape in outlines.shapes if shape.kind == "sea"}
    homes = [outlines.homes[place] for place in places if place not in seas and place != main]
    if main:
        boxes = [outlines.homes[main]["box"]]
    else:
        small = [home["box"] for home in homes if len(home["spots"]) < 4]
        boxes = small or [home["box"] for home in homes] or [outlines.frame]
    points = [corner for box in boxes for corner in (box[:2], box[2:])]
    middle = [sum(point[axis] for point in points) / len(points) for axis in (0, 1)]
    points += [min(home["spots"], key=lambda spot: math.dist(spot, middle)) for home in homes]
    xs, ys = zip(*points, strict=True)
    share = min(1, max(1 / closest, 1.25 * (max(xs) - min(xs)) / width, 1.2 * (max(ys) - min(ys)) / height))
    left = min(max(0, (min(xs) + max(xs) - share * width) / 2), width * (1 - share))
    bottom = min(max(0, (min(ys) + max(ys) - share * height) / 2), height * (1 - share))
    return round(left), round(bottom), round(left + share * width), round(bottom + share * height)


def _deepest_spots(outlines: Outlines, box: Box, places: set[str], steps: int = 14) -> dict[str, Point]:
    """For each place, the point of a grid over the box that lies farthest from every other place."""
    if not places:
        return {}
    xs, ys = ([box[a] + (box[a + 2] - box[a]) * i / steps for i in range(steps + 1)] for a in (0, 1))
    owners = {(x, y): outlines.place_at(x, y) for x in xs for y in ys}

    def depth(point: Point) -> float:
        others = (other for other, owner in owners.items() if owner != owners[point])
        return min(((x - point[0]) ** 2 + (y - point[1]) ** 2 for x, y in others), default=0)

    found = {place: [point for point, owner in owners.items() if owner == place] for place in places}
    return {place: max(points, key=depth) for place, points in found.items() if points}
