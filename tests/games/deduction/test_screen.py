import pytest

import toolkit as tk
from tests.games.deduction.deals import NSA, deal, idle_until, play
from toolkit.games.deduction import DEFINITION
from toolkit.games.deduction.board import table
from toolkit.games.deduction.desk import belief
from toolkit.games.deduction.review import MISMARKED, UNDONE
from toolkit.games.deduction.turn import NO_PILE
from toolkit.games.deduction.variants import GROUP, wins_in_games
from toolkit.table.sitting import Sitting

SMALL = {"seats": 2, "targets": 5, "discards": 1}


def scene(match, **draft):
    view = match.view(match.to_move[0] if match.to_move else None)
    return DEFINITION.screen(view, draft, match.game.roles())


def hint(match, **draft):
    return DEFINITION.hint(match.view(match.to_move[0]), draft)


def findings(match, kind):
    return [
        finding for finding in DEFINITION.review(match, match.game.roles()).findings if finding.kind == kind
    ]


def test_a_listener_hears_the_whole_schedule_and_every_cards_chance():
    match = idle_until(deal(), 1, "listen")
    view = match.view(match.to_move[0])
    assert "Round 2: Pick crew; Round 3 + briefing: Discard;" in table(view, "").description
    told = belief(view, GROUP).description
    assert all(f"{view.game.words.name(card)} went from" in told for card in view.form.cards(GROUP))


def test_nsa_cannot_dismiss_until_it_has_chosen_a_pile_or_no_pile():
    match = idle_until(deal(), 1, "listen")
    for draft in ({}, {"pile": "discard"}):
        assert all("No pile" in card.why_not for card in scene(match, **draft).hand)
    card = scene(match, pile=NO_PILE).hand[0]
    assert not card.why_not
    assert scene(match, **{"pile": NO_PILE, **card.sets}).actions[-1].move == ("dismiss", "attack-1")
    match.play(NSA, ("take", "attack"))
    assert not any(card.why_not for card in scene(match).hand)


def test_nsa_has_one_hint_for_the_take_and_another_for_the_dismissal():
    match = idle_until(deal(), 1, "listen")
    assert "that you take" in hint(match) and hint(match, pile=NO_PILE).startswith("Dismiss")
    assert hint(play(match, "take attack")).startswith("Dismiss")


def test_decoy_is_hinted_at_only_while_one_is_held():
    assert "decoy" not in hint(deal())
    match = deal(seats=2)
    assert "decoy" in hint(match)
    assert "decoy" not in hint(play(match, "discard decoy-target", "pass"))


def test_fbi_is_told_to_leave_a_turn_for_each_guard_not_yet_placed():
    match = play(deal(seats=2), "discard target-8")
    assert "Leave 2 turns" in hint(match)
    assert "Leave 1 turn " in hint(play(match, "guard target-1", "discard target-7"))
    assert "Leave" not in hint(play(match, "guard target-2", "discard target-6"))
    assert "Place one now" in hint(idle_until(deal(seats=2), 5, "guard"))


def test_first_prompt_of_the_cia_says_whose_hand_and_what_its_cards_are():
    prompt = scene(idle_until(deal(), 1, "spy")).prompt
    assert "the Mastermind's hand" in prompt and "your agents" in prompt


def test_blank_desk_names_the_tab_to_mark():
    shown = scene(play(idle_until(deal("target-2", seats=3, desk="blank"), 1, "spy"), "spy"))
    assert "“Which museum?”" in shown.notice.text and "Which museum?" in shown.stage[0].options.values()


def test_adversary_is_told_that_its_plan_is_secret():
    assert "Your secret plan: Night Owls." in scene(idle_until(deal(), 3, "plot")).notice.text


def test_table_has_no_empty_label_for_plotly_to_lose():
    [table] = scene(deal()).stage
    assert all(text for trace in table.traces for text in trace.get("text", ()))


def test_two_seats_have_wording_of_their_own():
    match = deal(**SMALL)
    assert "The FBI must guard it" in DEFINITION.screen(match.view(None), {}, "ab").notice.text
    shown = scene(idle_until(match, 3, "forecast"))
    assert "placed no guard" in shown.prompt and shown.actions[-1].move == ("forecast", 0)
    assert (
        scene(play(match, "forecast 0"))
        .aside[0]
        .text.endswith("not guarded. Two guards placed blind win 2 games in 5.")
    )
    assert [wins_in_games(chance) for chance in (1 / 256, 2 / 7)] == [(1, 256), (2, 7)]


def test_reveal_names_the_agency_that_needed_a_sighting():
    match = play(idle_until(deal("attack-2"), 1, "spy"), "spy")
    match.play(0, ("dismiss", "group-8"))
    match.finish()
    assert [part.text for part in scene(match).aside[1:]] == [
        "Never reached the agency that needed it: 1 sighting",
        "The NSA was not told: Skylight, in the hand (CIA, round 1).",
    ]


