from playwright.sync_api import expect

from tests.browser.easel import Easel
from tests.browser.positions import fullest
from tests.browser.steps import (
    button,
    click,
    expect_whole_turn_in_view,
    misfits,
    on_board,
    says,
    shrink_to_phone,
    wait_for_board,
)
from tests.games.kingdoms.deals import script
from toolkit.games.kingdoms.board_layout import board_layout, middle


def test_turns_by_keyboard_and_by_a_tap_on_the_board_then_the_review(lab, page):
    outcomes = script([["Fortress", "Mason", "Inn"], ["Sapper"]], ["Guard", "Market", "Thief", "Bandit"])
    lab.run(page, f"tk.play(tk.Match(tk.Kingdoms(), 1, script={outcomes}), ['Ana', 'Ben'])")
    click(page, "I am Ana")
    says(page, "Choose one to keep")

    def keys(key, label):
        page.keyboard.press(key)
        expect(button(page, label)).to_be_enabled()
        page.keyboard.press("p")
        expect(button(page, label)).to_have_count(0)

    keys("1", "Keep Guard")
    keys("3", "Play Fortress")
    keys("2", "Play Mason")
    keys("2", "Play Inn")
    page.keyboard.press("e")
    says(page, "Pass to Ben")
    expect(page.locator(".tt-hand .tt-card")).to_have_count(0)
    click(page, "I am Ben")
    for card, *presses in [
        ("drawn:0", "Keep Thief"),
        ("card:Rebellion", "Play Rebellion", "Start the rebellion"),
        ("card:Sapper", "Play Sapper"),
    ]:
        page.locator(f'[data-key="{card}"]').click()
        click(page, *presses)
    says(page, "a rival's building to remove")
    page.locator(".tt-root").evaluate("root => root.scrollIntoView()")
    wait_for_board(page)
    page.mouse.click(*on_board(page, middle("Inn"), board_layout(2).floor(0) + 35))
    expect(page.locator(".tt-notice")).to_contain_text("Remove Ana's Inn?Points: Ana −4")
    click(page, "Remove it", "End now", "Ana agrees", "Ben agrees")
    says(page, "Ana wins!")
    expect(page.get_by_text("3 for cards, 2 for majorities")).to_be_visible()
    click(page, "Ana's review")
    expect(page.locator(".tt-side")).to_contain_text("a Guard could still have scored")


def test_five_seats_and_nine_different_cards_fit_a_laptop_and_a_phone(lab, page):
    hand = ["Guard", "Merchant", "Bandit", "Fortress", "Library", "Watchtower", "Rebellion"]
    outcomes = [*hand, *["Inn", "Market", "Thief", "Mason", "Herald", "Envoy", "Sapper"] * 4, "Inn", "Envoy"]
    lab.run(page, f"tk.play(tk.Match(tk.Kingdoms(seats=5), 1, script={outcomes}), ['Anastasia ' * 4])")
    wait_for_board(page)
    page.locator(".tt-root").evaluate("root => root.scrollIntoView()")
    expect(page.locator(".tt-hand .tt-card")).to_have_count(9)
    expect_whole_turn_in_view(page)
    assert misfits(page) == []
    shrink_to_phone(page)
    assert misfits(page) == []
    expect(page.locator(".tt-plot")).to_have_attribute("data-phone", "")
    page.set_viewport_size({"width": 390, "height": 660})
    click(page, "Enlarge")
    page.locator(".tt-root").evaluate("root => root.scrollTo(0, 0)")
    expect(page.locator(".tt-hand .tt-card").last).not_to_be_in_viewport(ratio=0.5)
    expect(page.locator(".tt-actions .tt-primary")).to_be_in_viewport(ratio=0.99)


def test_a_school_laptop_has_room_for_every_heading_and_name_in_full(browser):
    with browser.new_context(viewport={"width": 1366, "height": 641}) as context:
        easel = Easel.on_bare_page(context.new_page())
        easel.show(next(iter(fullest("Kingdoms").values())))
        wait_for_board(easel.page)
        shown = easel.page.locator(".tt-plot text:not([data-crowded])").all_text_contents()
    assert {"Watchtower", "Thief", "Merchant", "Mason", "Crown", "◆ Christopher"} <= set(shown)
