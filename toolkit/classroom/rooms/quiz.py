"""The questions that a room has put to its students, and their answers."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

from toolkit.classroom.rooms.journal import Journal, named
from toolkit.engine import ToolkitError
from toolkit.lessons.question_work import QuestionWork, combined
from toolkit.lessons.questions import Question
from toolkit.lessons.regrading import corrected, likely_rewordings, picks
from toolkit.lessons.screen.question import with_unit
from toolkit.lessons.sealing import Answer
from toolkit.lessons.typed_numbers import read_number
from toolkit.text import all_of, tr, tr_plural

MAX_OPTIONS, BARS, ORDER_BARS = 12, 8, 4


class Bar(NamedTuple):
    answer: str
    pupils: int
    is_right: bool


class Quiz:
    """Questions are numbered as they are first sent. Those that are `open` are on the students' devices.

    Question "3" becomes "3.1" when it is corrected, so that a device that is done with it shows it again.
    One that is `withdrawn` keeps its answers, but counts nowhere. `revision` goes up with every change.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal, self.revision = journal, 0
        parts = journal.parts
        self.asks = _in_order({number: Question(**part) for number, part in named(parts, "question").items()})
        self.open: list[str] = [number for number in parts.get("open", ()) if number in self.asks]
        self.withdrawn: list[str] = [number for number in parts.get("withdrawn", ()) if number in self.asks]
        self._within_reach: set[tuple[str, str, str]] = set()
        # By student, the questions that closed on something that was not sent.
        self._news = {pupil: list(numbers) for pupil, numbers in named(parts, "news").items()}
        self.responses: dict[str, dict[str, QuestionWork]] = {number: {} for number in self.asks}
        for position, (key, part) in enumerate(named(parts, "answer").items(), 1):
            number, pupil = key.split("/")
            if "order" in part:
                self.responses[number][pupil] = QuestionWork(**deepcopy(part))
            else:
                self._keep(number, pupil, QuestionWork.of_version_1(part, self.asks[number], position))

    # The teacher's side

    def number_of(self, ask: Question) -> str | None:
        return next((n for n, known in self.asks.items() if known.identity == ask.identity), None)

    def register(self, ask: Question) -> str:
        """One that is known already is corrected if it has changed, and counts again if it was withdrawn."""
        if earlier := self.number_of(ask):
            number = self.correct(earlier, ask)
            if number not in self.withdrawn:
                return number
        else:
            number = str(max((int(float(known)) for known in self.asks), default=0) + 1)
            self.asks[number], self.responses[number] = ask, {}
        self.withdrawn = [other for other in self.withdrawn if other != number]
        self._put({f"question/{number}": vars(self.asks[number]), **self._lists()})
        return number

    def send(self, ask: Question) -> str:
        """Put a question on every device, over whatever is there."""
        number = self.register(ask)
        self.open = list(dict.fromkeys([*self.open, number]))
        self._put(self._lists())
        return number

    def keep_within_reach(self, asks: Sequence[Question]) -> None:
        """These are the lesson's questions that students can turn to. They cover nothing and stop no game."""
        within_reach = {ask.identity for ask in asks}
        if within_reach != self._within_reach:
            self._within_reach = within_reach
            self.revision += 1

    def takes_answers(self, number: str) -> bool:
        return number in self.open or self.asks[number].identity in self._within_reach

    def differs(self, number: str, ask: Question) -> bool:
        return self.asks[number] != ask

    def correct(self, number: str, ask: Question, reworded: Mapping[str, str] | None = None) -> str:
        """Regrade every try, and return the new number. `reworded` has new options by the ones they replace."""
        if not self.differs(number, ask):
            return number
        if reworded is None:
            reworded = likely_rewordings(self.asks[number], ask)
        place, _, edition = number.partition(".")
        new = f"{place}.{int(edition or 0) + 1}"

        def renumbered(numbers: Sequence[str]) -> list[str]:
            return [new if each == number else each for each in numbers]

        works = {pupil: corrected(work, ask, reworded) for pupil, work in self.responses[number].items()}
        del self.asks[number], self.responses[number]
        self.asks = _in_order({**self.asks, new: ask})
        self.responses[new] = works
        self.open, self.withdrawn = renumbered(self.open), renumbered(self.withdrawn)
        self._news = {pupil: renumbered(numbers) for pupil, numbers in self._news.items()}
        changes = {f"question/{number}": None, f"question/{new}": vars(self.asks[new]), **self._lists()}
        changes |= {f"news/{pupil}": numbers for pupil, numbers in self._news.items()}
        for pupil, work in works.items():
            changes |= {f"answer/{number}/{pupil}": None, f"answer/{new}/{pupil}": deepcopy(vars(work))}
        self._put(changes)
        return new

    def close(self, number: str) -> None:
        """Drafts count as handed in from now on. They use up no try if the question is opened again."""
        if number not in self.open:
            return
        self.open = [other for other in self.open if other != number]
        changes = self._lists()
        for pupil, work in self.responses[number].items():
            if work.unsent(self.asks[number]) is not None:
                self._news[pupil] = list(dict.fromkeys([*self._news.get(pupil, ()), number]))
                changes[f"news/{pupil}"] = self._news[pupil]
        self._put(changes)

    def withdraw(self, number: str) -> None:
        self.open = [other for other in self.open if other != number]
        self.withdrawn = list(dict.fromkeys([*self.withdrawn, number]))
        self._put(self._lists())

    def merge(self, source: str, target: str) -> None:
        """Give one student's work to another who is the same person. It never buys a fresh first try."""
        if source == target:
            return
        changes: dict[str, Any] = {}
        for number, works in self.responses.items():
            if work := works.pop(source, None):
                works[target] = combined(self.asks[number], works[target], work) if target in works else work
                changes[f"answer/{number}/{source}"] = None
                changes[f"answer/{number}/{target}"] = deepcopy(vars(works[target]))
        if news := self._news.pop(source, None):
            self._news[target] = list(dict.fromkeys([*self._news.get(target, ()), *news]))
            changes |= {f"news/{source}": None, f"news/{target}": self._news[target]}
        self._put(changes)

    def forget(self, pupil: str) -> None:
        gone = [number for number, responses in self.responses.items() if responses.pop(pupil, None)]
        self._put({f"answer/{number}/{pupil}": None for number in gone})
        self.clear_news(pupil)

    # A student's side. A press can arrive just after a correction has renumbered its question.

    def response(self, number: str, pupil: str) -> QuestionWork:
        return self.responses[number].get(pupil) or QuestionWork(self.asks[number].prompt)

    def draft(self, number: str, pupil: str, draft: str | list[str]) -> None:
        """Each draft takes the place of the last in the journal, which is rewritten when it has grown."""
        if number in self.asks and draft != (work := self.response(number, pupil)).draft:
            self._keep(number, pupil, replace(work, draft=draft))

    def answer(self, number: str, pupil: str, answer: Answer) -> None:
        if number not in self.asks:
            return
        work = deepcopy(self.response(number, pupil))
        work.give(self.asks[number], answer)
        last = max((other.order for other in self.responses[number].values()), default=0)
        self._keep(number, pupil, replace(work, draft=None, order=work.order or last + 1))

    def hint(self, number: str, pupil: str) -> None:
        if number in self.asks:
            self._keep(number, pupil, replace(self.response(number, pupil), hinted=True, asked_for_hint=True))

    def news(self, pupil: str) -> str:
        """What to tell a student about questions that closed before Send was pressed, if anything."""
        closed = [n for n in self._news.get(pupil, ()) if n not in self.open and n not in self.withdrawn]
        prompts = [
            quoted(self.asks[number].prompt)
            for number in closed
            if number in self.asks and self.response(number, pupil).unsent(self.asks[number]) is not None
        ]
        if not prompts:
            return ""
        return tr_plural(
            "The question {questions} closed before you pressed Send. Your teacher has what you had so far.",
            "The questions {questions} closed before you pressed Send. Your teacher has what you had so far.",
            len(prompts),
            questions=all_of(prompts),
        )

    def clear_news(self, pupil: str) -> None:
        if self._news.pop(pupil, None):
            self._put({f"news/{pupil}": None})

    # Results

    def handed_in(self, number: str, pupil: str) -> dict[str, Any]:
        """Writing is there as it is typed. Other drafts wait for the close, or a projected score would grade them."""
        ask, work = self.asks[number], self.response(number, pupil)
        if self.takes_answers(number) and ask.kind != "write":
            return dict(vars(work))
        return work.handed_in(ask)

    def first_answers(self, number: str) -> list[Any]:
        """Drafts are among them once the question has closed."""
        firsts, is_closed = [], not self.takes_answers(number)
        for pupil, work in self.responses[number].items():
            if work.answer is not None:
                firsts.append(work.first)
            elif is_closed and (late := self.handed_in(number, pupil)["answer"]) is not None:
                firsts.append(late)
        return firsts

    def tally(self, number: str) -> list[Bar]:
        """How many gave each answer on their first try. Rare numbers and orders are counted together."""
        ask, answers = self.asks[number], self.first_answers(number)
        if ask.kind in ("choice", "ticks"):
            counts = Counter(option for answer in answers for option in picks(answer))
            right = picks(self.right_answer(number))
            # An option that a correction took away still has its bar.
            options = dict.fromkeys([*ask.options, *counts])
            return [Bar(option, counts[option], option in right) for option in options]
        common: list[tuple[Any, int]]
        if ask.kind == "order":
            orders = Counter(map(tuple, answers)).most_common(ORDER_BARS)
            common = [(list(order), count) for order, count in orders]
        else:
            common = sorted(Counter(answers).most_common(BARS))
        bars = [Bar(with_unit(ask, answer), count, ask.why(answer) is not None) for answer, count in common]
        others = len(answers) - sum(count for _, count in common)
        return [*bars, Bar(tr("Others"), others, False)] if others else bars

    def right_answer(self, number: str) -> Answer | None:
        """A key that is sealed is found by trying the likely answers. None if it is not among them."""
        ask = self.asks[number]
        if ask.answer is not None or ask.key is None:
            return ask.answer
        candidates = [self.handed_in(number, pupil)["answer"] for pupil in self.responses[number]]
        if ask.kind == "choice":
            candidates += ask.options
        return next((each for each in candidates if each is not None and ask.why(each) is not None), None)

    def _lists(self) -> dict[str, Any]:
        return {"open": self.open, "withdrawn": self.withdrawn}

    def _keep(self, number: str, pupil: str, work: QuestionWork) -> None:
        self.responses[number][pupil] = work
        self._put({f"answer/{number}/{pupil}": deepcopy(vars(work))})

    def _put(self, changes: Mapping[str, Any]) -> None:
        self.revision += 1
        self._journal.put(changes)


