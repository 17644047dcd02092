"""A teacher's lesson as one file. It holds only data, so opening it runs no code."""

import json
import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from toolkit.engine import ToolkitError
from toolkit.files import damaged, read_limited
from toolkit.games import definition_named
from toolkit.lessons import built_in, sources
from toolkit.lessons.checks import mistakes
from toolkit.lessons.lesson import Lesson
from toolkit.lessons.lesson_data import FORMAT, from_data, to_data
from toolkit.lessons.phrasebook import sealed_phrasebook
from toolkit.text import brief, number, tr
from toolkit.text.language import languages

MAX_BYTES = 30_000_000
MOST_LISTED = 10


def read_lesson(
    source: int | str | os.PathLike[str] | Mapping[str, Any], *, map: str | None = None
) -> Lesson:
    """A built-in lesson by its number or its name, or the lesson in a file. A notebook may give a file's content.

    A built-in geography lesson can be given any built-in `map`.
    """
    if type(source) is int:
        return built_in.lesson(source, map)
    if isinstance(source, str) and source in sources.stems():
        return built_in.on_map(source, map)
    if map is not None:
        raise ToolkitError(
            tr("Only a built-in lesson takes a map. Change your own lesson's in the lesson editor.")
        )
    if isinstance(source, Mapping):
        return teachable(lesson_in(dict(source)))
    if not isinstance(source, str | os.PathLike):
        raise ToolkitError(
            tr("Give a lesson's number or the path of its file, not {given}.", given=brief(source))
        )
    return read_bytes(read_limited(Path(source), MAX_BYTES), Path(source).name)


def read_bytes(content: bytes, name: str, *, unfinished: bool = False) -> Lesson:
    """An `unfinished` lesson may still have mistakes for the editor to show."""
    try:
        lesson = lesson_in(_parsed(content))
        return lesson if unfinished else teachable(lesson)
    except ToolkitError as error:
        raise ToolkitError(tr("Could not open {name}. {cause}", name=name, cause=error)) from None


def lesson_bytes(lesson: Lesson) -> bytes:
    return json.dumps(to_data(lesson), indent=1).encode() + b"\n"


def students_bytes(lesson: Lesson) -> bytes:
    """The file to post. It has no notes, and every key and every translation in it is sealed."""
    phrasebooks = {language: sealed_phrasebook(lesson, language) for language in languages()[1:]}
    posted = replace(lesson.for_students(), phrasebooks=phrasebooks)
    return json.dumps(to_data(posted), separators=(",", ":")).encode() + b"\n"


def lesson_in(data: Any) -> Lesson:
    FORMAT.check(data)
    try:
        data = storable(data)
        game = data["game"]
        restored = definition_named(game["title"]).game.restore(game["options"], game.get("facts"))
        return from_data(data, restored, built_in.code_named)
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise damaged(tr("Its parts do not fit together.")) from None


def storable(data: Any) -> Any:
    """Half of an emoji is valid in JSON, but could not be written out again."""
    return json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace"))


def teachable(lesson: Lesson) -> Lesson:
    if found := mistakes(lesson):
        listed = " ".join(mistake.words for mistake in found[:MOST_LISTED])
        raise ToolkitError(tr("{mistakes} Mend it in the lesson editor.", mistakes=listed))
    return lesson


def _parsed(content: bytes) -> Any:
    if len(content) > MAX_BYTES:
        raise ToolkitError(
            tr("It is too large: a lesson is under {limit} MB.", limit=number(MAX_BYTES // 1_000_000))
        )
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        if FORMAT.name.encode() in content:
            raise ToolkitError(tr("It is cut short or damaged. Ask for it to be downloaded again.")) from None
        raise ToolkitError(tr(FORMAT.foreign)) from None
