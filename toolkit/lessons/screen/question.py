"""A question as a student sees it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from toolkit.lessons.answer_page import LONGEST_NUMBER, said
from toolkit.lessons.question_work import QuestionWork, read_draft
from toolkit.lessons.questions import Question, is_check
from toolkit.lessons.regrading import picks
from toolkit.lessons.screen.starters import starter_parts
from toolkit.lessons.sealing import Answer
from toolkit.lessons.translation import AS_WRITTEN, QuestionWords
from toolkit.lessons.typed_numbers import refuse_if_ambiguous, with_other_unit
from toolkit.scene import Line, Notice, Option, Options, Part, Text
from toolkit.scene.form import Form
from toolkit.text import number, tr, tr_context

# A longer column of options would push the buttons off a phone.
MOST_IN_A_COLUMN, SHORT_OPTION = 5, 24
MAX_WRITING, LONGEST_STARTER = 5000, 300
Draft = str | list[str]


class Answers(Protocol):
    """Where one student's answers are kept. In a room they are `sent` to the teacher as they are given."""

    @property
    def sent(self) -> bool: ...

    @property
    def has_starters(self) -> bool: ...

    def key(self, ask: Question) -> str:
        """What the keys of the question's controls start with. No other student's or question's are the same."""

    def work(self, ask: Question) -> QuestionWork: ...

    def draft(self, ask: Question, draft: Draft) -> None: ...

    def answer(self, ask: Question, answer: Answer) -> None: ...

    def hint(self, ask: Question) -> None: ...


def question_parts(
    form: Form,
    ask: Question,
    answers: Answers,
    *,
    prediction: Question | None = None,
    done: Callable[[], None] | None = None,
    words: QuestionWords = AS_WRITTEN,
) -> list[Part]:
    """Choose, then send, so that a stray tap uses up no try. `done` gives an answered question a Continue button."""
    work, key = answers.work(ask), answers.key(ask)
    if is_check(ask.lesson) and work.answer is not None:
        return _taken(form, ask, answers, done, words)
    if work.right:
        parts: list[Part] = [_right(ask, work, answers.work(prediction) if prediction else None, words)]
        if done:
            return [*parts, form.button(f"{key}:done", tr("Continue"), done, primary=True)]
        return [Text(with_unit(ask, work.answer, words), "heading"), *parts]
    shown = on_show(ask, work)
    parts = _inputs(form, ask, key, shown, partial(answers.draft, ask), words)
    if ask.kind == "write" and answers.has_starters and len(shown) < MAX_WRITING - LONGEST_STARTER:
        parts += starter_parts(key, words.text(ask.starter))
    answered = work.answer is not None
    changed = answered and work.unsent(ask) is not None
    parts += _standing(ask, work, changed, answers.sent, words)
    settled = answered and work.right is None and not changed

    def send() -> None:
        if ask.kind == "number":
            refuse_if_ambiguous(str(shown))
        answers.answer(ask, read_draft(ask, shown, words.text(ask.unit)))

    buttons = [form.button(f"{key}:send", send_label(ask, answers.sent), send, primary=not settled)]
    if answered and done:
        buttons.append(form.button(f"{key}:done", tr("Continue"), done, primary=settled))
    if ask.hint and not work.hinted and (not answered or work.right is False):
        buttons.append(form.button(f"{key}:hint", tr("Hint"), partial(answers.hint, ask)))
    if is_check(ask.lesson):
        parts.append(Text(tr("You get one try."), "quiet"))
    return [*parts, Line(buttons)]


def send_label(ask: Question, is_sent: bool) -> str:
    if is_sent:
        return tr("Send")
    if ask.key is None or is_check(ask.lesson):
        return tr("Keep my answer")
    return tr_context("see if an answer is right", "Check")


def with_unit(ask: Question, answer: Answer, words: QuestionWords = AS_WRITTEN) -> str:
    given = said(words.options_in(answer) if ask.options else answer, ask.kind)
    return tr("{number} {unit}", number=given, unit=words.text(ask.unit)) if ask.unit else given


def on_show(ask: Question, work: QuestionWork) -> Draft:
    """The draft, or else what was last given."""
    if work.draft is not None:
        return work.draft
    if ask.options:
        given = [option for option in picks(work.answer) if option in ask.options]
        return given if ask.kind != "choice" or len(given) == 1 else []
    return "" if work.answer is None else said(work.answer)


def toggled(ask: Question, chosen: Sequence[str], option: str) -> list[str]:
    """What is chosen after a press on this option."""
    if ask.kind == "choice":
        return [option]
    if option in chosen:
        return [each for each in chosen if each != option]
    if ask.kind == "order":
        return [*chosen, option]
    return [each for each in ask.options if each in (*chosen, option)]


def _taken(
    form: Form, ask: Question, answers: Answers, done: Callable[[], None] | None, words: QuestionWords
) -> list[Part]:
    title = tr("Your teacher has your answer") if answers.sent else tr("Your answer is noted")
    parts: list[Part] = [
        Text(with_unit(ask, answers.work(ask).answer, words), "heading"),
        Notice(title, tr("A check does not show which answers are right.")),
    ]
    if done:
        parts.append(form.button(f"{answers.key(ask)}:done", tr("Continue"), done, primary=True))
    return parts


