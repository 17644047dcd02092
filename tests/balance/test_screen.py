from itertools import combinations
from random import Random

import pytest

import toolkit as tk
from tests.balance.positions import drop, started
from toolkit.games.balance import BOX, framing
from toolkit.games.balance.bots import expert
from toolkit.games.balance.drafting import CLOSE_UP, lettered
from toolkit.games.balance.drawing import SOLE, polygons

NAMES = ["Ana", "Ben"]


def scene(match, **draft):
    return BOX.screen(match.view(match.to_move[0]), draft, NAMES)


def span(shown):
    left, right = shown.stage[0].layout["xaxis"]["range"]
    return right - left


@pytest.mark.parametrize("seed", range(2))
def test_every_piece_is_in_the_picture_and_no_two_printed_masses_meet(seed):
    match, rng = tk.Match(tk.Balance(), seed), Random(seed)
    while (view := match.view(match.to_move[0])).phase != "banked":
        match.play(view.seat, expert(view, rng))
        tree = match.view(None).tree
        window = framing.whole(tree)
        for x, y in (point for placed in tree.placed for part in polygons(placed) for point in part):
            assert 0 <= x - window.left <= window.width and y <= window.bottom + window.height
    assert len(tree.placed) > 5
    for one, other in combinations(tree.placed, 2):
        assert (
            abs(one.x - other.x) >= one.piece.foot + other.piece.foot
            or abs(one.perch.y - other.perch.y) > SOLE
        )


def test_aiming_moves_neither_the_picture_nor_its_traces_and_zoom_in_doubles_it():
    match = started()
    [left], [right] = (scene(match, piece="G", perch="A", aim=aim).stage for aim in (-30, 30))
    assert (left.traces, left.layout["xaxis"]) == (right.traces, right.layout["xaxis"])
    assert 2 * span(scene(match, piece="G", perch="A", **{CLOSE_UP: 1})) < span(scene(match))


def test_slip_is_still_explained_to_a_player_who_has_zoomed_in():
    match = started()
    drop(match, "G", (0, 320), 20)
    assert scene(match, **{CLOSE_UP: 1}).notice.title == "It slips off"


@pytest.mark.parametrize(
    ("piece", "aim", "words"),
    [("Leaf", 0, "Every arrow is over"), ("Leaf", 13, "It would slip"), ("C", 0, "A piece below would tip")],
)
def test_plumb_lines_are_put_into_words(piece, aim, words):
    match = started()
    drop(match, "G", (0, 320), -2)
    assert scene(match, piece=piece, perch="G", aim=aim).aside[1].text.startswith(words)


def test_hint_tells_the_two_20_g_branches_apart_and_gives_the_safe_aims():
    match = started()
    assert "the 20 g branch (card 1)" in BOX.hint(match.view(0), {})
    match = started("F", "B", "G", "C", "G", "H")
    assert "from 26 mm left to 2 mm left" in BOX.hint(match.view(0), {"piece": "F", "perch": "C"})


def test_perch_keeps_its_letter_when_a_piece_goes_on_beside_it():
    match = started()
    before = lettered(match.view(None).tree)
    after = lettered(drop(match, "G", (0, 320), -2).tree)
    assert list(after) == [*"ABDEFG"] and all(after[letter] == before[letter] for letter in "ABDE")
    assert scene(match).log[0] == "Ana let go of the 80 g branch on perch C. It stood."


def test_let_go_holds_the_piece_over_the_perch_with_the_chosen_letter():
    match = started()
    view = drop(match, "G", (0, 320), -2)
    for letter, perch in lettered(view.tree).items():
        [hold] = scene(match, piece="Leaf", perch=letter).actions[-1].before
        assert view.tree.perches[hold[3]] == perch


def test_phone_sees_every_perch_to_choose_and_a_close_up_to_aim():
    def phone(**draft):
        return scene(started(), **draft).stage[0].layout["meta"]["phone"]["x"]

    (left, right), (near, far) = phone(), phone(piece="G", perch="E")
    assert left < -330 and right > 330 and right - left < span(scene(started()))
    assert near < 330 < far and 2 * (far - near) < right - left


def test_collapse_gives_each_step_of_its_sum_a_line():
    match = started()
    drop(match, "G", (0, 320), -2)
    drop(match, "C", (63, 400), 0)
    tips, moments, division = scene(match).notice.text.splitlines()
    assert tips == "The 80 g branch tips right." and moments.endswith("= 1860.")
    assert "1860 ÷ 110 = 16.9 mm" in division
