"""Which parts of a lesson's file a student reads. Only these are translated."""

from collections.abc import Iterator

from toolkit.lessons.lesson_data import Data

OF_A_QUESTION = ("prompt", "unit", "starter", "hint", "explanation")
OF_AN_OPTION = ("text", "feedback")
OF_A_UNIT = ("title", "question")
# In place of a step's id, for the title, the objective, and the sections.
WHOLE_LESSON = ""
# The id of a step, and some of its text.
Passage = tuple[str, str]


def students_text(data: Data) -> Iterator[Passage]:
    """In the order in which it is met."""
    yield from _fields(WHOLE_LESSON, data, ("title", "objective"))
    for step in data["steps"]:
        question = step.get("question", {})
        yield from _fields(WHOLE_LESSON, step, ("section",))
        yield from _fields(step["id"], step, ("title", "text"))
        yield from _fields(step["id"], step.get("map", {}), ("description",))
        yield from _fields(step["id"], question, OF_A_QUESTION)
        for option in question.get("options", ()):
            yield from _fields(step["id"], option, OF_AN_OPTION)


def _fields(step_id: str, table: Data, names: tuple[str, ...]) -> list[Passage]:
    return [(step_id, table[name]) for name in names if table.get(name)]
