"""The lesson files that students have opened in this browser. Each is kept as students may see it."""

import contextlib
import json
from pathlib import Path
from typing import NamedTuple

from toolkit import folders
from toolkit.engine import ToolkitError, record
from toolkit.files import write_atomically
from toolkit.lessons import answer_file
from toolkit.lessons.checks import mistakes
from toolkit.lessons.lesson import Lesson
from toolkit.lessons.lesson_data import FORMAT
from toolkit.lessons.lesson_file import lesson_bytes, read_bytes, read_lesson
from toolkit.text import tr


class Posted(NamedTuple):
    path: Path
    title: str


def kept() -> list[Posted]:
    """Newest first. A damaged one is left out, and opening its file again replaces it."""
    found = []
    for path in folders.posted_lessons().glob("*.json"):
        with contextlib.suppress(KeyError, OSError, TypeError, ValueError):
            found.append((path.stat().st_mtime, Posted(path, str(json.loads(path.read_bytes())["title"]))))
    return [posted for _, posted in sorted(found, reverse=True)]


def read(name: str, content: bytes) -> Lesson:
    """With no notes, and with its keys sealed."""
    if answer_file.is_one(content):
        kind = tr("{name} has a student's answers in it, and is not a lesson.", name=name)
    elif f'"{FORMAT.name}"'.encode() in content and b'"nbformat"' not in content:
        return _for_students(name, content)
    elif f'"{record.FORMAT.name}"'.encode() in content:
        kind = tr("{name} is a saved game, and is not a lesson.", name=name)
    else:
        kind = tr("{name} is not a lesson file.", name=name)
    raise ToolkitError(kind + " " + tr("Choose the file that your teacher posted. Its name ends in .json."))


def keep(lesson: Lesson) -> Lesson:
    """The lesson to use, which is the one that is here already if that is a later edition."""
    path = folders.posted_lesson(lesson.id)
    with contextlib.suppress(ToolkitError):
        if (earlier := read_lesson(path)).edition > lesson.edition:
            return earlier
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, lesson_bytes(lesson))
    return lesson


def _for_students(name: str, content: bytes) -> Lesson:
    # What is wrong with a lesson may name a right answer, so a student is not told.
    lesson = read_bytes(content, name, unfinished=True)
    if mistakes(lesson):
        raise ToolkitError(
            tr(
                "{name} is not finished. Ask your teacher to mend it in the lesson editor and post it again.",
                name=name,
            )
        )
    return lesson.for_students()
