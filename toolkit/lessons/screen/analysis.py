"""A lesson's look at the games that were just played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from toolkit.engine import Game, Match
from toolkit.games import definition_of
from toolkit.lab.simulation import play_out
from toolkit.lessons import built_in
from toolkit.lessons.lesson import Step
from toolkit.scene import Part, Text
from toolkit.scene.board import bars
from toolkit.table.sitting import Sitting
from toolkit.text import current_language, tr, tr_plural

# One game's review, with a row for each thing that a player did.
Rows = list[dict[str, Any]]
SAMPLE_SEED = 1
MOST_MISTAKES, MOST_SUCCESSES = 5, 3


def own_analysis(step: Step, game: Game, games: Sequence[Rows], student: str = "") -> list[Part]:
    """Of a student's finished games, or of a labeled sample until there is one."""
    rows = [row for game_rows in games for row in game_rows] if games else _sample(game, current_language())
    parts = analyzed(step, game, rows, student)
    return parts if step.question else [Text(heading(len(games), rows, step.everyone), "heading"), *parts]


def heading(games: int, rows: Rows, everyone: bool) -> str:
    if not games:
        return tr("Sample: a game between bots. Yours will appear here when you finish one.")
    if everyone or not rows or any(row["person"] for row in rows):
        return tr_plural("Your game", "Your {count} games", games)
    return tr_plural(
        "Your game. Only the bots' moves could be judged, so these are theirs.",
        "Your {count} games. Only the bots' moves could be judged, so these are theirs.",
        games,
    )


def rows_to_analyze(rows: Rows, everyone: bool) -> Rows:
    """The people's moves are the ones to learn from, unless bots played alone."""
    return rows if everyone else [row for row in rows if row["person"]] or rows


def analyzed(step: Step, game: Game, rows: Rows, student: str = "") -> list[Part]:
    """`student` is the name of the one whose device it is for."""
    rows = rows_to_analyze(rows, step.everyone)
    analysis = built_in.function_named("analysis", step.analysis) if step.analysis else overview
    try:
        shown = list(analysis(rows, game))
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        # A teacher's lesson may pair an analysis with a game, a map, or a deck that it was not written for.
        shown = list(_general_summary(rows, game, student))
    else:
        if {row["person"] for row in rows} == {True, False}:
            shown.append(Text(tr("This step looks at every player's moves, including the bots'."), "quiet"))
    return [Text(each) if isinstance(each, str) else each for each in shown]


def _general_summary(rows: Rows, game: Game, student: str) -> Iterator[str | Part]:
    if people := [row for row in rows if row["person"]]:
        yield tr("This step's analysis does not fit the game, so here is a general summary.")
        yield from overview([row for row in people if student in ("", row["player"])], game)
    else:
        yield tr(
            "This step's analysis does not fit the game, so here is a general summary of the bots' moves."
        )
        yield from overview(rows, game)


def overview(rows: Rows, game: Game) -> Iterator[str | Part]:
    """It suits any game."""
    counts = Counter(row["label"] for row in rows)
    if not counts:
        yield tr("The game ended before there was anything to count. Play again.")
        return
    yield bars(
        dict(counts.most_common()), "; ".join(f"{label}: {count}" for label, count in counts.most_common())
    )
    mistakes, successes = _examples(rows, good=False), _examples(rows, good=True)
    for text in list(mistakes.values())[:MOST_MISTAKES]:
        yield tr("Worth a second look: {text}", text=text)
    for text in [text for subject, text in successes.items() if subject not in mistakes][:MOST_SUCCESSES]:
        yield tr("Went well: {text}", text=text)


def _examples(rows: Rows, good: bool) -> dict[object, str]:
    """One for each subject, so that a question is told once however many answered it."""
    subjects = {row["text"]: row["subject"] or row["text"] for row in rows if row["good"] is good}
    return {subject: text for text, subject in subjects.items()}


def sample_rows(game: Game, seed: int = SAMPLE_SEED) -> Rows:
    bots = definition_of(game).bot_names()[:1] * game.seats
    return Sitting(play_out(Match(game, seed), bots, seed), bots).review_rows()


@lru_cache(maxsize=8)
def _sample(game: Game, language: str) -> Rows:
    return sample_rows(game)
