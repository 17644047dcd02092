"""The table as everyone sees it: the schedule, the targets with their guards, and the piles."""

import json
import textwrap
from functools import cache
from typing import Any

from toolkit.games.deduction.rules import BRIEFINGS, DeductionView
from toolkit.games.deduction.stakes import name_and_points
from toolkit.games.deduction.theme import DATA
from toolkit.games.deduction.turn import can
from toolkit.games.deduction.variants import ATTACK, DECOY, DISCARD, FBI, GROUP, TARGET
from toolkit.scene import Asset, Board
from toolkit.scene.board import INK, box, canvas, labels, lines, plain, shape
from toolkit.text import all_of, tr, tr_context, tr_plural

WIDTH, HEIGHT = 720, 320
COLORS = {GROUP: "#1f5fa8", ATTACK: "#6b4bb8", TARGET: "#1f7a55", DISCARD: "#535e6e"}
NIGHT, DUSK, GOLD = "#14213d", "#2a3b63", "#ffd666"
# What surrounds each kind's symbol, and where the symbol then sits.
FRAMES = {
    GROUP: ("", "translate(8 8) scale(.84)"),
    ATTACK: ("M50 1 95 25V75L50 99 5 75V25Z", "translate(24 24) scale(.52)"),
    TARGET: ("M50 0 100 28H90V90H100V100H0V90H10V28H0Z", "translate(24 33) scale(.52)"),
}
BUILDING = [
    (-36, 0),
    (36, 0),
    (36, 7),
    (30, 7),
    (30, 42),
    (36, 42),
    (0, 62),
    (-36, 42),
    (-30, 42),
    (-30, 7),
    (-36, 7),
]
SHIELD = [(0, 4), (13, 12), (17, 24), (17, 38), (0, 44), (-17, 38), (-17, 24), (-13, 12)]
Traces = list[dict[str, Any]]


@cache
def art() -> Asset:
    paper = {"d": "M-3 -3H103V103H-3Z", "fill": "#fff"}
    blank = {
        "d": "M22 6H78V94H22Z",
        "fill": "none",
        "stroke": "#535e6e",
        "stroke-width": 6,
        "stroke-dasharray": "12 8",
    }
    pictures: dict[str, list[Any]] = {f"{DECOY}-{kind}": [paper, blank] for kind in FRAMES}
    for kind, (frame, place) in FRAMES.items():
        for number, symbol in enumerate(json.loads((DATA / "symbols.json").read_bytes()), 1):
            inside = {"d": symbol, "fill": "#fff" if frame else COLORS[kind], "transform": place}
            pictures[f"{kind}-{number}"] = [paper, {"d": frame or "M0 0", "fill": COLORS[kind]}, inside]
    return Asset(pictures)


def table(view: DeductionView, picked: str) -> Board:
    """`picked` is the pile that is chosen."""
    stacks, spots = _piles(view, picked)
    return Board(
        description=_description(view),
        traces=[*_schedule(view), *_targets(view), *stacks],
        layout=canvas((0, WIDTH), (0, HEIGHT), NIGHT),
        picks="pile" if can(view, "take") or can(view, "collect") else "",
        spots=spots,
        tips={pile: view.game.words.pile(pile) for pile in view.form.piles},
        size=(WIDTH, HEIGHT),
    )


def _description(view: DeductionView) -> str:
    guarded = all_of(map(view.game.words.name, view.guards))
    piles = all_of(_pile_contents(view, pile, size) for pile, size in view.piles)
    sentences = [
        tr("Round {round}.", round=view.round),
        tr("Guarded: {cards}.", cards=guarded) if guarded else tr("Guarded: nothing."),
        tr("Piles: {piles}.", piles=piles) if piles else tr("Piles: all empty."),
    ]
    if view.game.stakes:
        targets = all_of(name_and_points(view.game, card) for card in view.form.cards(TARGET))
        sentences.append(tr("Stakes: {cards}.", cards=targets))
    rounds = (f"{_round_title(view, at)}: {step}" for at, (step, _) in enumerate(_steps(view), 1))
    return " ".join([*sentences, tr("Schedule: {rounds}.", rounds="; ".join(rounds))])


def _pile_contents(view: DeductionView, pile: str, size: int) -> str:
    if pile == DISCARD:
        return tr_plural("{count} card in the discards", "{count} cards in the discards", size)
    words = view.game.words.plural(pile)
    return tr_plural(
        "{count} card in the unused {words}", "{count} cards in the unused {words}", size, words=words
    )


def _steps(view: DeductionView) -> list[tuple[str, str]]:
    """What the adversary does in each round, in full and for a small screen."""
    form, words = view.game.form, view.game.words
    steps = []
    for step in form.steps:
        if step == DISCARD:
            discard = tr_context("what to do in a round", "Discard")
            steps.append((discard, discard))
        else:
            steps.append((tr("Pick {word}", word=words.word(step)), words.word(step)))
    if form.may_change:
        steps.append((tr("Keep or change"), tr_context("short for “Keep or change”", "change")))
    return steps