def quoted(words: str) -> str:
    return tr("“{words}”", words=words)


def _in_order(asks: Mapping[str, Question]) -> dict[str, Question]:
    return {number: asks[number] for number in sorted(asks, key=float)}


def own_question(
    name: str, prompt: str, lines: Sequence[str], right: Collection[str] | None = None, number: str = ""
) -> Question:
    """Each line is an option. With none, students type a number if a right `number` is given, or else they write.

    Unless the `right` options are given, a star at the start of a line marks one.
    """
    prompt, options = " ".join(prompt.split()), [line.strip() for line in lines if line.strip()]
    if right is None:
        right = [unstarred(option) for option in options if unstarred(option) != option]
        options = [unstarred(option) for option in options]
    if not prompt:
        raise ToolkitError(tr("Type the question first."))
    if number.strip():
        if options:
            raise ToolkitError(tr("Give options or a right number, not both."))
        return Question(name, prompt, "number", answer=read_number(number))
    if not options:
        return Question(name, prompt, "write")
    if not 2 <= len(set(options)) == len(options) <= MAX_OPTIONS:
        raise ToolkitError(
            tr("Give 2 to {limit} different options, one on each line, or none at all.", limit=MAX_OPTIONS)
        )
    key = [option for option in options if option in right]
    if len(key) > 1:
        return Question(name, prompt, "ticks", options, answer=key)
    return Question(name, prompt, "choice", options, answer=key[0] if key else None)


def unstarred(option: str) -> str:
    """A star by itself is an option, as among the signs of arithmetic."""
    return option.removeprefix("*").strip() or option
