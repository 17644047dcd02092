"""The words on the board, for a laptop and for a phone, and its description for those who cannot see it."""

from typing import Any

from toolkit.games.definition import Names
from toolkit.games.kingdoms import board_phone
from toolkit.games.kingdoms.board_layout import (
    CROWN,
    FRONT,
    HEAD,
    HEIGHT,
    TOTAL,
    BoardLayout,
    heading,
    middle,
)
from toolkit.games.kingdoms.cards import BUILDING, BUILDINGS, CARDS, CHARACTER, CHARACTERS, KIND, PROTECTOR
from toolkit.games.kingdoms.phrases import card_list, card_name, short_points
from toolkit.games.kingdoms.rules import KingdomsView
from toolkit.games.kingdoms.scoring import characters_in, majorities, working
from toolkit.scene import plain
from toolkit.scene.board import INK, labels
from toolkit.scene.frame import MARKS
from toolkit.text import all_of, number, tr, tr_context, tr_plural

COLUMNS = (*BUILDINGS, *CHARACTERS)
Traces = list[dict[str, Any]]


def description(view: KingdomsView, names: Names) -> str:
    return " ".join(_describe_kingdom(view, seat, name) for seat, name in enumerate(names))


def _describe_kingdom(view: KingdomsView, seat: int, name: str) -> str:
    sentences = [_holdings(view, seat, name)]
    held = [what for what, holder in majorities(view.realms).items() if holder == seat]
    if held:
        prizes = [tr("the crown") if what == CHARACTER else card_name(what) for what in held]
        sentences.append(tr("Majorities: {majorities}.", majorities=all_of(prizes)))
    guarded = working(view.realms, view.revolts, seat, PROTECTOR[CHARACTER])
    fortified = working(view.realms, view.revolts, seat, PROTECTOR[BUILDING])
    if guarded and fortified:
        sentences.append(tr("Protected: characters and buildings."))
    elif guarded:
        sentences.append(tr("Protected: characters."))
    elif fortified:
        sentences.append(tr("Protected: buildings."))
    canceled = [card_name(revolt.protector) for revolt in view.revolts if revolt.owner == seat]
    if canceled:
        sentences.append(tr("Canceled: {cards}.", cards=all_of(canceled)))
    return " ".join(sentences)


def _holdings(view: KingdomsView, seat: int, name: str) -> str:
    realm, points, in_hand = view.realms[seat], view.scores[seat], number(view.counts[seat])
    if not realm:
        return tr("{name} has 0 points, {in_hand} in hand, and an empty kingdom.", name=name, in_hand=in_hand)
    return tr_plural(
        "{name} has {count} point, {in_hand} in hand, and {cards}.",
        "{name} has {count} points, {in_hand} in hand, and {cards}.",
        points,
        name=name,
        in_hand=in_hand,
        cards=card_list(sorted(realm, key=COLUMNS.index)),
    )


def lettering(view: KingdomsView, names: Names, layout: BoardLayout) -> Traces:
    return [_headings(), *_counts(view, layout), *_banners(view, names, layout)]


def _headings() -> dict[str, Any]:
    y = HEIGHT - HEAD / 2
    headings = [(heading(card), middle(card), y) for card in COLUMNS]
    short = [tr(CARDS[card].abbreviation) for card in COLUMNS]
    headings.append((heading(CROWN), TOTAL, y))
    short.append(tr_context("short for Crown", "Cr"))
    return labels(headings, size=10, color=INK) | {"short": short}


def _counts(view: KingdomsView, layout: BoardLayout) -> Traces:
    most = majorities(view.realms)
    counts, totals = [], []
    for seat, realm in enumerate(view.realms):
        low = layout.floor(seat)
        for card in dict.fromkeys(realm):
            count = number(realm.count(card))
            counts.append((f"{count}✓" if most.get(card) == seat else count, middle(card), low + FRONT / 2))
        totals.append((number(characters_in(realm)), TOTAL, low + FRONT + 7))
        if most.get(CHARACTER) == seat:
            counts.append((number(view.game.crown, signed=True), TOTAL, low + 6))
    return [
        labels(counts, size=11, color=INK, weight="bold"),
        labels(totals, size=16, color=INK, weight="bold"),
    ]


def _banners(view: KingdomsView, names: Names, layout: BoardLayout) -> Traces:
    titles, short_titles, points, hands = [], [], [], []
    for seat, score in enumerate(view.scores):
        center = layout.floor(seat) + layout.tall / 2
        titles.append((_title(seat, names, 11), 6, center + 22))
        short_titles.append(plain(_title(seat, names, 5)))
        points.append((short_points(score), 6, center))
        hands.append((_in_hand(view, seat), 6, center - 22))
    left = {"textposition": "middle right"}
    return [
        labels(titles, size=12, color="#fff", weight="bold") | left | {"short": short_titles},
        labels(points, size=21, color="#fff", weight="bold") | left,
        labels(hands, size=12, color="#fff") | left | {"short": [""] * len(hands)},
    ]


def phone_lettering(view: KingdomsView, names: Names, layout: board_phone.PhoneLayout) -> Traces:
    most = majorities(view.realms)
    headings, counts, titles, notes = [], [], [], []
    for column in (*COLUMNS, CROWN):
        plot = layout.plot(0, column)
        headings.append((heading(column), plot.middle, plot.top + board_phone.HEAD / 2 - 1))
    for seat, realm in enumerate(view.realms):
        for card in dict.fromkeys(realm):
            plot, count = layout.plot(seat, card), number(realm.count(card))
            if KIND[card] == BUILDING:
                text = f"{count}✓" if most.get(card) == seat else count
                counts.append((text, plot.right - 13, plot.low + 15))
            elif realm.count(card) > 1:
                counts.append((count, plot.right - 6, min(plot.top - 8, plot.low + 46)))
        plot = layout.plot(seat, CROWN)
        counts.append((number(characters_in(realm)), plot.middle, plot.low + 7))
        for kind, note in ((BUILDING, short_points(view.scores[seat])), (CHARACTER, _in_hand(view, seat))):
            strip = layout.strip(seat, kind)
            center = (strip.low + strip.top) / 2
            titles.append((_title(seat, names, 6), board_phone.BANNER / 2, center + 6))
            notes.append((note, board_phone.BANNER / 2, center - 6))
    return [
        labels(headings, size=8.5, color=INK),
        labels(counts, size=13, color=INK, weight="bold"),
        labels(titles, size=9, color="#fff", weight="bold"),
        labels(notes, size=10, color="#fff"),
    ]


def _in_hand(view: KingdomsView, seat: int) -> str:
    return tr("{count} in hand", count=number(view.counts[seat]))


def _title(seat: int, names: Names, most: int) -> str:
    return f"{MARKS[seat]} {_cut(names[seat], most)}"


def _cut(name: str, most: int) -> str:
    """To its first word if that fits, but keeping the initial that tells Novice A from Novice B."""
    if len(name) <= most:
        return name
    words = name.split(" ")
    if len(words[-1]) == 1:
        return f"{name[: most - 2]}…{words[-1]}"
    if len(words[0]) <= most:
        return words[0]
    return f"{name[: most - 1]}…"
