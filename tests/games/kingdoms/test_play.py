"""The bots, screen, hints, review and printed pages."""

from random import Random

import pytest

import toolkit as tk
from tests.games.kingdoms.deals import deal, play, position, views
from tests.publish.paper.test_games import key, made, said
from toolkit.games.definition import random_bot
from toolkit.games.kingdoms import DEFINITION
from toolkit.games.kingdoms.board_layout import plots
from toolkit.games.kingdoms.board_phone import phone_layout
from toolkit.games.kingdoms.bots import expert
from toolkit.games.kingdoms.cards import CHARACTERS
from toolkit.games.kingdoms.judging import AIMED, BUILT, MISAIMED, MISBUILT, UNUSED, USED
from toolkit.games.kingdoms.marking import majority_question
from toolkit.games.kingdoms.review import PRIZES, STORY
from toolkit.scene import Button, Choice
from toolkit.scene.wire import find

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed"]


def scene(match, seat=0, **draft):
    return DEFINITION.screen(match.view(seat), draft, NAMES[: match.game.seats])


def judged(match):
    match.finish()
    return [f for f in DEFINITION.review(match, NAMES[: match.game.seats]).findings if f.good is not None]


def told(match, kind):
    if not match.result:
        match.finish()
    findings = DEFINITION.review(match, NAMES[: match.game.seats]).findings
    return [(f.seat, f.text) for f in findings if f.kind == kind]


@pytest.mark.parametrize("rival", ["novice", "random"])
def test_expert_beats(rival):
    assert tk.simulate(tk.Kingdoms(), ["expert", rival], 60).groupby("bot").won.mean()["expert"] > 0.7


def test_expert_rebels_to_reach_a_majority_and_not_otherwise():
    realms = ["Inn", "Inn"], ["Fortress", "Inn", "Inn", "Inn"], ["Fortress"]
    match = position(["Rebellion", "Sapper"], *realms, stock=0)
    made = [expert(view, Random(0)) for view in views(match, expert)]
    assert made[:4] == [
        ("play", "Rebellion"),
        ("target", 1, "Fortress"),
        ("play", "Sapper"),
        ("target", 1, "Inn"),
    ]
    assert expert(position(["Rebellion"], *realms).view(0), Random(0)) == ("end",)


@pytest.mark.parametrize("seats", [2, 5])
def test_screen_offers_every_legal_move_and_no_other_and_there_is_always_a_hint(seats):
    for view in views(tk.Match(tk.Kingdoms(seats=seats, quick=True), seats), random_bot):
        first = DEFINITION.screen(view, {}, NAMES[:seats])
        drafts = [{}, *(card.sets for card in first.hand if card.sets)]
        drafts += [{"target": option} for choice in find(Choice, first) for option in choice.options]
        scenes = [DEFINITION.screen(view, draft, NAMES[:seats]) for draft in drafts]
        assert {b.move for s in scenes for b in find(Button, s.actions) if not b.why_not} == set(view.moves)
        assert DEFINITION.hint(view, {}).endswith(".")


def test_keeping_a_card_discards_the_other():
    assert scene(deal([], [], draws=["Inn", "Guard"]), drawn=1).actions[0].move == ("discard", "Inn")


def test_choosing_a_card_or_target_says_what_it_would_score():
    match = position(["Inn", "Sapper"], ["Inn"], ["Inn", "Inn"])
    assert "Ana +2 and Ben −4. Nobody has the most Inns now." in scene(match, card="Inn").notice.text
    assert "Ana +4 and Ben −2. Ana has the most Inns now." in scene(play(match, "Inn", "Sapper")).notice.text


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_set_up_warns_of_unequal_turns_in_a_quick_game_for_four_or_five(seats):
    def warns(**options):
        return "one turn fewer" in tk.Kingdoms(seats=seats, **options).summary()

    assert warns(quick=True) == (seats >= 4)
    assert not warns(quick=True, equal_turns=True) and not warns(quick=False)


def test_set_up_accounts_for_the_cards_that_a_quick_game_leaves_out():
    assert "set aside, and there are 42 to draw" in tk.Kingdoms(quick=True).summary()
    assert tk.Kingdoms(quick=False).summary() == "97 cards. After the deal there are 83 to draw."


def test_count_of_characters_is_not_headed_as_if_it_were_the_score():
    traces = str(scene(deal([], [])).stage[0].traces)
    assert "Crown" in traces and "Total" not in traces


