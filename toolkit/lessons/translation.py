"""Shows a lesson in the reader's language.

The lesson itself stays English, since answers, seals and files are keyed by its words. A teacher's words stay as typed.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from toolkit.atlas.wording import shown_name
from toolkit.lessons import sources
from toolkit.lessons.lesson import Lesson, Step
from toolkit.lessons.phrasebook import Phrasebook, phrasebook, sealed_path
from toolkit.lessons.students_text import OF_A_QUESTION, OF_A_UNIT, WHOLE_LESSON
from toolkit.text import current_language
from toolkit.text.language import ENGLISH, translations

if TYPE_CHECKING:
    from toolkit.lessons.units import Unit


@dataclass(frozen=True)
class QuestionWords:
    """One question's words for the reader: `text` for its sentences and its unit, and `option` for its options."""

    text: Callable[[str], str] = str
    option: Callable[[str], str] = str

    def options_in(self, answer: Any) -> Any:
        return [self.option(each) for each in answer] if isinstance(answer, list) else self.option(answer)


AS_WRITTEN = QuestionWords()


def shown_lesson(lesson: Lesson) -> Lesson:
    """A copy to show, and never to grade by or to store. A map question's options are still the places' ids."""
    return lesson if current_language() == ENGLISH else _translation(lesson).lesson


def shown_step(lesson: Lesson, step: Step) -> Step:
    return step if current_language() == ENGLISH else shown_lesson(lesson).step(step.id)


def shown_label(lesson: Lesson, step: Step) -> str:
    return shown_lesson(lesson).label(shown_step(lesson, step))


def words_of(lesson: Lesson, step: Step) -> QuestionWords:
    if current_language() == ENGLISH:
        return AS_WRITTEN
    words = _words(step, _translation(lesson).book)
    if step.question and step.question.on_map and step.map:
        return replace(words, option=partial(shown_name, step.map.atlas(lesson.game)))
    return words


def shown_unit(unit: "Unit") -> "Unit":
    say = translations(current_language()).pgettext
    changes: dict[str, Any] = {name: say(unit.id, getattr(unit, name)) for name in OF_A_UNIT}
    return replace(unit, **changes)


@dataclass(frozen=True)
class _Translation:
    book: Phrasebook
    lesson: Lesson


@dataclass(frozen=True, eq=False)
class _Same:
    """A lesson has lists in it, so a cache knows it by its identity."""

    lesson: Lesson

    def __hash__(self) -> int:
        return id(self.lesson)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.lesson is self.lesson


def _translation(lesson: Lesson) -> _Translation:
    language = current_language()
    is_awaited = sources.are_sealed() and not sealed_path(lesson.id, language).exists()
    return _translated(_Same(lesson), language, is_awaited)


@lru_cache(maxsize=64)
def _translated(same: _Same, language: str, is_awaited: bool) -> _Translation:
    lesson, book = same.lesson, phrasebook(same.lesson)
    title, objective = (book(WHOLE_LESSON, text) or text for text in (lesson.title, lesson.objective))
    steps = [_step(each, book) for each in lesson.steps]
    return _Translation(book, replace(lesson, title=title, objective=objective, steps=steps))


def _step(step: Step, book: Phrasebook) -> Step:
    say, ask = _saying(step, book), step.question
    if ask and (words := _words(step, book)) is not AS_WRITTEN:
        changes: dict[str, Any] = {name: words.text(getattr(ask, name)) for name in OF_A_QUESTION}
        if ask.options and not ask.on_map:
            changes |= {"options": words.options_in(ask.options), "feedback": list(map(say, ask.feedback))}
            changes["answer"] = ask.answer and words.options_in(ask.answer)
        ask = replace(ask, **changes)
    return replace(
        step,
        section=book(WHOLE_LESSON, step.section) or step.section,
        title=say(step.title),
        text=say(step.text),
        map=step.map and replace(step.map, description=say(step.map.description)),
        question=ask,
    )


def _words(step: Step, book: Phrasebook) -> QuestionWords:
    """A question whose prompt or any option was reworded is the teacher's own, so all of it stays as she left it."""
    if not (ask := step.question):
        return AS_WRITTEN
    options = [book(step.id, option) for option in (() if ask.on_map else ask.options)]
    if book(step.id, ask.prompt) is None or None in options or len(set(options)) < len(options):
        return AS_WRITTEN
    say = _saying(step, book)
    return QuestionWords(say, say)


def _saying(step: Step, book: Phrasebook) -> Callable[[str], str]:
    return lambda english: book(step.id, english) or english
