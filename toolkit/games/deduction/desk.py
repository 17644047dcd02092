"""The analyst's desk: a competing-hypotheses matrix made from one seat's notes."""

from collections.abc import Iterable, Sequence

from toolkit.games.deduction.chances import chances, rules_out
from toolkit.games.deduction.rules import DeductionView
from toolkit.games.deduction.stakes import name_and_points
from toolkit.games.deduction.variants import DISCARD, HAND, UNUSED, Sighting, Variant, kind_of
from toolkit.games.definition import Draft
from toolkit.reasoning import likelihood
from toolkit.scene import Board, Button, Cell, Grid, Part, Text
from toolkit.scene.board import chart, ticks
from toolkit.scene.parts import Tone
from toolkit.text import all_of, one_of, percent, tr, tr_context, tr_later, tr_plural

# The ids of the marks, as saved games hold them.
SILENT, FITS, RULES_OUT = "", "fits", "rules out"
NEXT_MARK = {SILENT: FITS, FITS: RULES_OUT, RULES_OUT: SILENT}
MARK_LABELS = {SILENT: tr_later("not marked"), FITS: tr_later("fits"), RULES_OUT: tr_later("rules out")}
TONES: dict[str, Tone] = {SILENT: "", FITS: "good", RULES_OUT: "bad"}
SIGNS = {SILENT: "·", FITS: "✓", RULES_OUT: "✕"}
COLUMN_HEADINGS = {
    HAND: tr_later("{agency}, round {round}\nin the hand"),
    UNUSED: tr_later("{agency}, round {round}\nunused"),
    DISCARD: tr_later("{agency}, round {round}\ndiscarded"),
}
CLUE_NAMES = {
    HAND: tr_later("{agency}, round {round}, in the hand"),
    UNUSED: tr_later("{agency}, round {round}, unused"),
    DISCARD: tr_later("{agency}, round {round}, discarded"),
}

# The sightings of one kind that one look gave.
Clue = Sequence[Sighting]


def question(view: DeductionView, kind: str) -> str:
    """The name of that kind's tab."""
    return tr("Which {word}?", word=view.game.words.word(kind))


def evidence(notes: Iterable[Sighting], kind: str) -> list[Clue]:
    """Oldest first."""
    clues: dict[tuple[int, str], list[Sighting]] = {}
    for note in notes:
        if kind_of(note.card) == kind:
            clues.setdefault((note.round, note.by), []).append(note)
    return [clues[key] for key in sorted(clues)]


def mark(form: Variant, clue: Clue, card: str) -> str:
    for sighting in clue:
        if sighting.card == card:
            return RULES_OUT if rules_out(form, sighting) else FITS
    return SILENT


def note_key(clue: Clue, card: str) -> str:
    """Where the draft keeps a student's own mark."""
    return f"notes:{clue[0].round}:{clue[0].by}:{card}"


def crossed_out(view: DeductionView, card: str, draft: Draft) -> bool:
    """By the student's own marks, right or wrong."""
    return any(draft.get(note_key(clue, card)) == RULES_OUT for clue in evidence(view.notes, kind_of(card)))


def has_news_to_mark(view: DeductionView, kind: str, draft: Draft) -> bool:
    """Whether a clue has come in this round or the last, and has no mark yet."""

    def is_marked(clue: Clue) -> bool:
        return any(draft.get(note_key(clue, card)) for card in view.form.cards(kind))

    fresh = [clue for clue in evidence(view.notes, kind) if clue[0].heard >= view.round - 1]
    return view.game.desk == "blank" and not all(map(is_marked, fresh))


def desk(view: DeductionView, kind: str, draft: Draft) -> list[Part]:
    clues = evidence(view.notes, kind)
    return _blank(view, kind, clues, draft) if view.game.desk == "blank" else [_filled(view, kind, clues)]


def _origin(clue: Clue, messages: dict[str, str]) -> str:
    first = clue[0]
    return tr(messages[first.source], agency=tr(first.by), round=first.round)


def _filled(view: DeductionView, kind: str, clues: list[Clue]) -> Grid:
    words, cards = view.game.words, view.form.cards(kind)
    marks = {card: [mark(view.form, clue, card) for clue in clues] for card in cards}
    chance = chances(view.form, view.notes) if view.game.desk == "chances" else {}
    header = [tr("Hypothesis\n✓ fits, ✕ rules out"), *(_origin(clue, COLUMN_HEADINGS) for clue in clues)]
    if chance:
        header.append(tr("Chance, if the {adversary}\nchooses at random", adversary=words.adversary))
    elif not clues:
        header.append(tr("No evidence yet"))
    rows = []
    for card in sorted(cards, key=lambda card: (RULES_OUT in marks[card], -chance.get(card, 0))):
        row: list[str | Part] = [Cell(name_and_points(view.game, card), struck=RULES_OUT in marks[card])]
        row += [Cell(tr(MARK_LABELS[each]), TONES[each]) if each else SIGNS[SILENT] for each in marks[card]]
        if chance:
            row.append(meter(chance[card], worded=True))
        rows.append(row)
    return Grid(question(view, kind), header, rows, dense=True)