def test_result_and_hint_tell_the_crown_from_a_majority():
    match = position(["Guard"], ["Inn"], ["Market"], stock=0)
    assert "6 points now, with the crown" in DEFINITION.hint(match.view(0), {})
    assert "4 points now, with a majority" in DEFINITION.hint(position(["Inn"], [], []).view(0), {})
    winner, loser = scene(play(match, "Guard", "end")).aside
    assert winner.text.endswith("3 for cards, 2 for majorities, 5 for the crown")
    assert loser.text.endswith("2 for cards, 2 for majorities")


@pytest.mark.parametrize(("card", "caveat"), [("Bandit", "no target now"), ("Market", "you get none")])
def test_hint_and_preview_promise_no_power_that_would_do_nothing(card, caveat):
    idle, useful = position([card], [], [], stock=0), position([card], [], ["Thief"])
    assert caveat in DEFINITION.hint(idle.view(0), {}) and caveat in scene(idle, card=card).notice.text
    assert caveat not in DEFINITION.hint(useful.view(0), {})


@pytest.mark.parametrize("stock", [0, 20])
def test_last_turn_is_announced_and_nothing_is_saved_for_a_later_one(stock):
    assert ("last turn" in scene(position(["Inn"], [], [], stock=stock)).prompt) == (stock == 0)
    hint = DEFINITION.hint(position(["Rebellion"], [], ["Guard"], stock=stock).view(0), {})
    assert ("Save your Rebellion" in hint) == (stock > 0)


def test_board_says_scores_majorities_and_protection_in_words():
    match = play(position(["Rebellion"], [], ["Guard", "Fortress"]), "Rebellion", "target 1 Guard")
    board = scene(match).stage[0]
    assert board.description.endswith(
        "Ben has 10 points, 7 in hand, and 1 Fortress and 1 Guard. "
        "Majorities: the crown and Fortress. Protected: buildings. Canceled: Guard."
    )
    assert len(board.figure().data) == len(board.traces)


def test_names_stay_text_on_the_board():
    board = DEFINITION.screen(deal([], []).view(0), {}, ["<b>A</b>", "B"]).stage[0]
    for traces in (board.traces, board.layout["meta"]["phone"]["traces"]):
        assert "&lt;b&gt;" in str(traces) and "<b>" not in str(traces)


def test_phone_board_has_the_same_targets_each_over_its_own_card():
    match = play(position(["Sapper"], [], ["Inn", "Library"], ["Inn"]), "Sapper")
    [board] = scene(match).stage
    spots = board.layout["meta"]["phone"]["spots"]
    assert {spot[0] for spot in spots} == {spot[0] for spot in board.spots} and spots
    for target, x, y in spots:
        seat, card = target.split()
        plot = phone_layout(3).plot(int(seat), card)
        assert plot.left < x < plot.right and plot.low < y < plot.top


def test_phone_board_tells_apart_bots_whose_names_start_alike():
    board = DEFINITION.screen(deal([], [], []).view(0), {}, ["Ocean Gecko", "Novice A", "Novice B"]).stage[0]
    titles = board.layout["meta"]["phone"]["traces"][-2]["text"]
    assert titles[::2] == ["● Ocean", "▲ Novi…A", "■ Novi…B"]


def test_longest_heading_has_the_widest_column():
    widths = {card: right - left for card, (left, right) in plots().items() if card in CHARACTERS}
    assert widths["Merchant"] > 1.25 * widths["Mason"] and sum(widths.values()) == 558


def test_only_the_thief_and_the_victim_read_what_was_stolen():
    match = play(deal(["Thief"], ["Sapper"], [], draws=["Inn", "Inn", "Sapper"]), "Thief", "target 1")
    assert scene(match, 1).log[:2] == ["Ana stole a Sapper from Ben.", "Ana played a Thief."]
    assert scene(match, 2).log[0] == "Ana stole a card from Ben." and "Sapper" not in repr(
        scene(match, 2).notice
    )


@pytest.mark.parametrize(("card", "kind"), [("Inn", BUILT), ("Library", MISBUILT)])
def test_review_judges_a_building_against_the_others_in_hand(card, kind):
    match = deal(
        ["Inn", "Inn", "Library"],
        ["Library", "Library", "Mason", "Mason", "Inn"],
        draws=["Thief"] * 6,
    )
    play(match, "Inn", "end", "Library", "Mason", "Inn", "Mason", "Library", "end", card, "end")
    last = [finding for finding in judged(match) if finding.kind in (BUILT, MISBUILT)][-1]
    assert (last.kind, last.turn, match.moves[last.move]) == (kind, 2, (0, ("play", card)))


