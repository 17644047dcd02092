"""Everything that a teacher prints, projects or posts for a unit."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from toolkit.lessons import unit_overview
from toolkit.lessons.editing.storage import students_file_name
from toolkit.lessons.lesson import Lesson
from toolkit.lessons.lesson_file import students_bytes
from toolkit.lessons.markdown import literal
from toolkit.lessons.screen.step import picture_of
from toolkit.lessons.translation import shown_lesson
from toolkit.lessons.units import Unit
from toolkit.publish import lesson_parts
from toolkit.publish.lesson_files import game_page
from toolkit.publish.lesson_maps import step_map
from toolkit.publish.lesson_plan import plan_page
from toolkit.publish.lesson_slides import slides_page
from toolkit.publish.lesson_worksheet import worksheet_page
from toolkit.scene.paper.document import document
from toolkit.scene.paper.translation import checked_language, made_in, name_in
from toolkit.text import tr
from toolkit.text.markup import render_html, render_markdown


class UnitFile(NamedTuple):
    """It is made only when it is wanted. A name that starts with "teacher" has the key."""

    label: str
    name: str
    make: Callable[[], str]


class UnitPart(NamedTuple):
    """A check, a lesson, its homework or the closing task. `day` is 0 for what comes ahead of the first."""

    day: int
    lesson: Lesson
    files: list[UnitFile]


def unit_parts(unit: Unit, size: str = "Letter", language: str | None = None) -> Iterator[UnitPart]:
    """The games' pages are of this `size`, and the students' pages are in this `language`."""
    language = checked_language(language)
    yield _part(0, unit.before, "check-before", language)
    for number, (lesson, homework, _) in enumerate(unit.days, 1):
        slides = _handout(tr("Slides"), "slides.html", language, partial(slides_page, lesson))
        game = UnitFile(
            tr("Game on paper"), name_in(language, "game.html"), partial(game_page, lesson, size, language)
        )
        yield _part(number, lesson, "lesson", language, slides, game)
        reading = _handout(tr("Reading"), "reading.html", language, partial(reading_page, homework))
        yield _part(number, homework, "homework", language, reading)
    yield _part(len(unit.days) + 1, unit.after, "check-after", language)
    yield _part(len(unit.days) + 1, unit.task, "closing-task", language)


def everything(unit: Unit, size: str = "Letter", language: str | None = None) -> dict[str, str]:
    """By path, with a folder for each day."""
    parts = unit_parts(unit, size, language)
    files = {f"day-{part.day}/{file.name}": file.make() for part in parts for file in part.files}
    return {"overview.html": overview_page(unit), **files}


def overview_page(unit: Unit) -> str:
    markdown = (
        f"**{literal(unit.question)}**\n\n{unit_overview.facts(unit)}\n\n{unit_overview.overview(unit)}"
    )
    overview = Markup(render_markdown(markdown))
    return document(unit.title, render_html(lesson_parts.TEMPLATES / "unit_overview.html", overview=overview))


def reading_page(homework: Lesson) -> str:
    step = shown_lesson(homework).steps[0]
    picture = step_map(step.map, homework.game) if step.map else picture_of(homework, step)
    body = render_html(
        lesson_parts.TEMPLATES / "unit_reading.html",
        words=lesson_parts.markdown(step.text),
        picture=lesson_parts.picture(picture),
    )
    return document(step.title, body)


def _handout(label: str, name: str, language: str, make: Callable[[], str]) -> UnitFile:
    return UnitFile(label, name_in(language, name), partial(made_in, language, make))


def _part(day: int, lesson: Lesson, kind: str, language: str, *more: UnitFile) -> UnitPart:
    posted = students_file_name(f"{lesson.id} {kind}" if lesson.number else lesson.id)
    files = [
        UnitFile(tr("Plan and key"), f"teacher-{kind}-plan-and-key.html", partial(plan_page, lesson)),
        _handout(tr("Worksheet"), f"{kind}-worksheet.html", language, partial(worksheet_page, lesson)),
        UnitFile(tr("File to post"), posted, lambda: students_bytes(lesson).decode()),
        *more,
    ]
    return UnitPart(day, lesson, files)