def meter(chance: float, worded: bool = False) -> Cell:
    text = percent(chance)
    if worded and chance:
        text = tr("{chance} {likelihood}", chance=text, likelihood=tr(likelihood(chance)))
    return Cell(text, bar=round(100 * chance))


def _blank(view: DeductionView, kind: str, clues: list[Clue], draft: Draft) -> list[Part]:
    """With the hypotheses across the top, since eight rows of buttons would not fit, and the newest clue first."""
    word = view.game.words.word(kind)
    names = list(map(view.game.words.name, view.form.cards(kind)))
    when = tr(
        "The {word} is chosen at the start of round {round}.",
        word=word,
        round=view.game.form.commit_round(kind),
    )
    if not clues:
        how = tr("Each clue will get a row here, for you to mark.")
        return [
            Text(tr("No clue about the {word} yet", word=word), "headline"),
            Text(tr("It could be any of {total}: {cards}.", total=len(names), cards=one_of(names))),
            Text(f"{when} {how}", "quiet"),
        ]
    header = [tr_plural("{count} clue, newest first", "{count} clues, newest first", len(clues)), *names]
    rows = [_row_to_mark(view, kind, clue, draft) for clue in reversed(clues)]
    how = tr("Press a square once for ✓ fits, and twice for ✕ rules out.")
    return [Grid(question(view, kind), header, rows, dense=True), Text(f"{when} {how}", "quiet")]


def _row_to_mark(view: DeductionView, kind: str, clue: Clue, draft: Draft) -> list[Part]:
    words, origin = view.game.words, _origin(clue, CLUE_NAMES)
    seen = all_of(words.name(sighting.card) for sighting in clue)
    row: list[Part] = [Cell(tr("{clue}: {cards}", clue=origin, cards=seen))]
    for card in view.form.cards(kind):
        key = note_key(clue, card)
        now = draft.get(key, SILENT)
        spoken = tr(
            "{card}, against {clue}: {mark}", card=words.name(card), clue=origin, mark=tr(MARK_LABELS[now])
        )
        # The tab is named too, or the desk would close on the first mark.
        sets = {key: NEXT_MARK[now], "desk": kind}
        row.append(Button(key, SIGNS[now], sets=sets, tone=TONES[now], spoken=spoken))
    return row


def by_round(form: Variant, notes: Sequence[Sighting], rounds: int) -> list[dict[str, float]]:
    """The chances before round 1, and after each round."""
    return [chances(form, [note for note in notes if note.heard <= done]) for done in range(rounds + 1)]


def round_names(form: Variant) -> list[str]:
    """For the axis of a chart of `by_round`."""
    return [tr_context("before the first round", "Start"), *map(str, range(1, form.rounds + 1))]


def belief(view: DeductionView, kind: str) -> Board:
    """Shaded squares, since the lines of equally likely cards would lie on top of each other."""
    words, history = view.game.words, by_round(view.form, view.notes, view.round)
    cards = sorted(view.form.cards(kind), key=lambda card: [-chance[card] for chance in reversed(history)])
    rows = [[chance[card] for chance in history] for card in cards]
    trace = {
        "type": "heatmap",
        "z": rows,
        "text": [[percent(chance) if chance else "✕" for chance in row] for row in rows],
        "texttemplate": "%{text}",
        "textfont": {"size": 13},
        "colorscale": [[0, "#f1f0ec"], [0.05, "#e9f1fb"], [0.3, "#9cc2ec"], [0.6, "#1f5fa8"], [1, "#123a68"]],
        **{"zmin": 0, "zmax": 1, "xgap": 3, "ygap": 3, "showscale": False},
    }
    bare = {"showgrid": False, "ticks": ""}
    across = ticks(round_names(view.game.form)) | bare | {"side": "top", "tickangle": 0}
    down = ticks([f"{words.name(card)} " for card in cards], downward=True) | bare
    changes = (
        tr(
            "{card} went from {before} to {now}.",
            card=words.name(card),
            before=percent(row[0]),
            now=percent(row[-1]),
        )
        for card, row in zip(cards, rows, strict=True)
    )
    description = " ".join([tr("Chances by round."), *changes])
    return Board(description=description, traces=[trace], layout=chart(across, down), key="belief")
