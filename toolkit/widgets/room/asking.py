"""The dashboard's questions: sending them, and a live chart of the answers."""

from __future__ import annotations

import textwrap
from functools import partial
from typing import TYPE_CHECKING

from toolkit.classroom.quiz import own_question
from toolkit.publish.questions import Ask
from toolkit.scene import Dialog, Group, Line, Notice, Part, Text
from toolkit.scene.board import bars

if TYPE_CHECKING:
    from toolkit.widgets.room.dashboard import Dashboard


def tab(board: Dashboard) -> list[Part]:
    quiz = board.room.quiz
    # The lesson's in their order, then the teacher's own.
    asks = list({(ask.name, ask.prompt): ask for ask in (*board.asks.values(), *quiz.asks.values())}.values())
    own = board.opener("Write my own…", partial(_own, board))
    if not asks:
        return [Text("Send a question to every device, and watch the answers come in."), Line([own])]
    at = next((at for at, ask in enumerate(asks) if (ask.name, ask.prompt) == board.draft.get("question")), 0)
    ask, number = asks[at], quiz.number_of(asks[at])
    # A lesson and its key count from the first marked question. What comes before is a prediction.
    first = next((n for n, a in enumerate(board.asks.values()) if a.key), 0)
    labels = {
        n: f"{'Predict:' if n < first else f'{n - first + 1}.'} {textwrap.shorten(a.prompt, 70, placeholder='…')}"
        + " (open)" * (quiz.number_of(a) in quiz.open)
        for n, a in enumerate(asks)
    }
    menu = board.choice("Question", labels, at, lambda n: _turn_to(board, asks[n]))
    if number in quiz.open:
        action = board.button("Close the question", partial(_close, board, number), "send", primary=True)
    else:
        action = board.button("Send to every device", partial(_send, board, ask), "send", primary=True)
    return [Line([menu, action, own]), Text(ask.prompt, "headline"), *_answers(board, ask, number)]


def _turn_to(board: Dashboard, ask: Ask) -> None:
    board.draft |= {"question": (ask.name, ask.prompt), "reveal": False}


def _send(board: Dashboard, ask: Ask) -> None:
    with board.room.changing():
        board.room.quiz.send(ask)
    _turn_to(board, ask)


def _close(board: Dashboard, number: str) -> None:
    with board.room.changing():
        board.room.quiz.close(number)


def _answers(board: Dashboard, ask: Ask, number: str | None) -> list[Part]:
    quiz = board.room.quiz
    if number is None:
        return [Text("\n".join(f"○ {option}" for option in ask.options), "quiet")]
    answers, shown = quiz.first_answers(number), board.draft.get("reveal", False)
    count = Text(f"{len(answers)} of {len(board.room.pupils)} have answered.", "heading")
    toggle = partial(board.draft.__setitem__, "reveal", not shown)
    if ask.kind == "write":
        # Whatever a pupil types could otherwise appear on the projector unread.
        reveal = board.button("Hide the answers" if shown else "Show the answers, unnamed", toggle, "reveal")
        return [Line([count, reveal]), *(Notice("", answer) for answer in sorted(answers) if shown)]
    tried = [response.answer for response in quiz.responses[number].values() if response.answer is not None]
    right = next(
        (a for a in (*tried, *(ask.options if ask.kind == "choice" else ())) if ask.why(a) is not None), None
    )
    reveal = board.button("Hide the key" if shown else "Show the key", toggle, "reveal")
    keys = [] if right is None or not shown else right if isinstance(right, list) else [right]
    tally = dict(quiz.tally(number))
    said = "; ".join(f"{name}: {count}" for name, count in tally.items())
    chart = bars(tally, f"First answers. {said}", good=[k if isinstance(k, str) else f"{k:g}" for k in keys])
    return [Line([count, *([] if right is None else [reveal])]), Group([chart])]


def _own(board: Dashboard) -> Dialog:
    def send() -> None:
        name = f"own {len(board.room.quiz.asks) + 1}"
        _send(board, own_question(name, board.typed("prompt"), board.typed("options").splitlines()))
        board.draft |= {"prompt": "", "options": ""}

    parts: list[Part] = [
        board.entry("prompt", "Question", 300),
        board.entry("options", "Options, one on each line. Leave empty for a written answer.", 1000, lines=4),
        Text("A * before an option marks it as right. Freeze the projector while you type that.", "quiet"),
    ]
    return Dialog(
        "Your own question", parts, [board.closer("Cancel"), board.closer("Send", send, primary=True)]
    )
