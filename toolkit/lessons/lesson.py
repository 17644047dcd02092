"""A lesson as data: the steps that students go through, and the teacher's notes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, cast

from toolkit.atlas import Map, read_map
from toolkit.engine import Game
from toolkit.lessons.questions import Question
from toolkit.text import number, tr, tr_context

StepKind = Literal["text", "picture", "question", "play", "practice", "explorer", "analysis", "code"]
PERSON = "person"
LEAST_PLAY = 5
USUAL_MINUTES = {"practice": 5, "explorer": 3, "analysis": 3, "code": 3, "write": 3}


@dataclass(frozen=True, kw_only=True)
class MapView:
    """Part of a built-in `map`, or with no name, of the map of the lesson's game. `within` closes in on some places.

    With `as_graph`, a picture has only a circle for each of those places and a line for each of their land borders.
    """

    map: str = ""
    marked: Sequence[str] = ()
    named: Sequence[str] = ()
    within: Sequence[str] = ()
    description: str = ""
    as_graph: bool = False
    layers: Sequence[str] = ()

    def atlas(self, game: Game) -> Map:
        return read_map(self.map) if self.map else cast(Map, getattr(game, "atlas", None) or read_map("usa"))

    def places(self, game: Game) -> list[str]:
        """Those that can be tapped."""
        return list(self.within or self.atlas(game).places)


@dataclass(frozen=True)
class OwnImage:
    """`data` is a PNG or JPEG file as a data: address."""

    data: str = field(repr=False)
    description: str


@dataclass(frozen=True)
class CodeCell:
    """The tests compare what the cell prints with `prints`, if that is given."""

    source: str
    prints: str = ""
    hidden: bool = False


@dataclass(frozen=True)
class Code:
    """Cells of a built-in lesson, which need its `setup` to have run. A teacher's file holds only the `name`."""

    name: str
    cells: Sequence[CodeCell]
    setup: str = ""


@dataclass(frozen=True, kw_only=True)
class Step:
    """One page of a lesson. Any step may have `text`, in Markdown, and one of a `picture`, a `map`, and an `image`.

    `picture`, `explorer` and `analysis` name functions of the built-in lessons. An analysis is given the people's
    decisions, or those of `everyone`. A question may have one too, which is shown beside it.
    Only the teacher sees the `note`. With no `minutes` it takes the usual time.
    A practice step may keep to `only` some items of the game's syllabus.
    """

    id: str
    kind: StepKind
    section: str = ""
    title: str = ""
    text: str = ""
    picture: str = ""
    map: MapView | None = None
    image: OwnImage | None = None
    question: Question | None = None
    explorer: str = ""
    analysis: str = ""
    everyone: bool = False
    only: Sequence[str] = ()
    code: Code | None = None
    minutes: int | None = None
    note: str = ""

    @property
    def usual_minutes(self) -> int:
        return USUAL_MINUTES.get(self.question.kind if self.question else self.kind, 1)


@dataclass(frozen=True)
class TeachersNote:
    heading: str
    text: str
    code: Code | None = None


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """Answers are kept under the `id`, so they outlast a new title or a new `edition`.

    `players` has "person" or a bot for each seat of the `game` at one computer. A room's tables have `table_seats`.
    Only a built-in lesson has a `number`. A review or a file to post carries its own sealed `phrasebooks`, by language.
    """

    id: str
    title: str
    game: Game = field(repr=False)
    steps: Sequence[Step] = field(repr=False)
    edition: int = 1
    number: int = 0
    subject: str = ""
    grades: tuple[int, int] = (5, 12)
    minutes: int = 45
    objective: str = ""
    coding: str = ""
    standards: Sequence[str] = ()
    notes: Sequence[TeachersNote] = ()
    players: Sequence[str] = (PERSON,)
    table_seats: int = 0
    pace: float = 1.0
    phrasebooks: Mapping[str, Mapping[str, str]] | None = field(default=None, repr=False)

    def __repr__(self) -> str:
        return tr("<Lesson: {title}>", title=self.title)

    @property
    def questions(self) -> list[Question]:
        return [step.question for step in self.steps if step.question]

    @property
    def full_title(self) -> str:
        return f"{self.number}. {self.title}" if self.number else self.title

    def step(self, step_id: str) -> Step:
        """The first one, if the lesson no longer has that step."""
        return next((step for step in self.steps if step.id == step_id), self.steps[0])

    def label(self, step: Step) -> str:
        """Questions that have no title are numbered."""
        if step.title:
            return step.title
        if step.question:
            numbered = [each.id for each in self.steps if each.question and not each.title]
            return tr("Question {number}", number=number(numbered.index(step.id) + 1))
        if step.section:
            return step.section
        if step.kind in ("play", "practice"):
            return tr_context("part of a lesson", "Play") if step.kind == "play" else tr("Practice")
        if step.kind in ("analysis", "explorer"):
            return tr_context("part of a lesson", "Examine")
        return tr_context("part of a lesson", "Read")

    def timing(self) -> dict[str, int]:
        """Minutes by step. Play takes what the other steps leave of the period, unless it is given a time."""
        flexible = [step.id for step in self.steps if step.kind == "play" and step.minutes is None]
        minutes = {
            step.id: step.usual_minutes if step.minutes is None else step.minutes for step in self.steps
        }
        left = self.minutes - sum(taken for step, taken in minutes.items() if step not in flexible)
        for position, step in enumerate(flexible):
            minutes[step] = max(LEAST_PLAY, (left + position) // len(flexible))
        return minutes

    def for_students(self) -> "Lesson":
        """With no notes, and with every key sealed."""
        steps = [
            replace(step, note="", question=step.question and step.question.sealed()) for step in self.steps
        ]
        return replace(self, steps=steps, notes=())
