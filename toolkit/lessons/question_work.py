"""One student's work on a question: the answers that were given, and the draft that has not been yet."""

from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from toolkit.engine import ToolkitError
from toolkit.lessons.answer_page import said
from toolkit.lessons.questions import Question, Response
from toolkit.lessons.sealing import Answer
from toolkit.lessons.typed_numbers import read_number
from toolkit.text import tr

MAX_TRIES = 100


@dataclass
class QuestionWork(Response):
    """`draft` is the text typed or the options chosen since the last Send.

    `order` says whose first answer to the question came before whose, and is 0 until one is sent.
    """

    draft: str | list[str] | None = None
    order: int = 0
    asked_for_hint: bool = False

    @classmethod
    def of_version_1(cls, part: dict[str, Any], ask: Question, position: int) -> "QuestionWork":
        """That version graded only the last try, and counted only a hint that was asked for."""
        work = cls(**deepcopy(part), asked_for_hint=part["hinted"])
        work.regrade(ask)
        if work.answer is not None:
            work.order = position
        if ask.hint and work.results[:1] == [False]:
            work.hinted = True
        return work

    def give(self, ask: Question, answer: Answer, *, show_hint: bool = True) -> None:
        super().give(ask, answer, show_hint=show_hint)
        del self.tries[MAX_TRIES - 1 : -1], self.results[MAX_TRIES - 1 : -1]

    def regrade(self, ask: Question) -> None:
        """A hint that only a wrong key brought up is not held against the student."""
        super().regrade(ask)
        if self.results[:1] == [True]:
            self.hinted = self.asked_for_hint

    def unsent(self, ask: Question) -> Answer | None:
        """The draft as an answer, if it says something new. One that is not an answer yet stays text."""
        if self.right or not self.draft:
            return None
        try:
            answer = read_draft(ask, self.draft)
        except ToolkitError:
            return said(self.draft).strip() or None
        return None if answer == self.answer else answer

    def whole_draft(self, ask: Question) -> Answer | None:
        """The draft as an answer, if it says something new and can be read."""
        unsent = self.unsent(ask)
        return None if ask.kind in ("number", "order") and isinstance(unsent, str) else unsent

    def handed_in(self, ask: Question) -> dict[str, Any]:
        """The work as a report has it. A draft is graded like any try, but displaces no ungraded answer."""
        unsent = self.unsent(ask)
        if unsent is None:
            return dict(vars(self))
        if self.whole_draft(ask) is None or (ask.key is None and self.answer is not None):
            return vars(self) | {"afterthought": said(unsent)}
        work = deepcopy(self)
        work.give(ask, unsent)
        return vars(work) | {"hinted": self.hinted, "unsent": True}


def read_draft(ask: Question, draft: str | list[str], shown_unit: str = "") -> Answer:
    """The error says why it is not an answer yet."""
    if isinstance(draft, list):
        if ask.kind == "ticks":
            return list(draft)
        if ask.kind == "order":
            if len(draft) < len(ask.options):
                raise ToolkitError(tr("Give every item a place first."))
            return list(draft)
        if not draft:
            raise ToolkitError(tr("Choose an answer first."))
        return draft[0]
    if ask.kind == "number":
        return read_number(draft, ask.unit, shown_unit)
    if not draft.strip():
        raise ToolkitError(tr("Write your answer first."))
    return draft.strip()


def combined(ask: Question, one: QuestionWork, other: QuestionWork) -> QuestionWork:
    """One student's work under two names. The earlier attempt stays first, and later tries follow it."""
    earlier, later = sorted((one, other), key=lambda work: (work.answer is None, work.order))
    work = deepcopy(earlier)
    if work.right and later.answer is not None:
        return work
    for answer in later.tries:
        work.give(ask, answer)
    if ask.kind == "write" and later.answer not in (None, work.answer):
        work.answer = f"{work.answer}\n\n{later.answer}"
    draft = later.draft or work.draft
    if ask.kind == "write" and work.draft and work.draft != draft:
        draft = f"{work.draft}\n\n{draft}"
    return replace(
        work,
        draft=draft,
        hinted=work.hinted or later.hinted,
        asked_for_hint=work.asked_for_hint or later.asked_for_hint,
    )
