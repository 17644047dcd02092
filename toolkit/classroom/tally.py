"""What a class's games and answers come to, from a room or from saved files."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from toolkit.classroom import hosting, journal
from toolkit.classroom.marked import Marked, copies, mark
from toolkit.classroom.room import Room
from toolkit.engine import Match, ToolkitError
from toolkit.engine.words import counted
from toolkit.games import box_for
from toolkit.games.box import Summary
from toolkit.publish import handins
from toolkit.publish.handins import HandIn, Unread
from toolkit.publish.marks import SCORES, Marks
from toolkit.table.saves import load_bytes

HEAD = ("Pupil", "Games", "Judged", "Sound", "Reasoning %", "Game hints")
QUIZ_HEAD = ("Questions right first time", "Questions right in the end")
SCORE = (
    "The reasoning score is the share of a pupil's judged decisions that were sound. Winning, speed and luck do not "
    "count, nor does anything that a bot did in the pupil's seat. With under ten decisions it says little."
)
USUAL_METHOD = "It counts what the game's review marks as right or wrong."
TICKET_QUESTIONS = 4


class Tally:
    """`left_out` has each file or game that is not counted, with the reason."""

    def __init__(
        self,
        title: str,
        games: Sequence[Marked],
        pupils: Iterable[str] = (),
        answers: Sequence[HandIn] = (),
        left_out: Sequence[Unread] = (),
    ) -> None:
        self.title, self._games, self.left_out = title, games, list(left_out)
        self._marks = Marks(answers)
        self._pupils = sorted({*pupils, *(p for game in games for p in game.pupils)}, key=str.casefold)

    @property
    def questions(self) -> list[list[Any]]:
        return self._marks.questions()

    @property
    def extent(self) -> str:
        return f"{counted(len(self._pupils), 'pupil')}, {counted(len(self._games), 'game')}"

    @cached_property
    def summaries(self) -> list[tuple[str, Summary]]:
        """One for each game, and within a game for each map or deck."""
        groups: dict[str, list[Marked]] = {}
        for marked in self._games:
            groups.setdefault(json.dumps([marked.game.title, marked.game.facts]), []).append(marked)
        found = []
        for group in groups.values():
            game, findings = group[0].game, [each.finding for marked in group for each in marked.judged]
            if findings and (marking := box_for(game).marking):
                summary = marking.summary(game, findings)
                found.append(
                    (f"{summary.heading}, in {counted(len(group), 'game')} of {game.title}", summary)
                )
        return found

    @property
    def tickets(self) -> list[tuple[str, str]]:
        ranked = sorted(
            ((at, t) for _, s in self.summaries for at, t in enumerate(s.tickets)), key=lambda t: t[0]
        )
        return list(dict.fromkeys(ticket for _, ticket in ranked))[:TICKET_QUESTIONS]

    @property
    def methods(self) -> list[str]:
        markings = {marked.game.title: box_for(marked.game).marking for marked in self._games}
        return [SCORE, *(f"{title}: {m.method if m else USUAL_METHOD}" for title, m in markings.items())]

    @cached_property
    def scores(self) -> list[list[Any]]:
        credits = Counter((each.pupil, each.credit) for game in self._games for each in game.judged)
        games = Counter(pupil for game in self._games for pupil in game.pupils)
        hints = Counter(pupil for game in self._games for pupil in game.hints)
        quiz = {each.pupil: self._marks.scores(each)[1:3] for each in self._marks.hand_ins}
        keyed = any(self._marks.marked.values())
        rows: list[list[Any]] = [[*HEAD, *QUIZ_HEAD * keyed]]
        for pupil in self._pupils:
            sound, judged = credits[pupil, True], credits[pupil, True] + credits[pupil, False]
            score = round(100 * sound / judged) if judged else None
            rows.append(
                [pupil, games[pupil], judged, sound, score, hints[pupil], *quiz.get(pupil, [0, 0]) * keyed]
            )
        return rows

    @property
    def decisions(self) -> list[list[Any]]:
        return [["Pupil", "Game", "Title", "Turn", "Kind", "Sound", "What happened"]] + [
            [pupil, number, marked.game.title, finding.turn, finding.kind, credit, finding.text]
            for number, marked in enumerate(self._games, 1)
            for pupil, finding, credit in marked.judged
        ]

    @cached_property
    def answers(self) -> list[list[Any]]:
        table = self._marks.table() if self._marks.marked else []
        return [[row[0], *row[len(SCORES) : -2]] for row in table]


def of_room(room: Room) -> Tally:
    """A game that is still being played is left out, since its review would show hidden cards."""
    with room.lock:
        names = {key: f"{p.listed} ({p.name})" if p.listed else p.name for key, p in room.pupils.items()}
        finished = [match for match in room.matches() if match.result]
        playing = [Unread(f"Table {table.number}", "It is still playing.") for table in room.playing()]
        absent = [Unread(counted(len(room.not_joined()), "pupil"), "On the class list, but never joined.")]
        answers = [
            HandIn(
                "",
                "",
                name,
                {number: dict(vars(room.quiz.response(number, key))) for number in room.quiz.asks},
            )
            for key, name in names.items()
        ]
        left_out = playing + absent * bool(room.not_joined())
    games = [mark(match, names) for match in finished]
    return Tally(f"{room.settings.name}: class report", games, names.values(), answers, left_out)


def of_files(files: Sequence[tuple[str, bytes]]) -> Tally:
    """Saved games, loose or zipped, or one room. A game that was not finished counts as far as it went."""
    if len(files) == 1 and journal.FORMAT.encode() in files[0][1][:200].replace(b"\0", b""):
        return of_room(hosting.read_room(*files[0]))
    saves: list[tuple[str, Match]] = []
    left_out = []
    for name, content in handins.unpacked(files):
        try:
            if isinstance(content, str):
                raise ToolkitError(content)
            if journal.FORMAT.encode() in content[:200]:
                raise ToolkitError("It is a whole room. Open it by itself.")
            saves.append((name, load_bytes(content, "it")))
        except ToolkitError as error:
            left_out.append(Unread(name, str(error)))
    games = []
    for name, match, whole in copies(saves):
        match.finish()
        if whole:
            left_out.append(Unread(name, f"The same game is in {whole}."))
        elif (marked := mark(match, file=name)).pupils:
            games.append(marked)
        else:
            left_out.append(Unread(name, "No person played in it."))
    return Tally("Class report", games, left_out=left_out)
