"""Debate's class mode in a real browser."""

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.easel import Easel
from tests.browser.steps import click, expect_whole_turn_in_view, misfits, next_of, press_key, says
from tests.browser.test_paper import printed, printer  # noqa: F401
from tests.browser.test_room import PLAYER, classroom  # noqa: F401
from tests.games.debate.test_ground import answer, quick
from toolkit.games import printables
from toolkit.games.debate.civics import question_for
from toolkit.publish import paper
from toolkit.scene.wire import encode
from toolkit.table.table import Table

GROWING = "bars => bars.filter((bar) => getComputedStyle(bar).animationName === 'tt-grow').length"
RECEIVE = "(frame) => easel.receive({ type: 'frame', whole: true, serial: 1, frame })"


def test_a_person_plays_a_whole_game_against_bots_and_types_a_defense(lab, page):
    game = "tk.Debate(mode='class', quick=True, seats=3, defense='written')"
    lab.run(page, f"tk.play({game}, ['Ana', 'novice', 'expert'], seed=3, pace=0.02)")
    reveals = 0
    while (key := next_of(page, "next", "confirm", "table:again")) != "table:again":
        if key == "confirm":
            page.locator(".tt-hand :is(button, input):not([aria-disabled])").first.click()
        else:
            reveals += 1
        if (defense := page.get_by_label("Your defense")).count():
            defense.press_sequentially("No pun intended")
        expect_whole_turn_in_view(page)
        press_key(page, key)
    assert reveals == 10 + 6
    says(page, "win")
    page.locator(".tt-tab", has_text="Ana").click()
    expect(page.locator(".tt-side")).to_contain_text("The defense: No pun intended")


def test_three_phones_finish_a_game_in_a_room(lab, classroom):  # noqa: F811
    room = classroom(lab, "tk.host(tk.Debate(mode='class', quick=True), 'Ground', pace=0)")
    phones = [room.phone() for _ in range(3)]
    for phone in phones:
        phone.goto(f"{room.link}#{room.code.replace(' ', '')}")
        phone.locator(".tt-huge").wait_for()
    click(room.teacher, "Deal to 1 table")
    for seed, phone in enumerate(phones, 1):
        says(phone, "choose your answer")
        assert misfits(phone) == []
        phone.evaluate(PLAYER, seed * 7919)
    expect(room.teacher.locator(".tt-tiles")).to_contain_text("Finished", timeout=180_000)
    for phone in phones:
        says(phone, "review")


def frames(game, issue):
    """The issue's question, and its reveal."""
    match = tk.Match(game, 1, script=[*tk.Match(game, 1).record().deal[:-5], issue.id])
    players = ["Ana", *["novice"] * (game.seats - 1)]
    asking = Table(match, players).screen.frame
    answer(match, 0, 1)
    return asking, Table(match, players).screen.frame


@pytest.mark.parametrize(("motion", "growing"), [("no-preference", 2), ("reduce", 0)])
def test_the_polls_grow_at_a_reveal_unless_motion_is_reduced(browser, motion, growing):
    with browser.new_context(reduced_motion=motion) as context:
        page = context.new_page()
        easel = Easel.on_bare_page(page)
        for frame in frames(quick(), quick().issues[0]):
            easel.show(frame)
        bars = page.locator('[class*="trace-grows"]')
        expect(bars).to_have_count(2)
        assert bars.evaluate_all(GROWING) == growing


@pytest.mark.parametrize("width", [390, 1000, 1366])
def test_the_longest_questions_and_explanations_fit_a_full_table(browser, width):
    game = quick(7)
    questions = {issue: question_for(game, issue) for issue in game.issues}
    longest = {
        max(questions, key=lambda issue: len(questions[issue].prompt + questions[issue].why)),
        max(questions, key=lambda issue: max(map(len, questions[issue].options.values()))),
    }
    with browser.new_context(viewport={"width": width, "height": 641}) as context:
        page = context.new_page()
        easel = Easel.on_bare_page(page)
        for frame in (frame for issue in longest for frame in frames(game, issue)):
            easel.show(frame)
            assert misfits(page) == []
            speech = page.locator(".tt-dark .tt-column").first
            assert speech.evaluate("node => node.scrollHeight - node.clientHeight") <= 1


@pytest.mark.parametrize("size", paper.SIZES)
def test_nothing_overflows_on_paper(printer, size):  # noqa: F811
    game = quick()
    printed(printer, paper.pack(game, printables(game).parts, size))


def test_a_new_speech_comes_into_view_on_a_phone_that_had_scrolled_to_the_answers(browser):
    with browser.new_context(viewport={"width": 360, "height": 400}) as context:
        page = context.new_page()
        easel = Easel.on_bare_page(page)
        asking, revealed = frames(quick(), quick().issues[0])
        easel.show(asking)
        page.evaluate("scrollTo(0, 200)")
        for frame, scrolled in ((asking, 200), (revealed, 0)):
            page.evaluate(RECEIVE, encode(frame))
            assert page.evaluate("scrollY") == scrolled
