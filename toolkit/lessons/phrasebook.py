"""A lesson's text in the reader's language, looked up by its step and its English.

The static site must not give a key away in any language. It has no catalog of the lessons, but a phrasebook for each
lesson and language, in which every translation is sealed and only its English opens it. A posted file brings its own,
and so does a review.
"""

import hashlib
import json
from collections.abc import Callable, Mapping
from pathlib import Path

from toolkit.lessons import sources
from toolkit.lessons.lesson import Lesson
from toolkit.lessons.sealing import seal, unseal
from toolkit.lessons.students_text import Passage
from toolkit.text import current_language, speaking

# Takes a step's id and some English. Gives None for words that are not ours.
Phrasebook = Callable[[str, str], str | None]


def phrasebook(lesson: Lesson) -> Phrasebook:
    if lesson.phrasebooks or sources.are_sealed():
        return _opened(_sealed_here(lesson))
    phrases = _phrases(lesson)
    return lambda step, english: phrases.get((step, _tidy(english)))


def sealed_phrasebook(lesson: Lesson, language: str) -> Mapping[str, str]:
    with speaking(language):
        return _sealed_here(lesson) if lesson.phrasebooks else sealed(_phrases(lesson))


def sealed(phrases: Mapping[Passage, str]) -> dict[str, str]:
    tidy = ((step, _tidy(english), text) for (step, english), text in phrases.items())
    # In the lesson's order, the gaps in the feedback would show which options are right.
    return dict(sorted((_name(step, english), seal(step, english, text)) for step, english, text in tidy))


def sealed_path(lesson_id: str, language: str) -> Path:
    """Where the site's page puts that file, once it has fetched it."""
    return sources.folder() / "phrasebooks" / language / f"{lesson_id}.json"


def _phrases(lesson: Lesson) -> dict[Passage, str]:
    # The static site has no planner.
    from toolkit.lessons.origins import translated_passages

    return {(step, _tidy(english)): text for (step, english), text in translated_passages(lesson).items()}


def _sealed_here(lesson: Lesson) -> Mapping[str, str]:
    if lesson.phrasebooks:
        return lesson.phrasebooks.get(current_language(), {})
    path = sealed_path(lesson.id, current_language())
    return json.loads(path.read_bytes()) if path.exists() else {}


def _opened(book: Mapping[str, str]) -> Phrasebook:
    def look_up(step: str, english: str) -> str | None:
        key = book.get(_name(step, _tidy(english)))
        return key and unseal(step, _tidy(english), key)

    return look_up


def _name(step: str, english: str) -> str:
    return hashlib.sha256(json.dumps([step, english]).encode()).hexdigest()[:12]


def _tidy(english: str) -> str:
    """The editor and the seals may change the spaces."""
    return " ".join(english.split())
