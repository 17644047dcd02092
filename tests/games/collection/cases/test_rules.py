import pytest

import toolkit as tk
from scripts.cases import play
from tests.games.collection.cases.scripted import (
    ACCIDENT,
    BROADCAST,
    DEPOT,
    DRONE,
    HAND,
    LAB,
    NEWS,
    PLAN,
    POSTS,
    SATELLITE,
    SENSORS,
    THEFT,
    cases,
    closed,
    deal,
    fooled,
    judge,
    planned,
    reported,
)
from tests.paths import SAMPLES
from toolkit.engine import Chance, Log
from toolkit.games.collection.cases import facts, points
from toolkit.games.collection.cases.case import built_in_cases
from toolkit.games.collection.cases.definition import CASES
from toolkit.games.collection.cases.rules import NAME, SAY, rival_of
from toolkit.reasoning.wording import BANDS


def won(match, seat=0):
    return match.view(None).reveals[-1].points[seat]


def test_everyone_chooses_three_of_six_sources_at_once_and_in_secret():
    match = deal()
    assert match.to_move == (0, 1) and [move[1] for move in match.view(0).moves] == HAND
    before = match.view(1)
    for technique in PLAN:
        match.play(0, ("collect", technique))
    after = match.view(1)
    assert match.to_move == (1,)
    assert (after.plans, after.file, list(after.events)) == ((), before.file, list(before.events))


@pytest.mark.parametrize("technique", [LAB, "night-lights"])
def test_a_source_must_be_in_the_hand_and_not_in_the_plan_yet(technique):
    match = deal()
    match.play(0, ("collect", LAB))
    with pytest.raises(tk.ToolkitError, match="in your hand that is not in your plan"):
        match.play(0, ("collect", technique))


def test_plans_are_shown_once_all_are_made_and_checks_once_all_are_played():
    match = planned()
    assert match.view(None).plans == (PLAN, PLAN)
    match.play(1, ("check", "gone-silent"))
    assert match.view(0).checks == match.view(0).seen == ()
    match.play(0, ("decline",))
    assert match.view(0).checks == ("", "gone-silent")


def test_counters_in_a_hand_are_of_three_disciplines():
    for seed in range(10):
        for file in play(cases(seats=3), ["random"] * 3, seed).reveals[0].files:
            assert len({cases().card[check].discipline for check in file.counters}) == 3


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_each_plan_meets_one_rival_and_the_rival_changes_from_case_to_case(seats):
    rounds = [[rival_of(seat, number, seats) for seat in range(seats)] for number in range(1, seats)]
    assert all(sorted(rivals) == list(range(seats)) for rivals in rounds)
    assert {rivals[0] for rivals in rounds} == set(range(1, seats))


def test_counter_stops_a_whole_discipline():
    match = reported((POSTS, NEWS, LAB), "censorship")
    assert match.view(0).file.stopped == (POSTS, NEWS) and match.view(0).seen == ((LAB, 0),)
    assert len(match.view(1).seen) == 3


def test_immune_technique_gets_through():
    assert reported((BROADCAST, NEWS, LAB), "censorship").view(0).file.reporting == (BROADCAST, LAB)


def test_whoever_loses_anything_gets_one_backup_that_the_check_does_not_stop():
    match = reported(PLAN, "censorship")
    assert [move[1] for move in match.view(0).moves] == [BROADCAST, SENSORS]
    match.play(0, ("back up", BROADCAST))
    assert [technique for technique, _ in match.view(0).seen] == [LAB, SATELLITE, BROADCAST]
    assert match.view(0).moves[0].verb == "name"


def test_check_that_stops_nothing_gives_no_backup():
    assert reported(PLAN, "gone-silent").view(0).moves[0].verb == "name"


def test_one_source_tells_everyone_the_same():
    match = reported(truth=THEFT, reports={LAB: 2})
    assert match.view(0).seen == match.view(1).seen == ((LAB, 2), (SATELLITE, 0), (NEWS, 0))


def test_only_a_report_that_arrived_can_be_cited():
    with pytest.raises(tk.ToolkitError, match="one that reported to you"):
        judge(reported(), 0, cited=POSTS)


def test_player_with_no_report_judges_from_the_base_rates_and_cites_nothing():
    game = cases(only=[DEPOT.id])
    state = game.start(Chance(0), Log(2))
    state.phase, state.files[0] = "judge", state.files[0]._replace(plan=(NEWS,), stopped=(NEWS,))
    for move in (NAME[ACCIDENT], SAY["unlikely"]):
        state.play(0, move, Chance(0), Log(2))
    assert state.to_move == (1,)


def test_truth_is_revealed_only_when_everyone_has_judged():
    match = judge(reported(truth=DRONE), 0)
    assert match.view(0).reveals == () and match.view(0).scores == (0, 0)
    assert judge(match, 1).view(0).reveals[0].world.truth == DRONE


@pytest.mark.parametrize("word", points.STAKES)
def test_judgment_pays_what_the_rulebook_says(word):
    match = judge(judge(reported(), 0, ACCIDENT, word), 1, DRONE, word)
    row = next(line for line in CASES.rulebook.splitlines() if line.startswith(f"| {word.capitalize()} |"))
    assert row.endswith(f"| {won(match, 0).judgment} | {won(match, 1).judgment} |")