def _has_briefing(view: DeductionView, number: int) -> bool:
    return view.game.has_briefings and number in BRIEFINGS


def _round_title(view: DeductionView, number: int) -> str:
    if _has_briefing(view, number):
        return tr("Round {round} + briefing", round=number)
    return tr("Round {round}", round=number)


def _schedule(view: DeductionView) -> Traces:
    steps = _steps(view)
    width, traces = (WIDTH - 16) / len(steps), []
    for number, (step, short_step) in enumerate(steps, 1):
        left = 8 + (number - 1) * width
        title = (
            tr("{round} + briefing", round=number)
            if _has_briefing(view, number)
            else _round_title(view, number)
        )
        if number == view.round:
            fill, ink = GOLD, INK
        else:
            fill, ink = DUSK if number < view.round else NIGHT, "#fff"
        traces.append(shape(box(left + 2, 270, left + width - 2, 312), fill, "#6f82ad"))
        for text, short, y, size in ((title, str(number), 301, 10.5), (step, short_step, 283, 13)):
            label = labels([(text, left + width / 2, y)], size=size, color=ink)
            traces.append(label | {"short": [plain(short)]})
    return traces


def _targets(view: DeductionView) -> Traces:
    cards, words = view.form.cards(TARGET), view.game.words
    traces = [lines([[(10, 178), (WIDTH - 10, 178)]], color="#6f82ad", width=2)]
    names = []
    for at, card in enumerate(cards):
        x, guarded = 8 + (WIDTH - 16) * (at + 0.5) / len(cards), card in view.guards
        traces.append(shape([(x + dx, 179 + dy) for dx, dy in BUILDING], "#f4efdf" if guarded else "#9fb0d3"))
        traces.append(
            lines([[(x + dx, 189), (x + dx, 217)] for dx in (-18, -6, 6, 18)], color=NIGHT, width=3)
        )
        if guarded:
            traces.append(shape([(x + dx, 179 + dy) for dx, dy in SHIELD], "#1f5fa8", GOLD, 2))
            traces.append(labels([(tr(FBI), x, 205)], size=12, color="#fff", weight="bold"))
        if view.game.stakes:
            traces += _price_tag(view.game.worth[card], x + 28, 230)
        if card in view.plan:
            traces.append(labels([(tr("▼ your plan"), x, 254)], size=12, color=GOLD))
        names.append((textwrap.fill(words.name(card), 9, break_long_words=False), x, 172))
    return [*traces, labels(names, size=13, color="#fff") | {"textposition": "bottom center"}]


def _price_tag(worth: int, x: float, y: float) -> Traces:
    return [
        shape(box(x - 12, y - 13, x + 12, y + 13), GOLD, NIGHT, 2),
        labels([(str(worth), x, y)], size=16, color=INK, weight="bold"),
    ]


def _piles(view: DeductionView, picked: str) -> tuple[Traces, list[tuple[str, float, float]]]:
    words, sizes, form = view.game.words, dict(view.piles), view.form
    traces, spots = [], []
    for at, pile in enumerate(form.piles):
        x, size = 56.0 + 96 * at, sizes.get(pile, 0)
        traces += _stack(x, size, COLORS[pile], str(size), picked=pile == picked)
        name = textwrap.fill(words.pile(pile), 9, break_long_words=False)
        traces.append(labels([(name, x, 24)], size=12, color="#fff"))
        spots.append((pile, x, 80.0))
    for at, kind in enumerate(reversed(form.kinds)):
        x = WIDTH - 52 - 84 * at
        size, face = (1, "?") if view.step > form.commit_step(kind) else (0, "")
        traces += _stack(x, size, "#b0400f", face, picked=False)
        traces.append(labels([(tr("Secret\n{word}", word=words.word(kind)), x, 24)], size=12, color=GOLD))
    return traces, spots


def _stack(x: float, size: int, color: str, text: str, picked: bool) -> Traces:
    def card(lift: int) -> list[tuple[float, float]]:
        return box(x - 25 + lift, 46 + lift, x + 21 + lift, 110 + lift)

    traces = [shape(card(2 * n), color, GOLD if picked else "#fff", 3 if picked else 1) for n in range(size)]
    empty = lines([[*card(0), card(0)[0]]], color="#6f82ad", width=1, dash="dash")
    lift = 2 * max(size - 1, 0)
    # Plotly removes an empty label's node, and then leaves blank whatever label next takes its place.
    label = [labels([(text, x - 2 + lift, 78 + lift)], size=22, color="#fff")] if text else []
    return [*(traces or [empty]), *label]
