"""Which plans were sound, and which hung on one discipline or on the edge of a range."""

from collections import Counter
from collections.abc import Iterator

from toolkit.engine import Match
from toolkit.engine.words import listed
from toolkit.games.box import Finding, Names, Review
from toolkit.games.collection.attempt import Attempt
from toolkit.games.collection.board import COLOURS
from toolkit.games.collection.cards import DISCIPLINES, HARDEST
from toolkit.games.collection.narration import plan_words, stopped
from toolkit.scene import Board
from toolkit.scene.board import chart, ticks

SOUND, NARROW, EDGE = "Sound plans", "Plans that hung on one discipline", "Plans on the edge of a range"
SOLVED, RESCUED, CONCEDED = "Solved as planned", "Solved by adapting", "Conceded"
NOTE = (
    "A plan is judged as it opened, whatever happened next. A fragile plan may have been the best that the hand "
    "allowed. A crisis that needs one technique is not counted as hanging on one discipline."
)


def review(match: Match, names: Names) -> Review:
    findings = list(_findings(match))
    charts = [_chart([f for f in findings if f.seat == seat], name) for seat, name in enumerate(names)]
    return Review((SOUND, NARROW, EDGE, SOLVED, RESCUED, CONCEDED), findings, charts, NOTE, turn="Attempt")


def _findings(match: Match) -> Iterator[Finding]:
    attempts: Counter[int] = Counter()
    # An attempt opens with the last of the techniques that it requires.
    openings = (
        at
        for at, (view, move) in enumerate(match.decisions())
        if view.phase == "open"
        and move.verb == "add"
        and len(view.attempt.techniques) + 1 == view.attempt.crisis.required
    )
    opened = None
    for event in match.view(None).events:
        if event.kind == "opened":
            attempts[event.seat] += 1
            opened = next(openings)
        if event.kind in ("opened", "solved", "conceded"):
            attempt: Attempt = event.what[0]
            for kind, good, text in (
                _plan(attempt) if event.kind == "opened" else [_outcome(attempt, event.kind)]
            ):
                details = {"attempt": attempt, "outcome": event.kind != "opened"}
                name = attempt.crisis.name
                yield Finding(
                    event.seat,
                    attempts[event.seat],
                    kind,
                    good,
                    (name,),
                    f"{stopped(name)} {text}",
                    details,
                    opened,
                )


def _plan(attempt: Attempt) -> list[tuple[str, bool | None, str]]:
    faults: list[tuple[str, bool | None, str]] = []
    disciplines = sorted({technique.discipline for technique in attempt.techniques})
    if len(disciplines) == 1 and len(attempt.techniques) > 1:
        faults.append(
            (NARROW, False, f"Every technique was {disciplines[0]}, so they shared the same blind spots.")
        )
    if edge := [t.name for t in attempt.techniques if t.high == attempt.difficulty < HARDEST]:
        knocked = f"so any raise would knock {'them' if edge[1:] else 'it'} out"
        faults.append((EDGE, False, f"{plan_words(edge)} reached only {attempt.difficulty}, {knocked}."))
    used = plan_words(f"{t.name} ({t.discipline})" for t in attempt.techniques)
    room = "with room for the difficulty to rise" if attempt.difficulty < HARDEST else "at the top difficulty"
    return faults or [(SOUND, True, f"{used}, {room}.")]


def _outcome(attempt: Attempt, kind: str) -> tuple[str, bool | None, str]:
    checks = listed(played.check.name for played in attempt.checks)
    met = f"It met {checks}." if checks else "It met no check."
    adapted = len(attempt.techniques) > attempt.crisis.required or any(p.cancelled_by for p in attempt.checks)
    return (CONCEDED if kind == "conceded" else RESCUED if adapted else SOLVED), None, met


def _chart(findings: list[Finding], name: str) -> Board:
    held, lost = dict.fromkeys(DISCIPLINES, 0), dict.fromkeys(DISCIPLINES, 0)
    for attempt in (finding.details["attempt"] for finding in findings if finding.details["outcome"]):
        for at, technique in enumerate(attempt.techniques):
            (held if at in attempt.counting() else lost)[technique.discipline] += 1
    edge = {"color": "#535e6e", "width": 1}
    marks = [
        {"color": [COLOURS[discipline] for discipline in DISCIPLINES], "line": edge},
        {
            "color": "#f1f0ec",
            "line": edge,
            "pattern": {"shape": "/", "fgcolor": "#a9a598", "bgcolor": "#f1f0ec"},
        },
    ]
    traces = [
        {"type": "bar", "x": list(range(len(DISCIPLINES))), "y": list(counts.values()), "marker": mark}
        for counts, mark in zip((held, lost), marks, strict=True)
    ]
    return Board(
        description=f"{name}'s techniques, by discipline. The striped ones were knocked out.",
        traces=traces,
        layout=chart(
            ticks(DISCIPLINES),
            {"dtick": 1, "rangemode": "nonnegative", "title": {"text": "Techniques played"}},
            barmode="stack",
        ),
    )
