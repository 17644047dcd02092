"""All that a student can read in a planned lesson, whatever the plan, apart from the teacher's own questions."""

from collections.abc import Iterator

from toolkit.engine import Game
from toolkit.games import mode_of
from toolkit.lessons.planner import teaching
from toolkit.lessons.students_text import WHOLE_LESSON, Passage
from toolkit.text import tr, tr_context

SECTIONS = (
    *("Settle in", "Predict", "Demonstrate", "Play", "Pause", "Play on", "Play again"),
    *("Examine", "Explain", "Debrief"),
)


def passages(game: Game) -> Iterator[Passage]:
    """In the current language, and in an order that is the same in all."""
    notes = teaching.notes(game.title, mode_of(game))
    yield from ((WHOLE_LESSON, tr_context("part of a lesson", section)) for section in SECTIONS)
    yield from [(WHOLE_LESSON, notes["title"]), (WHOLE_LESSON, tr("Exit ticket"))]
    yield from ((WHOLE_LESSON, band["objective"]) for band in notes["bands"])
    yield from [("opening", notes["opening"]), ("how", tr("How to play")), ("how", notes["play"])]
    yield "play", tr("Today you play on paper.")
    yield "pause", tr("Share one thing that worked and one that did not.")
    yield from ((step, notes["examine"]) for step in ("examine", "record"))
    yield from [("record", tr("Your record")), ("record", notes["record"])]
    yield from [
        ("reflection", tr("Reflection")),
        ("debrief", tr("Talk it over")),
        ("exit", tr("Exit ticket")),
    ]
    yield from ((step, band[step]) for band in notes["bands"] for step in ("reflection", "exit"))
    points = [f"- {question}" for question, _ in notes["debrief"]]
    yield from (("debrief", "\n".join(points[: last + 1])) for last in range(len(points)))
    for ask in (*teaching.about(game), notes["prediction"] | {"name": "predict"}, *notes["questions"]):
        words = [ask["prompt"], *ask.get("options", ()), ask.get("why"), ask.get("hint")]
        if "answer" not in ask:
            words.append(tr("Your prediction"))
        yield from ((ask["name"], each) for each in words if each)