@pytest.mark.parametrize(("card", "kind"), [("Fortress", AIMED), ("Inn", MISAIMED)])
def test_review_judges_a_target_against_the_others_on_offer(card, kind):
    hands = ["Guard", "Sapper"], ["Fortress", "Mason", "Fortress"], ["Inn"]
    match = deal(*hands, draws=["Thief"] * 6 + ["Guard"] * 2)
    play(match, "Guard", "end", *hands[1], "end", "Inn", "end", "Sapper")
    play(match, f"target {1 if card == 'Fortress' else 2} {card}")
    assert [f.kind for f in judged(match) if f.move == len(match.moves) - 1] == [kind]


def test_review_notes_plays_used_and_unused_but_lets_a_sapper_be_kept_back():
    hand = ["Inn", "Guard", "Guard"]
    assert [f.kind for f in judged(play(deal(hand, [], draws=["Inn"] * 2), *hand, "end"))] == [USED]
    assert [f.kind for f in judged(play(deal(hand, [], draws=["Inn"] * 2), "Inn", "end"))] == [UNUSED]
    assert judged(play(deal(["Inn", "Sapper"], [], draws=["Inn"] * 2), "Inn", "end")) == []


def test_review_tells_each_turn_and_the_majorities_won_or_tied():
    match = play(deal(["Inn", "Guard"], ["Inn"], draws=["Thief"] * 6), "Inn", "Guard", "end", "Inn", "end")
    assert told(match, STORY) == [
        (0, "Played 1 Inn and 1 Guard. From 0 to 10, and 10 ahead. The next turn cut that score to 8."),
        (1, "Played 1 Inn. From 0 to 2, and 6 behind."),
    ]
    tied = "Tied at 1 Inn. One more would have won the majority: 4 extra."
    crown = "Had 1 character to the best rival's 0, and won the crown: 5 extra."
    assert told(match, PRIZES) == [(0, crown), (0, tied), (1, tied)]


def test_marking_scores_expert_reasoning_above_random_and_sums_up_a_class():
    findings = []
    for seed in range(6):
        match = tk.Match(tk.Kingdoms(seats=3), seed)
        list(views(match, lambda view, rng: (random_bot if view.seat else expert)(view, rng), seed))
        findings += judged(match)
    marks = [[f.good for f in findings if f.seat == seat] for seat in (0, 1)]
    assert sum(marks[0]) / len(marks[0]) > sum(marks[1]) / len(marks[1]) + 0.2
    summary = DEFINITION.marking.summary(match.game, findings)
    assert sum(row[1] + row[2] for row in summary.rows) == len(findings) and len(summary.tickets) >= 3
    assert summary.chart.traces[0]["x"] == [sound / (sound + missed) for _, sound, missed in summary.rows]
    assert DEFINITION.marking.summary(match.game, []).tickets == []


def test_majority_question_is_answered_rightly():
    assert majority_question("Inn", 2, 2)[1] == "Before: 4 for you and 4 for your rival. After: 12 and 4."


def test_head_start_is_on_paper_and_in_the_final_scores_only_when_there_is_one():
    for head_start in (0, 2):
        game = tk.Kingdoms(seats=3, head_start=head_start, hand=9)
        rules = said(made(game, "rules")[0].blocks)
        assert "deal 9 cards" in rules and ("2 for the second" in rules) == bool(head_start)
        match = tk.Match(game, 0)
        match.finish()
        shown = " ".join(part.text for part in tk.play(match)._table.screen.frame.scene.aside)
        assert ("0 for majorities, 4 for the head start" in shown) == bool(head_start)


def test_paper_prints_every_copy_and_follows_the_options():
    game = tk.Kingdoms(equal_turns=True, crown=8)
    assert sorted(said(face.blocks[:1]) for face in made(game, "cards")[0].fronts) == list(game.deck)
    rules = said(made(game, "rules")[0].blocks)
    assert (
        "same number of turns" in rules and "The most characters 8" in rules and "two even piles" not in rules
    )
    assert len(key(game, 1)) == 12
