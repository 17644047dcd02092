"""Collection's class mode, played to the end on a phone, in a notebook and in a room."""

import re

from playwright.sync_api import expect

from tests.browser.easel import Easel
from tests.browser.steps import (
    click,
    expect_whole_turn_in_view,
    misfits,
    next_of,
    prompt,
    says,
    wait_for_board,
)
from tests.browser.test_printed_report import BROKEN_WORDS
from tests.browser.test_room import classroom  # noqa: F401
from tests.games.collection.cases.scripted import LAB, closed, fooled, reported
from tests.games.collection.cases.test_review import results
from tests.table.pages import Page
from toolkit.scene.wire import encode
from toolkit.widgets.tools.report import ReportForm


def card(page, kind, position=0):
    return page.locator(f':is(button, input)[data-key^="{kind}:"]').nth(position)


def choose(page, kind, position=0):
    card(page, kind, position).click()
    expect(card(page, kind, position)).to_be_checked()


def work_a_case(page, look, reason):
    """`look` is called as each screen opens."""
    says(page, "choose 3 sources")
    look(page)
    for position in range(3):
        choose(page, "source", position)
    click(page, "Send my plan")
    expect(prompt(page)).to_contain_text(re.compile("worth stopping|Play it|safe from you"))
    look(page)
    if card(page, "check").count():
        choose(page, "check")
    page.locator('[data-key="confirm"]').click()
    expect(prompt(page)).to_contain_text(re.compile("Choose one backup|read your reports"))
    if next_of(page, "confirm", "lock") == "confirm":
        look(page)
        choose(page, "source")
        click(page, "Send my backup")
    says(page, "read your reports")
    look(page)
    click(page, "Matrix")
    card(page, "rating").click()
    for kind in ("report", "hypothesis", "word"):
        choose(page, kind)
    page.locator('[data-key="hypothesis:0"]').press("ArrowDown")
    expect(card(page, "hypothesis", 1)).to_be_checked()
    page.get_by_label("Because…").fill(reason)
    click(page, "Lock it in")
    says(page, " points.")
    wait_for_board(page)
    look(page)
    click(page, "See what each source was worth")
    says(page, "what each source could tell")
    look(page)
    page.locator('[data-key="onward"]').click()


def test_whole_game_in_a_notebook(lab, page):
    def look(page):
        page.locator(".tt-root").evaluate("root => root.scrollIntoView()")
        expect_whole_turn_in_view(page)
        assert misfits(page) == []

    lab.run(page, "tk.play(tk.Collection(mode='class', quick=True, seats=3), ['Ana'], seed=3, pace=0.05)")
    for _ in range(3):
        work_a_case(page, look, "The lab said so.")
    expect(page.locator(".tt-side")).to_contain_text("3 cases closed")


def test_phone_finishes_a_game_in_a_room_and_each_screen_opens_at_its_prompt(lab, classroom):  # noqa: F811
    def look(page):
        expect(prompt(page)).to_be_in_viewport()
        assert misfits(page) == []

    room = classroom(lab, "tk.host(tk.Collection(mode='class', quick=True, seats=3), 'Cases', pace=0)")
    phone = room.phone()
    phone.goto(f"{room.link}#{room.code.replace(' ', '')}")
    expect(phone.locator(".tt-huge")).to_be_visible()
    click(room.teacher, "Deal to 1 table")
    for number in range(3):
        work_a_case(phone, look, f"Reason {number}")
    expect(room.teacher.locator(".tt-tiles")).to_contain_text("Finished")
    phone.locator(".tt-tab").nth(2).click()
    expect(phone.locator(".tt-side")).to_contain_text("Calibration over 3 cases")
    for number in range(3):
        expect(phone.locator(".tt-side")).to_contain_text(f"The reason: Reason {number}")


def test_phone_goes_back_up_to_say_who_it_is_waiting_for(browser, saves):
    table = Page(reported(), ["Ana", "novice"]).press(f"report:{LAB}", "hypothesis:0", "word:likely")
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        easel = Easel.on_bare_page(phone := context.new_page())
        easel.show(table.table.screen.frame)
        phone.locator('[data-key="lock"]').scroll_into_view_if_needed()
        expect(prompt(phone)).not_to_be_in_viewport()
        waiting = encode(table.press("Lock it in").table.screen.frame, lambda _: "press_token")
        phone.evaluate("frame => easel.receive({ type: 'frame', whole: true, serial: 2, frame })", waiting)
        says(phone, "Waiting for")
        expect(prompt(phone)).to_be_in_viewport()


def test_class_report_breaks_no_word_in_a_notebooks_width(browser):
    with browser.new_context(viewport={"width": 930, "height": 641}) as context:
        easel = Easel.on_bare_page(context.new_page())
        easel.show(ReportForm(results(closed(fooled()))).redraw())
        expect(easel.page.locator(".tt-grid")).to_contain_text("Deception")
        assert easel.page.evaluate(BROKEN_WORDS) == []
