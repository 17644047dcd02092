"""A lesson as slides for a projector: one page that needs no network, and has no key."""

from typing import NamedTuple

from markupsafe import Markup

from toolkit.lessons.lesson import Lesson, Step
from toolkit.lessons.questions import Question
from toolkit.lessons.screen.step import picture_of
from toolkit.lessons.translation import shown_lesson
from toolkit.publish import lesson_parts
from toolkit.text import tr, tr_later
from toolkit.text.markup import render_html

# In characters.
MOST_BESIDE_CODE, MOST_ABOVE_A_QUESTION = 500, 1000
ACTIVITIES = {
    "analysis": tr_later("Look back over your own game."),
    "explorer": tr_later("Change the settings on your device. Here they are as they start."),
    "practice": tr_later("Practice on your own device, or quiz a partner."),
}


class Slide(NamedTuple):
    step: Step
    label: str
    minutes: int
    words: Markup
    picture: Markup
    ask: Question | None


def slides_page(lesson: Lesson) -> str:
    written = lesson.for_students()
    lesson, timing = shown_lesson(written), written.timing()
    slides = [slide for step in lesson.steps for slide in _slides(lesson, step, timing[step.id])]
    return render_html(lesson_parts.TEMPLATES / "lesson_slides.html", lesson=lesson, slides=slides)


def _slides(lesson: Lesson, step: Step, minutes: int) -> list[Slide]:
    slide = Slide(step, lesson.label(step), minutes, _words(step), _picture(lesson, step), step.question)
    if step.code and len(step.text) > MOST_BESIDE_CODE:
        return [slide._replace(picture=Markup()), slide._replace(words=slide.picture, picture=Markup())]
    if step.question and len(step.text) > MOST_ABOVE_A_QUESTION:
        return [slide._replace(ask=None), slide._replace(words=Markup())]
    return [slide]


def _words(step: Step) -> Markup:
    activity = [tr(ACTIVITIES[step.kind])] if step.kind in ACTIVITIES else []
    return lesson_parts.markdown("\n\n".join([step.text, *activity]))


def _picture(lesson: Lesson, step: Step) -> Markup:
    return lesson_parts.in_color(picture_of(lesson, step)) + lesson_parts.code_and_explorer(step, lesson.game)