@pytest.mark.parametrize(("guard", "move"), [("target-1", "change"), ("target-2", "keep")])
def test_review_records_keep_or_change_and_whether_it_was_guarded(guard, move):
    match = play(deal(**SMALL), "discard target-5", "pass", "commit target-1", f"guard {guard}", move)
    match.finish()
    [finding] = findings(match, "Keep or change")
    assert finding.details == {"changed": move == "change", "guarded": guard == "target-1"}


def test_review_says_nothing_of_an_ordinary_undo(saves):
    match = play(deal(**SMALL), "discard target-5", "pass", "commit target-1", "pass")
    sitting = Sitting(match, ["Ana", "Ben"])
    sitting.undo()
    sitting.finish()
    assert not findings(match, UNDONE)


def test_undo_of_a_game_played_to_its_end_is_remembered_in_the_saved_file(tmp_path):
    match = play(idle_until(deal(**SMALL), 3, "forecast"), "forecast 0")
    match.note("undo", to=len(match.moves) - 1, over=True)
    match.save(tmp_path / "game.json")
    assert findings(tk.load(tmp_path / "game.json"), UNDONE)


def test_blank_desk_opens_where_there_is_a_clue_to_mark():
    shown = scene(play(idle_until(deal("target-2", seats=3, desk="blank"), 1, "spy"), "spy"))
    assert shown.stage[0].value == "target" and "In the hand, round 1." in shown.notice.text
    assert shown.actions[-1].label == "Dismiss an agent"


def test_blank_desk_with_no_clue_lists_the_suspects():
    match = idle_until(deal(seats=3, desk="blank"), 1, "spy")
    headline, suspects, _ = scene(match, desk="group").stage[1:]
    assert headline.text == "No clue about the crew yet" and "any of 8: Night Owls" in suspects.text


@pytest.mark.parametrize("forecasts", [True, False])
def test_reveal_has_a_column_for_forecasts_only_if_they_were_asked_for(forecasts):
    match = idle_until(deal(seats=3, forecasts=forecasts), 5, "spy")
    match.finish()
    grid = scene(match).stage[1]
    assert ("Forecast" in grid.header[-1]) == forecasts
    assert {len(row) for row in grid.rows} == {len(grid.header)}


def test_blank_desk_opens_for_a_pile_that_was_just_read_and_stays_open_while_it_is_marked():
    match = play(idle_until(deal(seats=3, desk="blank"), 1, "guard"), "collect target")
    tabs, grid, how = scene(idle_until(match, 2, "guard")).stage
    assert tabs.value == "target" and "at the start of round 6" in how.text
    square = grid.rows[0][1]
    assert scene(match, **square.sets).stage[0].value == "target"
    assert scene(match, **{square.key: "fits"}).stage[0].value == "table"


def test_card_that_a_pupil_has_crossed_out_says_so_in_the_hand_even_if_they_are_wrong():
    match = play(idle_until(deal("group-2", seats=3, desk="blank"), 1, "spy"), "spy")
    square = scene(match).stage[1].rows[0][1]
    for mark, crossed in (("fits", []), ("rules out", ["Night Owls"])):
        assert [card.label for card in scene(match, **{square.key: mark}).hand if card.caption] == crossed


@pytest.mark.parametrize(("mark", "words"), [("rules out", "marked “rules out”"), ("", "not marked")])
def test_review_says_what_mark_was_made(mark, words):
    match = play(idle_until(deal("group-2", seats=3, desk="blank"), 1, "spy"), "spy")
    match.note("draft", seat=0, key="notes:1:CIA:group-2", value=mark)
    idle_until(match, 3, "spy").finish()
    [finding] = findings(match, MISMARKED)
    assert finding.text.startswith(f"Glass Foxes, {words}. The crew is chosen in round 4")


def test_reveal_says_which_part_of_the_plan_each_card_is():
    match = idle_until(deal(seats=3), 7, "spy")
    match.finish()
    assert [card.label.split(": ")[0] for card in scene(match).stage[0].cards] == ["Crew", "Museum"]


def test_class_report_without_forecasts_says_which_sort_of_clue_was_misread():
    match = play(idle_until(deal("group-2", seats=3, desk="blank"), 1, "spy"), "spy", "dismiss group-8")
    match.note("draft", seat=0, key="notes:1:CIA:group-2", value="rules out")
    match.finish()
    summary = DEFINITION.marking.summary(match.game, DEFINITION.review(match, match.game.roles()).findings)
    assert summary.rows == [("Dismissals", 1, 1), ("Cards seen before the choice", 0, 1)]
    [(question, answer)] = summary.tickets
    assert "before the choice" in question and answer.startswith("It is a candidate")
    assert DEFINITION.marking.summary(match.game, []).rows == []
