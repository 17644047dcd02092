"""Turns one seat's view of the cases into a scene: a case file, with what there is to decide laid on top."""

from dataclasses import replace

from toolkit.engine import Move
from toolkit.games.collection.board import art
from toolkit.games.collection.cases import dossier, judging, narration, reveal, wording
from toolkit.games.collection.cases.case import Case
from toolkit.games.collection.cases.rules import BACK_UP, CHECK, COLLECT, DECLINE, PLAN, CasesView, stopped_by
from toolkit.games.collection.labels import effect_label, text_of
from toolkit.games.definition import Draft, Names
from toolkit.scene import Button, Card, Cards, Group, Notice, Part, Scene, Text
from toolkit.text import number, tr, tr_plural

# The draft has the techniques that are picked, the one card that is chosen, and whether the cards are turned over.
PICKED, CHOSEN, TURNED = "picked", "chosen", "turned"
CONFIRM = "confirm"
# In beats. Where people play, bots move only after them, and there is then nothing new to read.
SHORT_PAUSE, READING_PAUSE = 0.2, 5.0


def screen(view: CasesView, draft: Draft, names: Names) -> Scene:
    if view.phase == "over":
        scene = _finish(view, names)
    elif reveal.is_showing(view, draft):
        scene = reveal.scene(view, draft, names)
    else:
        scene = replace(_open_case(view, draft, names), status=narration.status(view, len(view.cases)))
    is_fresh = view.phase != "check" and len(view.to_move) == view.game.seats
    return replace(
        scene,
        # The finish has a card for each case, which the log would only repeat.
        log=[] if view.phase == "over" else narration.log(view, names),
        art=art(),
        badges=[number(score) for score in view.scores],
        pause=READING_PAUSE if is_fresh else SHORT_PAUSE,
    )


def _open_case(view: CasesView, draft: Draft, names: Names) -> Scene:
    case = wording.worded(view.case)
    if view.seat is None:
        return _from_outside(view, case)
    if view.phase == "collect":
        scene = _collecting(view, case, draft, names[view.seat])
    elif view.phase == "check":
        scene = _checking(view, view.seat, case, draft, names)
    elif view.file.needs_backup:
        scene = _backing_up(view, view.seat, case, draft, names)
    else:
        scene = judging.scene(view, case, draft, names[view.seat])
    return (
        scene if view.moves else replace(scene, prompt=narration.waiting(view, names), stress="", actions=())
    )


def _briefing(case: Case) -> tuple[Group, Group]:
    return dossier.cover(case, Text(case.situation)), dossier.with_base_rates(case, dossier.hypotheses(case))


def _from_outside(view: CasesView, case: Case) -> Scene:
    prompts = {
        "collect": tr("Everyone is choosing sources."),
        "check": tr("Everyone is choosing a Reality Check."),
        "judge": tr("Everyone is weighing their reports."),
    }
    return Scene(prompt=prompts[view.phase], stage=dossier.folder(*_briefing(case)))


# Collect


def picked(view: CasesView, draft: Draft) -> tuple[str, ...]:
    return (*view.file.plan, *draft.get(PICKED, ()))


def plan_size(view: CasesView) -> int:
    return min(PLAN, len(view.file.hand))


def _collecting(view: CasesView, case: Case, draft: Draft, name: str) -> Scene:
    plan, is_turned = picked(view, draft), bool(draft.get(TURNED))
    cards = [
        _pickable(view, dossier.source(view, case, technique, is_turned), technique, position, draft)
        for position, technique in enumerate(view.file.hand, 1)
    ]
    send = Button(CONFIRM, tr("Send my plan"), primary=True, hotkey="p")
    if missing := plan_size(view) - len(plan):
        prompt = tr_plural(
            "{name}, choose {count} source that could tell these answers apart.",
            "{name}, choose {count} sources that could tell these answers apart.",
            missing,
            name=name,
        )
        why_not = tr_plural(
            "Choose {count} more source first.", "Choose {count} more sources first.", missing
        )
        send = replace(send, why_not=why_not)
    else:
        prompt = tr("{name}, send your plan, or press a source to drop it.", name=name)
        if view.moves:
            *before, last = [COLLECT[technique] for technique in draft[PICKED]]
            send = replace(send, before=before, move=last)
    advice = tr(
        "Some sources would say the same whatever happened. A rival can stop a whole discipline, so mix them."
    )
    hand = dossier.papers(Text(tr("Your sources"), "heading"), Cards(cards, "notes", tr("Your sources")))
    return Scene(
        prompt=prompt,
        stage=dossier.folder(*_briefing(case), hand),
        notice=Notice(tr("Plan your collection"), advice),
        actions=[_turn_over(is_turned), send],
    )


def _pickable(view: CasesView, card: Card, technique: str, position: int, draft: Draft) -> Card:
    """A pick beyond a full plan takes the place of the last one."""
    if technique in view.file.plan:
        return replace(card, selected=True)
    if not view.moves:
        return card
    own, room = draft.get(PICKED, ()), plan_size(view) - len(view.file.plan)
    after = (
        tuple(each for each in own if each != technique)
        if technique in own
        else (*own[: room - 1], technique)
    )
    return replace(card, sets={PICKED: after}, selected=technique in own, hotkey=str(position), pick="any")