def _right(ask: Question, work: QuestionWork, predicted: QuestionWork | None, words: QuestionWords) -> Notice:
    # Graded by a corrected key, the right answer may not be the last one that was given.
    if work.answer == work.tries[-1]:
        title = tr_context("a correct answer", "Right")
    else:
        title = tr("Your earlier answer was right: {answer}", answer=with_unit(ask, work.answer, words))
    sentences = [words.text(ask.why(work.answer) or "")]
    if predicted and predicted.answer is not None:
        sentences.append(_gain(predicted, work))
    return Notice(title, " ".join(sentences).strip(), "good")


def _gain(before: QuestionWork, after: QuestionWork) -> str:
    truth = set(picks(after.answer))

    def tally(answer: Answer) -> dict[str, str]:
        selected = set(picks(answer))
        found, extra = truth & selected, selected - truth
        return {"found": number(len(found)), "total": number(len(truth)), "extra": number(len(extra))}

    prediction = tr(
        "Your prediction found {found} of the {total}, with {extra} extra.", **tally(before.answer)
    )
    first_try = tr(
        "Your first try just now found {found} of the {total}, with {extra} extra.", **tally(after.tries[0])
    )
    return f"{prediction} {first_try}"


def _standing(
    ask: Question, work: QuestionWork, changed: bool, is_sent: bool, words: QuestionWords
) -> list[Part]:
    hint = words.text(ask.hint) if work.hinted else ""
    if work.right is False:
        advice = "\n".join(filter(None, [words.text(ask.feedback_on(work.answer)), hint]))
        return [Notice(tr("Not yet (try {number})", number=len(work.tries)), advice, "bad")]
    if changed:
        button = send_label(ask, is_sent)
        return [
            Notice(
                tr("You have changed your answer"), tr("Press {button}, or the old one stays.", button=button)
            )
        ]
    if work.answer is not None:
        title = tr("Your teacher has your answer") if is_sent else tr("Your answer is noted")
        return [Notice(title, tr("You can still change it."))]
    return [Notice(tr("Hint"), hint)] if work.hinted else []


def _inputs(
    form: Form, ask: Question, key: str, shown: Draft, keep: Callable[[Draft], None], words: QuestionWords
) -> list[Part]:
    if ask.on_map:
        return []
    if isinstance(shown, list):
        return _options(form, ask, key, shown, keep, words)
    if ask.kind == "number":
        return [_number_box(form, ask, key, shown, keep, words)]
    limit, question = max(MAX_WRITING, len(shown)), words.text(ask.prompt)
    box = form.entry(key, tr("Your answer"), limit, lines=4, action=keep, value=shown, question=question)
    parts: list[Part] = [box]
    if ask.starter:
        parts.insert(0, Text(tr("You could start: {starter}", starter=words.text(ask.starter)), "quiet"))
    if len(shown) >= MAX_WRITING:
        parts.append(
            Text(tr("The box is full. It holds {limit} characters.", limit=number(MAX_WRITING)), tone="bad")
        )
    return parts


def _number_box(
    form: Form, ask: Question, key: str, draft: str, keep: Callable[[Draft], None], words: QuestionWords
) -> Part:
    unit = words.text(ask.unit)

    def keep_in_english(typed: str) -> None:
        """So that it reads the same whoever reads it."""
        keep(with_other_unit(typed, [unit, ask.unit], ask.unit))

    label = tr("Your number, in {unit}", unit=unit) if unit else tr("Your number")
    value = with_other_unit(draft, [ask.unit], unit)
    return form.entry(
        key, label, LONGEST_NUMBER, action=keep_in_english, value=value, question=words.text(ask.prompt)
    )


def _options(
    form: Form,
    ask: Question,
    key: str,
    chosen: list[str],
    keep: Callable[[Draft], None],
    words: QuestionWords,
) -> list[Part]:
    options = []
    for place, option in enumerate(ask.options):
        choose = partial(keep, toggled(ask, chosen, option))
        shown = form.option(f"{key}:{place}", words.option(option), choose, selected=option in chosen)
        if ask.kind == "order" and option in chosen:
            shown = _placed(shown, chosen.index(option) + 1, len(ask.options))
        options.append(shown)
    is_short = len(options) > MOST_IN_A_COLUMN and max(len(each.label) for each in options) <= SHORT_OPTION
    parts: list[Part] = [
        Options(words.text(ask.prompt), options, several=ask.kind != "choice", short=is_short)
    ]
    if ask.kind == "ticks":
        parts.insert(0, Text(tr("Check all that apply."), "quiet"))
    elif ask.kind == "order":
        parts.insert(
            0, Text(tr("Press them in order, from first to last. Press one again to take it back."), "quiet")
        )
    return parts


def _placed(option: Option, position: int, total: int) -> Option:
    mark = number(position)
    spoken = tr(
        "{option}, number {position} of {total}", option=option.label, position=mark, total=number(total)
    )
    return replace(option, mark=mark, spoken=spoken)
