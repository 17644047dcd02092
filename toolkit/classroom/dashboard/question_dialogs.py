"""The dashboard's dialogs for writing a question, and for correcting one that was sent."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

from toolkit.classroom.rooms.quiz import own_question, quoted, unstarred
from toolkit.lessons.answer_page import LONGEST_NUMBER, said
from toolkit.lessons.question_work import QuestionWork
from toolkit.lessons.questions import Question
from toolkit.lessons.regrading import corrected, likely_rewordings, picks
from toolkit.lessons.typed_numbers import read_number
from toolkit.scene import Button, Dialog, Line, Part, Text
from toolkit.text import all_of, tr

if TYPE_CHECKING:
    from toolkit.classroom.dashboard.dashboard import Dashboard

OWN = "own "
MAX_PROMPT, MAX_OPTIONS_TEXT = 300, 1000


def is_own(ask: Question) -> bool:
    return ask.name.startswith(OWN) and ask.name.removeprefix(OWN).isdigit()


def turn_to(board: Dashboard, ask: Question) -> None:
    board.draft |= {"question": ask.identity, "reveal": False}


class Composer:
    """First the words, then the key. Only the second step can send, and it has no box for Enter to be pressed in.

    With a `number`, it corrects that question.
    """

    def __init__(self, board: Dashboard, number: str | None = None) -> None:
        self._board, self._number = board, number
        self._step = self._words
        self._prompt = self._lines = self._right_number = ""
        self._right: set[str] = set()
        # Options whose star is known to be part of them.
        self._literal: set[str] = set()
        if number:
            ask = board.room.quiz.asks[number]
            self._prompt, self._lines = ask.prompt, "\n".join(ask.options)
            self._right, self._literal = _key_of(ask), set(ask.options)
            if ask.kind == "number":
                self._right_number = said(ask.answer)
        self._before = self._options

    def dialog(self) -> Dialog:
        return self._step()

    @property
    def _options(self) -> list[str]:
        return [line.strip() for line in self._lines.splitlines() if line.strip()]

    @property
    def _starred(self) -> list[str]:
        return [
            option for option in self._options if unstarred(option) != option and option not in self._literal
        ]

    def _ask(self, number: str | None = None) -> Question:
        asks = self._board.room.quiz.asks
        name = asks[number].name if number else f"{OWN}{len(asks) + 1}"
        return own_question(name, self._prompt, self._options, self._right, self._right_number)

    # The words

    def _words(self) -> Dialog:
        board = self._board
        options, number = (
            tr("For multiple choice: the options, one on each line"),
            tr("For a number question: the right number"),
        )
        parts: list[Part] = [
            board.entry(
                "prompt", tr("Question"), MAX_PROMPT, 2, partial(setattr, self, "_prompt"), self._prompt
            ),
            board.entry(
                "options", options, MAX_OPTIONS_TEXT, 4, partial(setattr, self, "_lines"), self._lines
            ),
            board.entry(
                "number",
                number,
                LONGEST_NUMBER,
                1,
                partial(setattr, self, "_right_number"),
                self._right_number,
            ),
            Text(
                tr("Leave both empty for a written answer. Freeze the projector before you type a number."),
                "quiet",
            ),
        ]
        title = tr("Correct the question") if self._number else tr("Your own question")
        return Dialog(
            title, parts, [board.cancel_button(), board.button("next", tr("Next"), self._next, primary=True)]
        )

    def _next(self) -> None:
        options = self._ask().options
        if len(options) == len(self._before):
            # A right option that was reworded where it stood is still the right one.
            for old, new in zip(self._before, options, strict=True):
                if old in self._right and old not in options and new not in self._before:
                    self._right.add(new)
        self._right, self._before = self._right & set(options), list(options)
        self._step = self._stars if self._starred else self._key

    def _back(self) -> Button:
        return self._board.button("back", tr("Back"), partial(setattr, self, "_step", self._words))

    # A star may mark the key, or begin an option such as *args

    def _stars(self) -> Dialog:
        def as_key() -> None:
            starred = self._starred
            lines = [unstarred(option) if option in starred else option for option in self._options]
            self._lines, self._right = "\n".join(lines), set(map(unstarred, starred))
            self._literal |= self._right
            self._step = self._words
            self._next()

        def as_text() -> None:
            self._literal |= set(self._starred)
            self._next()

        board = self._board
        return Dialog(
            tr("What does the star mean?"),
            [Text(tr("You typed {options}.", options=all_of(map(quoted, self._starred))))],
            [
                self._back(),
                board.button("star is text", tr("It is part of the option"), as_text),
                board.button("star is key", tr("It marks a right answer"), as_key),
            ],
        )

    # The key

    def _key(self) -> Dialog:
        board, ask = self._board, self._ask()
        parts: list[Part] = [Text(ask.prompt, "heading")]
        if ask.options:
            about = tr("Check each right answer, or none for a poll. Freeze the projector first.")
            options = [self._option(at, option) for at, option in enumerate(ask.options)]
            parts += [Text(about, "quiet"), Line(options)]
        elif ask.kind == "number":
            right = said(read_number(self._right_number))
            parts.append(
                Text(tr("Students will type a number. The right answer is {answer}.", answer=right), "quiet")
            )
        else:
            parts.append(Text(tr("Students will write their answers."), "quiet"))
        if self._number:
            actions = [
                board.button("regrade", tr("Next"), partial(self._correct, self._number), primary=True)
            ]
        elif twin := self._twin(ask):
            parts.append(Text(tr("You have asked this before.")))
            actions = [
                board.closer("send as new", tr("Send as a new question"), self._send),
                board.button(
                    "correct earlier",
                    tr("Correct the earlier one"),
                    partial(self._correct, twin),
                    primary=True,
                ),
            ]
        else:
            actions = [board.closer("send", tr("Send"), self._send, primary=True)]
        title = tr("Set the answer key") if ask.options else tr("Ready to send")
        return Dialog(title, parts, [self._back(), *actions])

    def _option(self, at: int, option: str) -> Button:
        def toggle() -> None:
            self._right ^= {option}

        right = option in self._right
        return self._board.button(f"key:{at}", f"{'☑' if right else '☐'} {option}", toggle, selected=right)

    def _twin(self, ask: Question) -> str | None:
        """The latest of the teacher's own that has these words, but other options or another key."""
        quiz = self._board.room.quiz
        for number, known in reversed(quiz.asks.items()):
            if is_own(known) and known.prompt == ask.prompt and number not in quiz.withdrawn:
                return number if quiz.differs(number, self._ask(number)) else None
        return None

    def _send(self) -> None:
        with self._board.room.changing():
            self._board.room.quiz.send(ask := self._ask())
        self._board.draft.pop("own question", None)
        turn_to(self._board, ask)

    def _correct(self, number: str) -> None:
        board = self._board
        same_kind = self._ask().answered_with == board.room.quiz.asks[number].answered_with
        ask = self._ask(number) if same_kind else self._ask()
        board.open(Regrading(board, number, ask, self).dialog)