def _turn_over(is_turned: bool) -> Button:
    label = tr("Back to this case") if is_turned else tr("What can each do?")
    return Button(TURNED, label, sets={TURNED: not is_turned}, hotkey="w")


# Check


def working_checks(view: CasesView) -> tuple[str, ...]:
    """Those in the hand that would stop something. The others are not offered."""
    assert view.seat is not None
    plan = view.plans[view.rival_of(view.seat)]
    return tuple(check for check in view.file.counters if stopped_by(view.game, check, plan))


def chosen_check(view: CasesView, draft: Draft) -> str:
    """A lone check is chosen already, so that one press plays it."""
    working = working_checks(view)
    is_lone = len(working) == 1 and bool(view.moves)
    return view.file.check or str(draft.get(CHOSEN, working[0] if is_lone else ""))


def _checking(view: CasesView, seat: int, case: Case, draft: Draft, names: Names) -> Scene:
    rival, working, chosen = view.rival_of(seat), working_checks(view), chosen_check(view, draft)
    plan = view.plans[rival]
    stopped = stopped_by(view.game, chosen, plan)
    sources = [dossier.source(view, case, technique) for technique in plan]
    sources = [
        replace(card, tone="bad") if each in stopped else card
        for each, card in zip(plan, sources, strict=True)
    ]
    checks = _one_of(view, [_counter(view, check, plan) for check in working], working, chosen)
    none_works = Text(tr("None of yours can stop these sources."))
    columns = [
        Group([Text(tr("{name}'s plan", name=names[rival]), "heading"), Cards(sources, "notes")]),
        Group(
            [
                Text(tr("Your Reality Checks"), "heading"),
                Cards(checks, "notes", tr("Your Reality Checks")) if checks else none_works,
            ]
        ),
    ]
    if chosen:
        notice = Notice(wording.called(view.game, chosen), text_of(view.game.card[chosen]))
    else:
        checker = names[view.checker_of(seat)]
        notice = Notice(tr("Reality Checks"), tr("Meanwhile, {name} is looking at your plan.", name=checker))
    people = {"name": names[seat], "rival": names[rival]}
    actions = [
        Button("decline", tr("Play none"), move=DECLINE, hotkey="s"),
        _confirm(view, tr("Play this check"), CHECK[chosen], tr("Choose a Reality Check first.")),
    ]
    if not working:
        prompt = tr("{name}, {rival}'s plan is safe from you this time.", **people)
        actions = [Button(CONFIRM, tr("On to my reports"), move=DECLINE, primary=True, hotkey="p")]
    elif len(working) == 1:
        prompt = tr("{name}, one of your checks works on {rival}'s plan. Play it?", **people)
    else:
        prompt = tr("{name}, which of {rival}'s sources is worth stopping?", **people)
    return Scene(
        prompt=prompt,
        stage=dossier.folder(*_briefing(case), dossier.papers(Group(columns, row=True))),
        notice=notice,
        actions=actions,
    )


def _counter(view: CasesView, check: str, plan: tuple[str, ...]) -> Card:
    stopped = narration.techniques(view, stopped_by(view.game, check, plan))
    return Card(
        f"check:{check}",
        wording.called(view.game, check),
        caption=effect_label(view.game.card[check]),
        text=tr("It stops {techniques}.", techniques=stopped),
    )


def _one_of(view: CasesView, cards: list[Card], ids: tuple[str, ...], chosen: str) -> list[Card]:
    cards = [replace(card, selected=each == chosen) for each, card in zip(ids, cards, strict=True)]
    if not view.moves:
        return cards
    return [
        replace(card, sets={CHOSEN: ids[at]}, hotkey=str(at + 1), pick="one") for at, card in enumerate(cards)
    ]


def _confirm(view: CasesView, label: str, move: Move, reminder: str) -> Button:
    return Button(
        CONFIRM, label, move=move, primary=True, hotkey="p", why_not="" if move in view.moves else reminder
    )


def _backing_up(view: CasesView, seat: int, case: Case, draft: Draft, names: Names) -> Scene:
    backups, chosen = view.file.backups, draft.get(CHOSEN, "")
    spare = [dossier.source(view, case, technique, bool(draft.get(TURNED))) for technique in backups]
    lost = narration.techniques(view, view.file.stopped)
    papers: list[Part] = [Cards(dossier.reports(view, case), "reports")] if view.seen else []
    heading = tr("Your backups")
    papers += [Text(heading, "heading"), Cards(_one_of(view, spare, backups, chosen), "notes", heading)]
    return Scene(
        prompt=tr("{name}, you lost {lost}. Choose one backup.", name=names[seat], lost=lost),
        stress=lost,
        stage=dossier.folder(*_briefing(case), dossier.papers(*papers)),
        notice=narration.setback(view, seat, names),
        actions=[_confirm(view, tr("Send my backup"), BACK_UP[chosen], tr("Choose a backup first."))],
    )


# The finish


def _finish(view: CasesView, names: Names) -> Scene:
    cards = []
    for position, closed in enumerate(view.reveals, 1):
        case = wording.worded(view.game.cases[closed.case])
        answer = case.hypotheses[closed.world.truth].text
        text = narration.solvers(closed, names)
        cards.append(Card(f"closed:{position}", case.title, caption=answer, text=text))
    return Scene(
        prompt=tr("The game is over."),
        stage=dossier.folder(dossier.papers(Cards(cards, "reports"))),
        notice=narration.honors(view, names),
    )
