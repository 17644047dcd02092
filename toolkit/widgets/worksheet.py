"""A lesson's questions and pictures, and the file of a pupil's answers."""

import re
from collections.abc import Sequence
from typing import Any

import ipywidgets as w

from toolkit.engine import ToolkitError
from toolkit.engine.words import MAX_NAME, brief
from toolkit.publish.answers import FORMAT, VERSION, page
from toolkit.publish.keys import Answer, seal
from toolkit.publish.questions import Ask, Response, lesson
from toolkit.widgets.canvas import Picture
from toolkit.widgets.examine import Analysis, Examiner
from toolkit.widgets.finished import GamePanel
from toolkit.widgets.forms import say, text
from toolkit.widgets.look import button, stylesheet
from toolkit.widgets.questions import Number, OneOf, Question, SomeOf, Writing
from toolkit.widgets.sliders import Draw, Range, Sliders
from toolkit.widgets.transfer import Downloader

# By lesson, so that running a notebook again keeps the answers given so far.
_responses: dict[str, dict[str, Response]] = {}


class Worksheet:
    """Each question has a short `name` that is its own within the lesson.

    A question with an `answer` is marked at once, and `why` is shown when the pupil has it right. The pupil's
    edition has a sealed `key` in place of both. A question with neither is a prediction.
    """

    def __init__(self, title: str) -> None:
        self.title = title
        self._responses = _responses.setdefault(title, {})
        self._asks: dict[str, Ask] = {}
        lesson.asks = self._asks

    def __repr__(self) -> str:
        return f"<Worksheet: {self.title}>"

    def choice(
        self,
        name: str,
        prompt: str,
        options: Sequence[str],
        *,
        answer: str | None = None,
        why: str = "",
        hint: str = "",
        key: str | None = None,
    ) -> Question:
        """Choose one option."""
        _check_offered(name, [] if answer is None else [answer], options)
        question = OneOf(*self._ask(Ask(name, prompt, "choice", options, _key(name, answer, why, key), hint)))
        question.offer(options)
        return question

    def ticks(
        self,
        name: str,
        prompt: str,
        options: Sequence[str],
        *,
        answer: Sequence[str] | None = None,
        why: str = "",
        hint: str = "",
        key: str | None = None,
        prediction: str | None = None,
    ) -> Question:
        """Tick all that apply. `prediction` names an earlier question to compare the first try with."""
        _check_offered(name, answer or (), options)
        ask, response = self._ask(Ask(name, prompt, "ticks", options, _key(name, answer, why, key), hint))
        question = SomeOf(ask, response)
        question.afterword = lambda: _progress(self._responses.get(prediction or ""), response)
        question.offer(options)
        return question

    def number(
        self,
        name: str,
        prompt: str,
        *,
        answer: float | None = None,
        why: str = "",
        hint: str = "",
        key: str | None = None,
    ) -> Question:
        """Type a number. It must match exactly, so say in the prompt how to round."""
        question = Number(*self._ask(Ask(name, prompt, "number", (), _key(name, answer, why, key), hint)))
        question.offer()
        return question

    def write(self, name: str, prompt: str) -> Question:
        """Write a few sentences, for the teacher to read."""
        question = Writing(*self._ask(Ask(name, prompt, "write")))
        question.offer()
        return question

    def picture(self, figure: Any, description: str) -> Picture:
        """A plotly figure, with words for those who cannot see it."""
        return Picture(figure, description)

    def explore(self, draw: Draw, /, **sliders: Range) -> Sliders:
        """Show the (figure, sentence) that `draw(**values)` returns, again whenever a slider moves.

        Each slider is `name=(label, low, high, start)`, in whole numbers.
        """
        return Sliders(draw, sliders)

    def examine(self, table: GamePanel, analysis: Analysis, *, everyone: bool = False) -> Examiner:
        """Show what `analysis(rows)` yields for the review rows of every game finished at a table.

        It yields sentences and (figure, description) pairs. The rows are the people's, unless `everyone` is set.
        """
        if not isinstance(table, GamePanel):
            raise ToolkitError(
                "examine needs a table from tk.play(game, setup=True), or a room from tk.host(game)."
            )
        return Examiner(table, analysis, everyone)

    def answers(self, pupil: str = "") -> dict[str, Any]:
        """What the download holds."""
        answers = {name: dict(vars(response)) for name, response in self._responses.items()}
        return {
            "format": FORMAT,
            "version": VERSION,
            "lesson": self.title,
            "pupil": pupil,
            "answers": answers,
        }

    def download(self) -> w.Widget:
        """A button that downloads the answers as one file to hand in."""
        courier = Downloader()
        name = w.Text(
            description="Name",
            placeholder="or the alias that your teacher gave you",
            layout={"flex": "1 1 18em"},
        )

        problem = w.HTML()

        def give() -> None:
            pupil = " ".join(name.value.split())[:MAX_NAME]
            say(problem, "" if pupil else "Type your name or alias first.", "tt-wrong", role="alert")
            if not pupil:
                return
            stem = re.sub(r"\W+", "-", f"answers {self.title[:40]} {pupil}".lower()).strip("-")
            courier.give(f"{stem}.html", page(self.answers(pupil)))

        row = w.Box([name, button("Download my answers", give, primary=True)]).add_class("tt-line")
        return w.VBox([stylesheet(), courier, text("Hand in your work", "tt-q"), row, problem]).add_class(
            "tt-sheet"
        )

    def _ask(self, ask: Ask) -> tuple[Ask, Response]:
        self._asks[ask.name] = ask
        if ask.name not in self._responses or self._responses[ask.name].prompt != ask.prompt:
            self._responses[ask.name] = Response(ask.prompt)
        return ask, self._responses[ask.name]


def _key(name: str, answer: Answer | None, why: str, key: str | None) -> str | None:
    return key if answer is None else seal(name, answer, why)


def _check_offered(name: str, answers: Sequence[str], options: Sequence[str]) -> None:
    for answer in answers:
        if answer not in options:
            raise ToolkitError(f"The answer {brief(answer)} to question {name!r} is not one of its options.")


def _progress(before: Response | None, after: Response) -> str:
    if before is None or before.answer is None:
        return ""
    truth = set(after.answer)

    def tally(ticked: Sequence[str]) -> str:
        return f"{len(truth & set(ticked))} of the {len(truth)}, with {len(set(ticked) - truth)} extra"

    return f"Your prediction found {tally(before.answer)}. Your first try just now found {tally(after.tries[0])}."
