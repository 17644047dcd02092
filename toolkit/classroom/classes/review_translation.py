"""Translates a review lesson as it is made, since only its class knows where each of its questions came from."""

from collections.abc import Callable, Sequence
from functools import partial

from toolkit.classroom.classes.missed import FromGame, FromQuestion, MissedThing, Setups
from toolkit.classroom.classes.regraded import lesson_with_id
from toolkit.lessons.lesson_data import Data
from toolkit.lessons.phrasebook import phrasebook, sealed
from toolkit.lessons.students_text import WHOLE_LESSON, students_text
from toolkit.text import speaking, tr
from toolkit.text.language import ENGLISH

# Gives None for words that are not ours.
Translator = Callable[[str], str | None]


def review_phrasebook(
    data: Data, title: str, missed: Sequence[MissedThing], setups: Setups
) -> dict[str, str]:
    """In the current language, as the `title` is."""
    asked = {step["id"] for step in data["steps"]}
    translators = {
        each.thing.id: _translator(each.thing.source, setups) for each in missed if each.thing.id in asked
    }
    phrases = {
        (step, english): text
        for step, english in students_text(data)
        if (text := translators.get(step, tr)(english))
    }
    return sealed(phrases | {(WHOLE_LESSON, data["title"]): title})


def _translator(source: FromGame | FromQuestion, setups: Setups) -> Translator:
    if isinstance(source, FromQuestion):
        lesson = lesson_with_id(source.session.lesson_id)
        return partial(phrasebook(lesson), source.question) if lesson else lambda english: None
    with speaking(ENGLISH):
        english = _words(source, setups)
    return dict(zip(english, _words(source, setups), strict=True)).get


def _words(source: FromGame, setups: Setups) -> list[str]:
    ideas = setups.ideas(source.setup)
    idea = ideas.idea(source.idea) if ideas else None
    return [idea.prompt, *idea.options, idea.why] if idea else []
