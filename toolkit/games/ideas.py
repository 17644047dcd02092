"""What a game's findings say that a student knows, in terms that last from one game to the next."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from toolkit.scene import Board
from toolkit.text import tr

if TYPE_CHECKING:
    from toolkit.games.definition import Finding

# It is stored, so it never changes. Its first part names a family, such as the borders of one map.
IdeaId = tuple[str, ...]
SKILL = "skill"


class Idea(NamedTuple):
    """With a question that asks it again. `right` is a position in the `options`, which no language reorders."""

    label: str
    prompt: str
    options: Sequence[str]
    right: int
    why: str


class Ideas(ABC):
    """`topic` is a school subject, as a lesson names it. The `narrowing` options leave out part of a map or deck."""

    topic: ClassVar[str]
    narrowing: ClassVar[Sequence[str]] = ()

    def __init__(self, game: Any) -> None:
        self.game = game

    @abstractmethod
    def tested_by(self, finding: Finding) -> IdeaId | None:
        """For a finding that was right or wrong. None if it says nothing about what the student knows."""

    @abstractmethod
    def idea(self, name: IdeaId) -> Idea | None:
        """In the reader's language. None if this map or deck does not have it."""

    def label(self, name: IdeaId) -> str | None:
        """A long list needs only this, so a game whose questions are slow to make overrides it."""
        idea = self.idea(name)
        return idea.label if idea else None

    def practice(self, name: IdeaId) -> Sequence[str]:
        """The ids of the items that teach it in the game's syllabus, the most useful first."""
        return ()

    def chart(self, missed: Mapping[IdeaId, int]) -> Board | None:
        """Of some ideas in one family, by how many students miss each."""
        return None


class Skills(Ideas):
    """For a game that tests the same few things in ever new positions. Their text is marked with `tr_later`."""

    skills: ClassVar[Mapping[str, Idea]]

    @abstractmethod
    def skill_in(self, finding: Finding) -> str | None: ...

    def tested_by(self, finding: Finding) -> IdeaId | None:
        skill = self.skill_in(finding)
        return (SKILL, skill) if skill else None

    def idea(self, name: IdeaId) -> Idea | None:
        idea = self.skills.get(name[-1])
        if idea is None:
            return None
        return Idea(tr(idea.label), tr(idea.prompt), list(map(tr, idea.options)), idea.right, tr(idea.why))
