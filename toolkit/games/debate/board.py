"""The poll columns, the candidates' figures and the die."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from toolkit.games.debate.cards import Audience, figures
from toolkit.games.debate.labels import die_color, translated
from toolkit.games.debate.rules import GOAL, DebateView
from toolkit.games.definition import Names
from toolkit.scene import Asset, Board
from toolkit.scene.board import box, canvas, dots, labels, lines, shape
from toolkit.scene.frame import MARKS
from toolkit.text import all_of, number, tr

NIGHT, BEAM, TRACK, PALE, GOLD = "#14213d", "#ffffff1c", "#22335a", "#c3cfe4", "#ffd666"
WIDTH, HEIGHT = 300, 340
FLOOR, PER_POINT, HEADING = 36, 3.7, HEIGHT - 32
# The color of each die, and of its pips.
DICE = {"blue": ("#2f7fe0", "#fff"), "red": ("#d8402f", "#fff"), "white": ("#fff", NIGHT)}
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0)]


@cache
def art() -> Asset:
    def path(points: list[list[int]]) -> str:
        return "M" + " ".join(f"{x} {100 - y}" for x, y in points) + "Z"

    return Asset(
        {
            name: [
                {"d": path(part["points"]), "fill": part["fill"], "stroke": "#39425a"}
                for part in figure["shapes"]
            ]
            for name, figure in figures().items()
        }
    )


def polls(view: DebateView, names: Names, lit: Sequence[int]) -> Board:
    """The `lit` seats stand in a spotlight."""
    seats = len(names)
    pitch = (WIDTH - 34) / seats
    centers = [28 + pitch * (seat + 0.5) for seat in range(seats)]
    half, levels = min(pitch * 0.36, 24), range(0, GOAL + 1, 10)
    traces = [
        shape([(x - 5, HEIGHT - 62), (x + 5, HEIGHT - 62), (x + pitch / 2, 2), (x - pitch / 2, 2)], BEAM)
        for x in (centers[seat] for seat in lit)
    ]
    traces += [
        lines(
            [[(26, FLOOR + at * PER_POINT), (WIDTH - 4, FLOOR + at * PER_POINT)] for at in levels],
            color=TRACK,
        ),
        labels([(number(at), 14, FLOOR + at * PER_POINT) for at in levels], size=11, color=PALE),
    ]
    for x, poll, name in zip(centers, view.polls, view.figures, strict=True):
        top = FLOOR + poll * PER_POINT
        color = figures()[name]["color"] if name else PALE
        traces.append(shape(box(x - half, FLOOR - 4, x + half, top), color))
        if name:
            traces += figure_traces(name, x, top + 1, min(pitch * 1.1, 50))
    short = [shortened(name, int(pitch / 6.8)) for name in names]
    traces += [
        labels(
            [(f"{MARKS[s]} {number(view.polls[s])}", x, 23) for s, x in enumerate(centers)],
            size=12,
            color="#fff",
            weight="bold",
        ),
        labels([(short[s], x, 9) for s, x in enumerate(centers)], size=11, color=PALE),
        *_heading(view, names),
    ]
    layout = canvas((0, WIDTH), (0, HEIGHT), NIGHT)
    return Board(description=_description(view, names), traces=traces, layout=layout, size=(WIDTH, HEIGHT))


def _description(view: DebateView, names: Names) -> str:
    standings = all_of(f"{name} {number(poll)}" for name, poll in zip(names, view.polls, strict=True))
    said = tr("Polls: {standings}.", standings=standings)
    if view.result or view.audience is None:
        return said
    roll = tr(
        "The {color} die shows {face}: {audience}.",
        color=die_color(view.audience.die),
        face=number(view.audience.face),
        audience=translated(view.audience).name,
    )
    return f"{said} {roll}"


def shortened(name: str, letters: int) -> str:
    """The end of "Novice B" is what tells it from the others."""
    first, _, last = name.rpartition(" ")
    if len(name) <= letters:
        return name
    if first and len(last) <= 2:
        return f"{first[: letters - 2 - len(last)]}… {last}"
    return name[: letters - 1].rstrip() + "…"


def figure_traces(name: str, x: float, y: float, size: float) -> list[dict[str, Any]]:
    """Neighboring shapes of one color share a trace."""
    traces: list[dict[str, Any]] = []
    for part in figures()[name]["shapes"]:
        points = [
            (round(x + (px - 50) * size / 100, 1), round(y + py * size / 100, 1)) for px, py in part["points"]
        ]
        trace = shape(points, part["fill"], "#8fa0c0", 0.4)
        if traces and traces[-1]["fillcolor"] == part["fill"]:
            for axis in "xy":
                traces[-1][axis] += trace[axis]
        else:
            traces.append(trace)
    return traces


def _heading(view: DebateView, names: Names) -> list[dict[str, Any]]:
    if view.result:
        winner, *others = view.result.winners
        text = tr("★ A shared win") if others else tr("★ {name} wins", name=shortened(names[winner], 16))
        return [labels([(text, WIDTH / 2, HEADING)], size=20, color=GOLD, weight="bold")]
    if view.audience:
        return _die(view.audience)
    return [labels([(tr("THE POLLS"), WIDTH / 2, HEADING)], size=15, color=GOLD, weight="bold")]


def _die(audience: Audience) -> list[dict[str, Any]]:
    x, y = 36, HEADING
    color, ink = DICE[audience.die]
    pairs, is_odd = divmod(audience.face, 2)
    pips = _CORNERS[: 2 * pairs]
    if is_odd:
        pips.append((0, 0))
    corners = [(-16, -20), (16, -20), (20, -16), (20, 16), (16, 20), (-16, 20), (-20, 16), (-20, -16)]
    name = labels([(translated(audience).name, x + 30, y + 7)], size=16, color=GOLD, weight="bold")
    rolled = tr("{color} die, {face}", color=die_color(audience.die), face=number(audience.face))
    roll = labels([(rolled, x + 30, y - 11)], size=12, color=PALE)
    return [
        shape([(x + dx, y + dy) for dx, dy in corners], color),
        dots([(x + 10.5 * dx, y + 10.5 * dy) for dx, dy in pips], size=7.5, color=ink),
        *(text | {"textposition": "middle right"} for text in (name, roll)),
    ]
