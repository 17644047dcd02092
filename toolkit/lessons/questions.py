"""A question and a student's response to it, whether in a notebook or in a room."""

import json
import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import partial
from numbers import Real
from typing import Any, Literal, cast

from toolkit.lessons.sealing import Answer, band_start, bands, seal, unseal

# For a file that does not say. A wrong first try brought up the hint, so only later tries surely followed it.
USUAL_TRIES_BEFORE_HINT = 1
TASK_ID = re.compile(r"[a-z]+_task(-.+)?")
CHECK_ID = re.compile(r"[a-z]+_(?P<when>before|after)(-.+)?")


QuestionKind = Literal["choice", "ticks", "order", "number", "write"]


def is_closing_task(lesson_id: str) -> bool:
    return bool(TASK_ID.fullmatch(lesson_id))


def is_check(lesson_id: str, when: Literal["before", "after", None] = None) -> bool:
    """Whether it is a unit's check, on any map. A check takes one try, and does not say if that was right."""
    found = CHECK_ID.fullmatch(lesson_id)
    return found is not None and when in (None, found["when"])


@dataclass(frozen=True)
class Question:
    """With an `answer`, or only the `key` that seals it, answers are graded. `explanation` is shown for a right one.

    A question of a `lesson` is known by its name and its options by their `option_ids`, so both can be reworded.
    `feedback` has a sentence for each option, shown when it was wrongly chosen. With `on_map`, the options are places
    to tap. `prediction` names an earlier question to compare the first try with, and `starter` begins a written answer.
    """

    name: str
    prompt: str
    kind: QuestionKind
    options: Sequence[str] = ()
    key: str | None = None
    hint: str = ""
    _: KW_ONLY
    answer: Answer | None = None
    explanation: str = ""
    lesson: str = ""
    option_ids: Sequence[str] = ()
    feedback: Sequence[str] = ()
    on_map: bool = False
    tolerance: float = 0
    band_start: float = 0
    unit: str = ""
    prediction: str = ""
    starter: str = ""

    def __post_init__(self) -> None:
        settle = partial(object.__setattr__, self)
        # As JSON has them, so that a stored question equals the one that was stored.
        for name in ("options", "option_ids", "feedback"):
            settle(name, list(getattr(self, name)))
        if self.answer is None:
            return
        if self.kind in ("ticks", "order"):
            settle("answer", list(cast(Sequence[str], self.answer)))
        if self.tolerance and isinstance(self.answer, Real):
            settle("band_start", band_start(cast(float, self.answer), self.tolerance))
        settle("key", seal(self.name, self._as_sealed(self.answer)[0], self.explanation))

    @property
    def identity(self) -> tuple[str, str, str]:
        """Two that share this are one question, and answers to the earlier carry over to the later."""
        return self.name, self.lesson or self.prompt, self.answered_with

    @property
    def answered_with(self) -> str:
        """Answers can carry over only between questions that share this."""
        return "options" if self.kind in ("choice", "ticks") else self.kind

    @property
    def wording(self) -> dict[str, str]:
        """Each option by its id, if the options have ids."""
        return dict(zip(self.option_ids, self.options, strict=False))

    def why(self, answer: Answer) -> str | None:
        """The explanation, if the answer is right."""
        if self.key is None:
            return None
        opened = (unseal(self.name, form, self.key) for form in self._as_sealed(answer))
        return next((explanation for explanation in opened if explanation is not None), None)

    def feedback_on(self, answer: Answer) -> str:
        """What is wrong with the first wrong option that was chosen."""
        chosen = answer if isinstance(answer, list) else [answer]
        for option, words in zip(self.options, self.feedback, strict=False):
            if option in chosen:
                if self.answer is None:
                    words = unseal(f"{self.name}/feedback", option, words) or ""
                if words := words.strip():
                    return words
        return ""

    def sealed(self) -> "Question":
        """It grades as this one does, but neither its answer nor its feedback can be read from it."""
        if self.answer is None:
            # A question that is no longer graded may still have the words that gave its answer away.
            return replace(self, explanation="", feedback=self.feedback if self.key else ())
        longest = max((len(words.encode()) for words in self.feedback), default=0)
        feedback = [
            seal(f"{self.name}/feedback", option, words + " " * (longest - len(words.encode())))
            for option, words in zip(self.options, self.feedback, strict=False)
        ]
        return replace(self, answer=None, explanation="", feedback=feedback)

    def _as_sealed(self, answer: Answer) -> Sequence[Answer]:
        if self.kind == "order":
            return [json.dumps(answer)]
        if self.tolerance and isinstance(answer, int | float):
            return bands(answer, self.tolerance, self.band_start)
        return [answer]


@dataclass
class Response:
    """What a student has done with a question. `results` says whether each of the `tries` was right.

    Where there is no key, `right` stays None and there are no results. `hinted` says that the hint was shown,
    whether or not it was asked for.
    """

    prompt: str
    answer: Any = None
    tries: list[Any] = field(default_factory=list)
    right: bool | None = None
    hinted: bool = False
    results: list[bool] = field(default_factory=list)
    tries_before_hint: int = USUAL_TRIES_BEFORE_HINT

    def give(self, ask: Question, answer: Answer, *, show_hint: bool = True) -> None:
        """A right answer is final. A wrong one brings up the hint, and is one try however often it is sent."""
        if self.right:
            return
        self.answer = answer
        if ask.key is None:
            return
        self.right = ask.why(answer) is not None
        if not self.tries or self.tries[-1] != answer:
            self.tries.append(answer)
            self.results.append(self.right)
            if not self.hinted:
                self.tries_before_hint = len(self.tries)
            elif len(self.tries) == 1:
                self.tries_before_hint = 0
        if show_hint and ask.hint and not self.right:
            self.hinted = True

    def regrade(self, ask: Question) -> None:
        """Grade every try by this question's key. The first that is right is the answer."""
        if ask.key is None:
            self.right, self.results = None, []
            return
        if self.answer is None:
            return
        if self.answer not in self.tries:
            self.tries.append(self.answer)
        self.results = [ask.why(each) is not None for each in self.tries]
        self.right = any(self.results)
        self.answer = self.tries[self.results.index(True)] if self.right else self.tries[-1]

    @property
    def first(self) -> Any:
        return self.tries[0] if self.results else self.answer

    def record(self) -> dict[str, Any]:
        """As an answers file has it."""
        return {each.name: deepcopy(getattr(self, each.name)) for each in fields(Response)}


def try_number(response: Mapping[str, Any]) -> int:
    """Which try is the answer, from 1: the first that was right, or else the last."""
    results: list[bool] = response["results"]
    return results.index(True) + 1 if True in results else len(results)


def is_after_hint(response: Mapping[str, Any]) -> bool:
    """Whether the hint was already on the screen when the answer was given."""
    return bool(response["hinted"] and try_number(response) > response["tries_before_hint"])


@dataclass
class LessonQuestions:
    asks: dict[str, Question] = field(default_factory=dict)


# The questions of the notebook's latest worksheet, for a room that is opened from its set-up panel.
lesson = LessonQuestions()
