"""The screen on which a player weighs their reports and makes a judgment."""

from dataclasses import replace

from toolkit.games.collection.cases import dossier, matrix, wording
from toolkit.games.collection.cases.case import Case
from toolkit.games.collection.cases.points import STAKES
from toolkit.games.collection.cases.rules import CITE, NAME, SAY, CasesView, File
from toolkit.games.collection.cases.traps import BAND
from toolkit.games.definition import Draft
from toolkit.scene import Button, Card, Cards, Notice, Part, Scene, Text, TextBox
from toolkit.text import number, tr

# The draft has the three parts of the judgment, and whether the matrix is open.
CITED, NAMED, WORD, MATRIX = "cited", "named", "word", "matrix"
LOCK = "lock"
LONGEST_SENTENCE = 200


def sentence_key(case_number: int) -> str:
    """The table saves a draft's key that starts like this."""
    return f"notes:judgment:{case_number}"


def drafted(view: CasesView, draft: Draft) -> File:
    """The file as it would be locked in. A bot that stood in may have settled a part of it already."""
    file = view.file
    return file._replace(
        hypothesis=draft.get(NAMED) if file.hypothesis is None else file.hypothesis,
        word=file.word or draft.get(WORD, ""),
        cited=file.cited or draft.get(CITED, ""),
    )


def scene(view: CasesView, case: Case, draft: Draft, name: str) -> Scene:
    file, count = drafted(view, draft), len(view.seen)
    hypotheses = [
        _option(card, NAMED, at, file.hypothesis, is_open=view.file.hypothesis is None)
        for at, card in enumerate(dossier.hypotheses(case))
    ]
    reports = [
        _option(card, CITED, technique, file.cited, is_open=bool(view.moves))
        for card, technique in zip(dossier.reports(view, case), file.reporting, strict=True)
    ]
    nothing = Text(tr("No report got through. The base rates are all that you have."))
    papers = dossier.papers(
        Cards(reports, "reports", tr("Which report matters most?")) if reports else nothing
    )
    if draft.get(MATRIX):
        notice = matrix.reading(case, count, draft)
        answers = dossier.question(case, matrix.grid(case, count, draft, hypotheses))
    else:
        notice = Notice(tr("The situation"), case.situation)
        answers = dossier.with_base_rates(case, hypotheses)
    return Scene(
        prompt=_prompt(file, name),
        stage=dossier.folder(dossier.tab(case), papers, answers),
        notice=notice,
        hand=[_option(_word(word), WORD, word, file.word, is_open=not view.file.word) for word in STAKES],
        question=tr("{name}, how likely is that answer?", name=name),
        actions=_actions(view, case, file, draft) if view.moves else [],
    )


def _option(card: Card, key: str, value: object, chosen: object, is_open: bool) -> Card:
    return replace(card, sets={key: value} if is_open else {}, selected=value == chosen, pick="one")


def _word(word: str) -> Card:
    stake = STAKES[word]
    stakes = tr("{right} if right, {wrong} if not", right=number(stake.right), wrong=number(stake.wrong))
    return Card(f"word:{word}", tr(BAND[word].heading), caption=wording.band(word), text=stakes)


def _prompt(file: File, name: str) -> str:
    if file.reporting and not file.cited:
        return tr("{name}, read your reports. Press the one that matters most.", name=name)
    if file.hypothesis is None:
        return tr("{name}, press the answer that is now the likeliest.", name=name)
    if not file.word:
        return tr("{name}, how likely is that answer?", name=name)
    return tr("{name}, add your reason if you like, and lock it in.", name=name)


def _actions(view: CasesView, case: Case, file: File, draft: Draft) -> list[Part]:
    key, is_open = sentence_key(len(view.cases)), bool(draft.get(MATRIX))
    reason = TextBox(
        key, tr("Because…"), value=draft.get(key, ""), limit=LONGEST_SENTENCE, question=case.question
    )
    actions: list[Part] = [reason]
    if view.seen:
        actions.append(Button(MATRIX, tr("Matrix"), sets={MATRIX: not is_open}, selected=is_open, hotkey="m"))
    return [*actions, _lock(view, file)]


def _lock(view: CasesView, file: File) -> Button:
    lock = Button(LOCK, tr("Lock it in"), primary=True, hotkey="p")
    if file.reporting and not file.cited:
        return replace(lock, why_not=tr("Press the report that matters most first."))
    if file.hypothesis is None:
        return replace(lock, why_not=tr("Press an answer first."))
    if not file.word:
        return replace(lock, why_not=tr("Say how likely your answer is first."))
    moves = [NAME[file.hypothesis], SAY[file.word], *([CITE[file.cited]] if file.cited else [])]
    made = (view.file.hypothesis is not None) + bool(view.file.word)
    *before, last = moves[made:]
    return replace(lock, before=before, move=last)