def test_word_that_holds_your_true_belief_earns_the_most_on_average():
    for band in (band for band in BANDS if band.word in points.STAKES):
        for tenths in range(10 * band.low + 1, 10 * band.high):
            belief = tenths / 1000
            pays = {
                word: belief * right + (1 - belief) * wrong for word, (right, wrong) in points.STAKES.items()
            }
            honest = pays.pop(band.word)
            assert honest > max(pays.values())


def test_naming_a_likelier_answer_always_earns_more():
    best = [points.STAKES[points.best_word(n / 100)].expected(n / 100) for n in range(101)]
    assert best == sorted(set(best))


def test_each_useful_source_earns_ten_even_if_it_was_stopped_and_a_backup_earns_none():
    match = reported(PLAN, "cloud-cover")
    match.play(0, ("back up", POSTS))
    judge(judge(match, 0), 1)
    assert won(match, 0).sources == won(match, 1).sources == 20


def test_two_sources_with_one_origin_say_the_same_and_count_once():
    case = built_in_cases()["the-oyster-supper"]
    hand = [
        "defectors-story",
        "local-news",
        "pattern-of-life",
        "event-mapping",
        "leaders-calls",
        "industry-insider",
    ]
    match = reported(hand[:3], case=case, hand=hand, reports={"defectors-story": 1})
    assert match.view(0).seen[:2] == (("defectors-story", 1), ("local-news", 1))
    judge(judge(match, 0, cited="local-news"), 1, cited="local-news")
    assert won(match).sources == 10


def test_citing_the_key_report_earns_twenty():
    match = judge(judge(reported(reports={SATELLITE: 1}), 0, cited=LAB), 1, cited=NEWS)
    assert (won(match, 0), won(match, 1)) == ((95, 20, 20), (95, 20, 0))
    assert closed(match).result.scores == (135, 115) and match.result.winners == (0,)


def test_no_report_is_key_when_none_moves_the_chances():
    assert points.key_reports(DEPOT, {NEWS: 0, SENSORS: 0}) == []


def test_side_with_something_to_hide_plants_its_story():
    [reveal] = fooled().view(None).reveals
    assert reveal.world.is_planted(DEPOT, BROADCAST) and not reveal.world.is_planted(DEPOT, NEWS)
    with pytest.raises(tk.ToolkitError, match="cannot come up"):
        reported(truth=ACCIDENT, is_planting=True)


def test_ties_are_shared():
    assert closed(judge(judge(reported(), 0), 1)).result.winners == (0, 1)


def test_case_that_is_ended_before_its_reveal_scores_nothing():
    match = judge(reported(), 0)
    match.finish()
    assert match.result.scores == (0, 0)


@pytest.mark.parametrize(
    ("chosen", "levels"),
    [
        ({}, [1, 2, 3]),
        ({"quick": False}, [1, 1, 2, 3, 3]),
        ({"level": 2}, [2, 2, 2]),
        ({"level": 1, "aspect": "Economic"}, [1, 1]),
    ],
)
def test_cases_rise_in_level_and_never_repeat(chosen, levels):
    game = cases(**chosen)
    for seed in range(5):
        names = [reveal.case for reveal in play(game, ["random"] * 2, seed).reveals]
        assert [game.cases[name].level for name in names] == levels and len(set(names)) == len(names)


def test_same_case_ends_in_every_way():
    game = cases(only=[DEPOT.id])
    assert {play(game, ["random"] * 2, seed).reveals[0].world.truth for seed in range(30)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"only": ["blast-at-the-depo"]}, "There is no case.*blast-at-the-depot"),
        ({"only": 3}, "only is a list of cases"),
        ({"only": [DEPOT.id], "level": 3}, "No case fits these choices"),
        ({"level": 4}, "level"),
    ],
)
def test_bad_option_names_the_cause(chosen, message):
    with pytest.raises(tk.ToolkitError, match=message):
        cases(**chosen)


@pytest.mark.parametrize("seats", [2, 5])
def test_no_secret_leaks(seats):
    tk.check_game(cases(seats=seats), games=2)


def test_sample_save_replays_to_its_transcript_even_after_a_case_is_tuned(monkeypatch):
    tuned = {
        name: case._replace(hypotheses=tuple(each._replace(past=1) for each in case.hypotheses))
        for name, case in built_in_cases().items()
    }
    monkeypatch.setattr(facts, "built_in_cases", lambda: tuned)
    match = tk.load(SAMPLES / "collection-class-1.json")
    *moves, scores = (SAMPLES / "collection-class-1.txt").read_text(encoding="utf-8").splitlines()
    assert [f"{seat}: {' '.join(map(str, move))}" for seat, move in match.moves] == moves
    assert f"scores: {match.result.scores}" == scores
    assert [each.past for each in match.game.cases[DEPOT.id].hypotheses] == [10, 4, 6]


@pytest.mark.parametrize(("count", "offered"), [(3, set()), (4, {"quick"})])
def test_cases_chosen_by_name_leave_no_level_or_kind_to_choose(count, offered):
    game = cases(only=list(built_in_cases())[:count])
    assert {setting.option for setting in game.settings()} & {"quick", "level", "aspect"} == offered


def test_an_origin_is_named_as_the_key_report_before_a_source_that_repeats_it():
    case = built_in_cases()["the-seagull-tape"]
    echo = next(source for source in case.sources if source.repeats)
    assert points.key_reports(case, {echo.technique: 0, echo.repeats: 0}) == [echo.repeats, echo.technique]
