"""Puts a drawn map into words, place by place: all that an eye could make out, and nothing else."""

import cmath
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from toolkit.atlas import tour_marks, tour_words
from toolkit.atlas.outlines import Outlines
from toolkit.atlas.sight import Sight
from toolkit.atlas.survey import NEARLY_ALL, PLAIN_BORDER, Patch, survey_of
from toolkit.scene import Board
from toolkit.scene.tour import Stop, Tour, Walk, Way
from toolkit.text import all_of, number, percent, tr, tr_later

TOUCHES, UNCLEAR, FLOWS, JOINED, APART = range(5)
# The sentence that lists some places, and the label of the way to one.
CONTACTS = {
    TOUCHES: (tr_later("It touches {places}."), tr_later("{place}: touches it {direction}")),
    UNCLEAR: (
        tr_later("The map is too small to show whether it touches {places}."),
        tr_later("{place}: too close to tell, {direction}"),
    ),
    FLOWS: (tr_later("Its water runs into {places}."), tr_later("{place}: open water {direction}")),
    JOINED: (tr_later("Lines join it to {places}."), tr_later("{place}: joined by a line {direction}")),
    APART: ("", tr_later("{place}: farther off {direction}")),
}
# What lies beside a place without being a stop.
BESIDE = {
    "sea": tr_later("It has a coast {directions}."),
    "lake": tr_later("It has a lake shore {directions}."),
    "fog": tr_later("Fog covers the land {directions}."),
    "scenery": tr_later("Land that is not part of this map lies {directions}."),
}
BANDS, FEWEST_WAYS = 8, 2


def tour_of(sight: Sight) -> Tour:
    return Tour(sight, _walk)


def sight_of(board: Board) -> Sight:
    assert isinstance(board.tour, Tour)
    sight: Sight = board.tour.subject
    return sight


def retold(board: Board, **changes: Any) -> Board:
    """For a map that is changed after it is drawn. The `changes` are to its Sight."""
    return replace(board, tour=tour_of(replace(sight_of(board), **changes)))


def way(to: str, name: str, contact: int, offset: complex) -> Way:
    label = tr(CONTACTS[contact][1], place=name, direction=tour_words.direction(offset))
    return Way(to, label, round(math.degrees(cmath.phase(offset))))


def how_to_explore() -> str:
    return tr("North means toward the top of the map. The arrow keys walk from place to place.")


def _walk(sight: Sight) -> Walk:
    return _Narrator(sight).walk()