class Regrading:
    """Shows what a correction will do to the answers that were given, before it is made."""

    def __init__(
        self, board: Dashboard, number: str, ask: Question, composer: Composer | None = None
    ) -> None:
        self._board, self._number, self._ask, self._composer = board, number, ask, composer
        self._reworded = likely_rewordings(board.room.quiz.asks[number], ask)

    def dialog(self) -> Dialog | None:
        board, quiz = self._board, self._board.room.quiz
        if self._number not in quiz.asks:
            return None
        sent = quiz.asks[self._number]
        back = (
            board.opener("back", tr("Back"), self._composer.dialog)
            if self._composer
            else board.cancel_button()
        )
        if self._ask.answered_with != sent.answered_with:
            about = tr(
                "Its answers cannot carry over, so the earlier question is withdrawn and this one is sent."
            )
            replace = board.closer("replace", tr("Replace it"), self._replace, primary=True)
            return Dialog(tr("This is another kind of question"), [Text(about)], [back, replace])
        works = [work for work in quiz.responses[self._number].values() if work.answer is not None]
        tries = [each for work in works for each in (*work.tries, work.answer)]
        chosen = {option for each in tries for option in picks(each)}
        parts: list[Part] = []
        for at, option in enumerate(sent.options):
            if option in chosen and option not in self._ask.options:
                parts.append(self._successor(f"successor:{at}", option))
        parts.append(Text(self._effect(works)))
        correct = board.closer("correct", tr("Correct it"), self._correct, primary=True)
        return Dialog(tr("Make the correction?"), parts, [back, correct])

    def _successor(self, key: str, gone: str) -> Part:
        """An option that is gone may count as one of the new ones, or stay as it was."""
        successors = [gone, *self._ask.options]

        def choose(at: int) -> None:
            self._reworded[gone] = successors[at]

        labels = {0: tr("None of the new options")}
        labels |= {at: quoted(option) for at, option in enumerate(self._ask.options, 1)}
        chosen = successors.index(self._reworded.get(gone, gone))
        return self._board.choice(key, tr("Count “{option}” as", option=gone), labels, chosen, choose)

    def _effect(self, works: list[QuestionWork]) -> str:
        if not works:
            return tr("Nobody has sent an answer yet.")
        if self._ask.key is None:
            return tr("Every answer is kept. With no key, none is graded.")
        return tr(
            "Every try is graded again. Right the first time: {after} of {total}, where it was {before}.",
            after=_right_first_time(corrected(work, self._ask, self._reworded) for work in works),
            total=len(works),
            before=_right_first_time(works),
        )

    def _correct(self) -> None:
        with self._board.room.changing():
            self._board.room.quiz.correct(self._number, self._ask, self._reworded)
        self._finish()

    def _replace(self) -> None:
        with self._board.room.changing():
            self._board.room.quiz.withdraw(self._number)
            self._board.room.quiz.send(self._ask)
        self._finish()

    def _finish(self) -> None:
        if self._board.draft.get("own question") is self._composer:
            self._board.draft.pop("own question", None)
        turn_to(self._board, self._ask)


def _right_first_time(works: Iterable[QuestionWork]) -> int:
    return sum(work.results[:1] == [True] for work in works)


def _key_of(ask: Question) -> set[str]:
    """A room of version 1 has only the sealed key, and few enough options to try them all."""
    if ask.answer is not None:
        return set(picks(ask.answer)) if ask.options else set()
    if ask.kind == "choice":
        return {option for option in ask.options if ask.why(option) is not None}
    for size in range(len(ask.options) + 1):
        for checked in combinations(ask.options, size):
            if ask.why(checked) is not None:
                return set(checked)
    return set()
