"""A closed case on the screen: first what happened, and then what each source was worth.

A reveal stays on a screen until its person goes on, which is no move. So nobody misses one, or waits for a reader.
"""

from dataclasses import replace

from toolkit.games.collection.cases import board, dossier, narration, odds, points, wording
from toolkit.games.collection.cases.case import Case
from toolkit.games.collection.cases.rules import CLOSE, CasesView, Reveal
from toolkit.games.definition import Draft, Names
from toolkit.scene import Board, Button, Card, Cards, Part, Scene, Text
from toolkit.text import all_of, number, tr

# The key of the button that goes on, and the draft's key for the page that is open.
ONWARD, PAGE = "onward", "page"
ENDING, SOURCES, READ = "ending", "sources", "read"


def is_showing(view: CasesView, draft: Draft) -> bool:
    if not view.reveals or view.phase not in ("collect", "close"):
        return False
    return not view.file.plan and draft.get(PAGE) != READ


def scene(view: CasesView, draft: Draft, names: Names) -> Scene:
    reveal = view.reveals[-1]
    case = wording.worded(view.game.cases[reveal.case])
    if view.seat is not None and draft.get(PAGE) == SOURCES:
        shown = _sources(view, view.seat, case, names)
    else:
        shown = _ending(view, case, names)
    if view.seat is not None and not view.moves:
        shown = replace(shown, prompt=narration.waiting(view, names), stress="", actions=())
    return replace(shown, status=narration.status(view, len(view.reveals)))


def _ending(view: CasesView, case: Case, names: Names) -> Scene:
    reveal = view.reveals[-1]
    truth = case.hypotheses[reveal.world.truth]
    story = dossier.cover(
        case, Text(case.question, "heading"), Text(truth.text, "verdict"), Text(truth.epilogue)
    )
    prompt, stress = narration.headline(view, names)
    onward = Button(
        ONWARD, tr("See what each source was worth"), sets={PAGE: SOURCES}, primary=True, hotkey="n"
    )
    return Scene(
        prompt=prompt,
        stress=stress,
        stage=dossier.folder(story, dossier.papers(*_chances(view, case, names))),
        notice=narration.scoreboard(view, case, names),
        actions=[onward] if view.moves else [],
    )


def _chances(view: CasesView, case: Case, names: Names) -> list[Part]:
    reveal = view.reveals[-1]
    if view.seat is None:
        heading = tr("How sure each player was, and how sure their reports allowed")
        return [Text(heading, "heading"), _everyone(reveal, case, names)]
    judgment = reveal.judgment(case, view.seat)
    answer = case.hypotheses[judgment.hypothesis].text
    return [
        Text(tr("The exact chance of “{answer}”", answer=answer), "heading"),
        board.report_by_report(view.game, judgment),
        Text(narration.appraisal(view.game, judgment, reveal.is_right(view.seat))),
    ]


def _everyone(reveal: Reveal, case: Case, names: Names) -> Board:
    judgments = [reveal.judgment(case, seat) for seat in range(len(names))]
    rows = [board.Row(name, each.chance, each.word) for name, each in zip(names, judgments, strict=True)]
    told = all_of(
        tr(
            "{name} said “{word}” at {chance}",
            name=row.label,
            word=tr(row.word),
            chance=wording.chance(row.chance),
        )
        for row in rows
    )
    return board.said_and_exact(rows, tr("Each word beside the exact chance: {words}.", words=told))


def _sources(view: CasesView, seat: int, case: Case, names: Names) -> Scene:
    reveal = view.reveals[-1]
    file = reveal.files[seat]
    in_order = dict.fromkeys((*file.reporting, *file.stopped, *file.hand))
    cards = [_source(view, seat, case, technique) for technique in in_order]
    if view.phase == "close":
        onward = Button(ONWARD, tr("Final results"), move=CLOSE, primary=True, hotkey="n")
    else:
        label = tr("Open case {number}", number=number(len(view.cases)))
        onward = Button(ONWARD, label, sets={PAGE: READ}, primary=True, hotkey="n")
    return Scene(
        prompt=tr("{name}, here is what each source could tell.", name=names[seat]),
        stage=dossier.folder(dossier.papers(Cards(cards, "notes"))),
        notice=narration.receipt(view.game, case, reveal, seat),
        actions=[Button("back", tr("Back"), sets={PAGE: ENDING}, hotkey="b"), onward],
    )


def _source(view: CasesView, seat: int, case: Case, technique: str) -> Card:
    reveal, source = view.reveals[-1], case.source(technique)
    file = reveal.files[seat]
    card = replace(dossier.source(view, case, technique), byline=source.who, text=source.why)
    if technique in file.reporting and reveal.world.is_planted(case, technique):
        return replace(card, caption=tr("Its report was planted!"), tone="bad")
    is_key = technique in points.key_reports(case, reveal.world.seen(case, file.reporting))
    if source.repeats:
        origin = wording.source_name(view.game, case, source.repeats)
        caption = tr("Repeats {origin}", origin=origin)
        if is_key:
            caption = tr("Repeats a key report, from {origin}", origin=origin)
        return replace(card, caption=caption, tone="info" if technique in file.reporting else "")
    was_chosen = technique in (*file.plan, file.backup)
    if not odds.bears(source):
        if was_chosen:
            return replace(card, caption=tr("Chosen, but no help"), tone="bad")
        return replace(card, caption=tr("Not chosen, and no help"))
    if not was_chosen:
        return replace(card, caption=tr("Not chosen, but useful"))
    if technique in file.stopped:
        return replace(card, caption=tr("Useful, but stopped"), tone="good")
    return replace(card, caption=tr("A key report") if is_key else tr("Useful"), tone="good")