@lru_cache(maxsize=32)
def _numbers(outlines: Outlines) -> dict[str, int]:
    """In reading order on the whole map, so that a number stays with its shape and says nothing of its name."""
    band = outlines.frame[3] / BANDS
    at = outlines.centres
    ordered = sorted(at, key=lambda place: (-(at[place][1] // band), *at[place]))
    return {place: position for position, place in enumerate(ordered, 1)}


class _Narrator:
    def __init__(self, sight: Sight) -> None:
        self.sight, self.outlines = sight, sight.atlas.outlines
        self.survey = survey = survey_of(self.outlines, sight.frame, frozenset(sight.panels))
        self.numbers = _numbers(self.outlines)
        # A place that is also in an inset has more than one patch. The first is its main one.
        self.patches: dict[str, list[Patch]] = {}
        for patch in sorted(survey.areas, key=lambda patch: (patch.panel, -survey.areas[patch])):
            if patch.place and self._stands_out(patch):
                self.patches.setdefault(patch.place, []).append(patch)
        self.names = {
            place: self._name(place) for place in sorted(self.patches, key=self.numbers.__getitem__)
        }
        self.marks = tour_marks.marks(sight, survey, self.names)
        self.lines: dict[str, list[str]] = defaultdict(list)
        if self.outlines.network and not sight.fog:
            for name, place in sight.atlas.places.items():
                self.lines[place.drawn_as] = [
                    sight.atlas.places[o].drawn_as for o in sight.atlas.adjacent[name]
                ]

    def walk(self) -> Walk:
        sight = self.sight
        named = sorted(self.names.keys() & sight.names.keys(), key=lambda p: (self.names[p], self.numbers[p]))
        choices = [place for place in self.names if place in sight.picks]
        order = dict.fromkeys([*named, *choices, *self.names])
        marked = [self.names[place] for place in order if tour_marks.is_marked(sight, place)]
        about = [
            how_to_explore(),
            tr("Marked on the map: {places}.", places=all_of(marked)) if marked else "",
        ]
        start = str(self.numbers[sight.start]) if sight.start and sight.start in order else ""
        return Walk(
            " ".join(filter(None, [*about, sight.key])), [self._stop(place) for place in order], start
        )

    def _stands_out(self, patch: Patch) -> bool:
        """No line parts one sea from the next, or one place in fog from the next."""
        sight, place = self.sight, patch.place
        if place in sight.names or place in sight.paints or place in sight.picks:
            return True
        return patch.kind == "lake" or (patch.kind != "sea" and not sight.fog)

    def _name(self, place: str) -> str:
        neutral = tr("Shape {number}", number=number(self.numbers[place]))
        return self.sight.names.get(place) or self.sight.labels.get(place) or neutral

    def _middle(self, place: str) -> complex:
        return self.survey.middles[self.patches[place][0]]

    def _stop(self, place: str) -> Stop:
        main, name, contacts = self.patches[place][0], self.names[place], self._contacts(place)
        said = [*self._kind(main), *self.marks[place]]
        for contact, (sentence, _) in CONTACTS.items():
            if sentence and (others := [self.names[o] for o, (how, _) in contacts.items() if how == contact]):
                said.append(tr(sentence, places=all_of(others)))
        if not self.outlines.network:
            said += [*self._beside(place), *self._size(main)]
        said.append(self._position(main))
        shapes = enumerate(self.outlines.shapes)
        pick = self.sight.picks.get(place, "")
        return Stop(
            id=str(self.numbers[place]),
            name=name,
            text=" ".join(said),
            at=self.survey.on_the_map(self._middle(place)),
            ways=[way(str(self.numbers[o]), self.names[o], *contact) for o, contact in contacts.items()],
            # A sea's outline would show limits that the map does not.
            outlines=[at for at, s in shapes if s.kind != "sea" and s[:3] in self.patches[place]],
            pick=pick,
            choose=tr("Choose {place}", place=name) if pick else "",
        )

    def _contacts(self, place: str) -> dict[str, tuple[int, complex]]:
        """How it meets each other stop, and which way that is, clockwise from the north."""
        survey, here = self.survey, self._middle(place)
        found = {o: (JOINED, self._middle(o) - here) for o in self.lines[place] if o in self.names}
        for patch in () if self.outlines.network else self.patches[place]:
            for other, points in survey.close[patch].items():
                if not other.place or other.place not in self.names:
                    continue
                contact = TOUCHES if survey.plainly_touch(patch, other) else UNCLEAR
                if contact == TOUCHES and patch.kind == other.kind == "sea":
                    contact = FLOWS
                if other.place not in found or contact < found[other.place][0]:
                    found[other.place] = contact, sum(points) / len(points) - survey.middles[patch]
            # Fog hides any dot.
            for other in () if self.sight.fog else survey.behind_specks(patch):
                if other.place in self.names and other.place != place:
                    found.setdefault(other.place, (UNCLEAR, survey.middles[other] - survey.middles[patch]))
        # From an island, or in fog, there must still be somewhere to go.
        rest = [other for other in self.names if other != place and other not in found]
        rest.sort(key=lambda other: abs(self._middle(other) - here))
        found |= {o: (APART, self._middle(o) - here) for o in rest[: max(0, FEWEST_WAYS - len(found))]}
        return dict(sorted(found.items(), key=lambda item: (2 - tour_words.bearing(item[1][1])) % 8))

    def _kind(self, main: Patch) -> Iterator[str]:
        if main.kind in ("sea", "lake"):
            yield tr("It is water.")
        if main.panel:
            yield tr("It is drawn in a box of its own, away from where it really lies.")

    def _beside(self, place: str) -> Iterator[str]:
        main = self.patches[place][0]
        if main.kind == "sea":
            return
        offsets: dict[str, list[complex]] = defaultdict(list)
        for other, points in self.survey.edges[main].items():
            if kind := self._backdrop(other):
                offsets[kind] += [point - self.survey.middles[main] for point in points]
        for kind, sentence in BESIDE.items():
            if len(offsets[kind]) >= PLAIN_BORDER and not (main.kind == "lake" and kind in ("sea", "lake")):
                yield tr(sentence, directions=self._sides(main, offsets[kind]))

    def _sides(self, main: Patch, offsets: Sequence[complex]) -> str:
        """Nobody can see every side of a place that runs off the map."""
        is_ringed = len(offsets) >= NEARLY_ALL * self.survey.perimeter(main)
        return tr("on every side") if is_ringed and not self.survey.is_cut_off(main) else _directions(offsets)

    def _backdrop(self, patch: Patch) -> str:
        if patch.kind in ("sea", "lake", "inset"):
            if not self.sight.atlas.waters:
                return ""
            return "lake" if patch.kind == "lake" else "sea"
        if patch.place in self.names:
            return ""
        return "fog" if self.sight.fog else "scenery"

    def _size(self, main: Patch) -> Iterator[str]:
        survey = self.survey
        left, bottom, right, top = survey.boxes[main]
        yield tour_words.size(survey.areas[main])
        if survey.is_cut_off(main):
            yield tr("It reaches the edge of the map.")
        elif right - left > 1.5 * (top - bottom) + 3:
            yield tr("It is wider than it is tall.")
        elif top - bottom > 1.5 * (right - left) + 3:
            yield tr("It is taller than it is wide.")

    def _position(self, main: Patch) -> str:
        at = self.survey.middles[main]
        across, down = (
            round(20 * share) / 20
            for share in (at.real / self.survey.width, 1 - at.imag / self.survey.height)
        )
        return tr(
            "It is {across} of the way across the map, and {down} of the way down.",
            across=percent(across),
            down=percent(down),
        )


def _directions(offsets: Sequence[complex]) -> str:
    counts = Counter(map(tour_words.bearing, offsets))
    main = [bearing for bearing in (2, 1, 0, 7, 6, 5, 4, 3) if counts[bearing] >= max(counts.values()) / 3]
    return all_of(tr(tour_words.COMPASS[bearing]) for bearing in main)
