"""A planned lesson's questions, and the checks on those that a teacher types."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from toolkit.engine import ToolkitError
from toolkit.lessons.questions import Question, QuestionKind
from toolkit.lessons.sealing import Answer
from toolkit.lessons.typed_numbers import read_number
from toolkit.text import brief, formats, tr, tr_later

MAX_TEXT, MAX_OPTIONS = 1000, 10
# That a lesson's file can hold.
LARGEST_NUMBER = 1e300
LONG_QUESTION = tr_later("A question has {length} characters. Shorten it to {limit}.")
LONG_OPTION = tr_later("An option has {length} characters. Shorten it to {limit}.")
LONG_ANSWER = tr_later("The answer has {length} characters. Shorten it to {limit}.")
LONG_EXPLANATION = tr_later("The explanation has {length} characters. Shorten it to {limit}.")
LONG_HINT = tr_later("The hint has {length} characters. Shorten it to {limit}.")


def planned(
    name: str,
    prompt: str,
    options: Sequence[str] = (),
    answer: Answer | None = None,
    why: str = "",
    hint: str = "",
    ticks: bool = False,
    prediction: str = "",
) -> Question:
    """From the keys of a teaching file, which leaves the kind to follow from them."""
    kind: QuestionKind = "write"
    if options:
        kind = "ticks" if ticks else "choice"
    elif answer is not None:
        kind = "number"
    return Question(
        name,
        prompt,
        kind,
        options,
        hint=hint,
        answer=answer,
        explanation=why,
        option_ids=list(ascii_lowercase[: len(options)]),
        feedback=[""] * len(options),
        prediction=prediction,
    )


def line(text: str, too_long: str, most: int = MAX_TEXT) -> str:
    """Typed text as one line, without the characters that no file can hold."""
    tidy = " ".join(re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", " ", text).split())
    if len(tidy) > most:
        raise ToolkitError(tr(too_long, length=formats.number(len(tidy)), limit=formats.number(most)))
    return tidy


def written(prompt: str) -> Question:
    return planned("", _prompt(prompt))


def number(prompt: str, answer: str, why: str = "", hint: str = "") -> Question:
    prompt = _prompt(prompt)
    try:
        value = read_number(answer)
    except ToolkitError as error:
        raise ToolkitError(
            tr("The answer to {question} is not a number yet. {remedy}", question=brief(prompt), remedy=error)
        ) from None
    if abs(value) > LARGEST_NUMBER:
        raise ToolkitError(tr("That number is too large."))
    exact = int(value) if value.is_integer() and abs(value) < 1e15 else value
    return planned("", prompt, (), exact, line(why, LONG_EXPLANATION), line(hint, LONG_HINT))


def choice(prompt: str, options: Sequence[str], answer: str, why: str = "", hint: str = "") -> Question:
    prompt, answer = _prompt(prompt), line(answer, LONG_ANSWER)
    offered = [text for option in options if (text := line(option, LONG_OPTION))]
    if not 2 <= len(offered) <= MAX_OPTIONS:
        raise ToolkitError(
            tr(
                "{question} needs 2 to {limit} options, and has {given}.",
                question=brief(prompt),
                limit=formats.number(MAX_OPTIONS),
                given=formats.number(len(offered)),
            )
        )
    if len(set(offered)) < len(offered):
        raise ToolkitError(
            tr("Two options of {question} are the same. Change or remove one.", question=brief(prompt))
        )
    if answer not in offered:
        raise ToolkitError(tr("Say which option is the right answer to {question}.", question=brief(prompt)))
    return planned("", prompt, offered, answer, line(why, LONG_EXPLANATION), line(hint, LONG_HINT))


def _prompt(text: str) -> str:
    if prompt := line(text, LONG_QUESTION):
        return prompt
    raise ToolkitError(tr("A question has no words. Type it, or remove it."))
