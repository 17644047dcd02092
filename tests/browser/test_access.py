"""axe-core finds nothing serious in either theme, and the keyboard alone finishes every game."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.audit import serious, small_type
from tests.browser.steps import click, pick, prompt, wait_for_board
from tests.classroom.conftest import hosted  # noqa: F401
from tests.classroom.phones import Phone
from tests.games.every import MODES, game_of
from toolkit.classroom.rooms.quiz import own_question
from toolkit.games import definition_named

# What could take the turn on: something to confirm, or else anything to choose.
NEXT = """(luck) => {
    if (document.querySelector('[data-key="tab:result"]')) return { over: true };
    const usable = (query) => [...document.querySelectorAll(`${query}:not([aria-disabled])`)];
    const empty = usable(".tt-bottom select").filter((list) => !list.value);
    const others = usable(":is(.tt-stage, .tt-bottom) :is(button:not(.tt-tab, [data-tour]), .tt-pick > input)");
    const options = [usable(".tt-bottom .tt-primary"), empty, others].find((some) => some.length);
    if (!options) return null;
    window.wanted = options[Math.floor(luck * options.length)];
    window.before = document.querySelector(".tt-root").innerHTML;
    return { list: wanted.matches("select") };
}"""
WAY = """() => !wanted.isConnected || wanted === document.activeElement ? "" :
    wanted.type === "radio" && wanted.name === document.activeElement.name ? "ArrowDown" :
    wanted.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab" """


def in_both_themes(page, within=None):
    """The table follows the attribute that JupyterLab sets, on the pupil's page too."""
    found = [] if within else small_type(page)
    for light in ("false", "true"):
        page.evaluate("(light) => (document.body.dataset.jpThemeLight = light)", light)
        found += serious(page, within)
    return found


@pytest.fixture
def pupil(browser, hosted):  # noqa: F811
    page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")

    def pupil(game):
        lesson = hosted(game)
        page.goto(lesson.panel.link)
        prompt(page).wait_for()
        return lesson, page

    yield pupil
    page.context.close()


@pytest.mark.parametrize("title", MODES)
def test_keyboard_alone_finishes_the_game_and_axe_passes_its_table(title, pupil):
    lesson, page = pupil(game_of(title, quick=True))
    lesson.room.set_plan(1, bot="expert")
    # The language button and the reading aids come first, for those who need them in order to join.
    for _ in range(5):
        if not page.locator("input:focus").count():
            page.keyboard.press("Tab")
    page.keyboard.type(f"{lesson.panel.code}\n")
    expect(prompt(page)).to_contain_text("You are in")
    lesson.press("deal")
    page.locator(".tt-stage").wait_for()
    rng, faults, presses = Random(1), [], 0
    while not (step := page.wait_for_function(NEXT, arg=rng.random()).json_value()).get("over"):
        if (presses := presses + 1) in (2, 7):
            faults += in_both_themes(page)
        assert presses < 600
        for _ in range(150):
            if not (key := page.evaluate(WAY)):
                break
            page.keyboard.press(key)
        assert not key, "Tab never reached the control."
        page.keyboard.press("ArrowDown" if step["list"] else "Enter")
        page.wait_for_timeout(60)
    match = lesson.room.tables[1].match
    assert not match.ended_early and any(seat == 0 for seat, _ in match.moves)
    page.locator(".tt-tab").nth(2).press("Enter")
    wait_for_board(page)
    assert faults + in_both_themes(page) == []


def test_axe_passes_the_pupils_other_pages_and_would_notice_a_fault(pupil):
    lesson, page = pupil(definition_named("Borders").game())
    faults = in_both_themes(page)
    page.get_by_label("Join code").fill(lesson.panel.code)
    click(page, "Join")
    expect(prompt(page)).to_contain_text("You are in")
    faults += in_both_themes(page)
    with lesson.room.changing():
        lesson.room.quiz.send(own_question("own", "Ready?", ["*Yes", "No"]))
    pick(page, "No")
    click(page, "Send")
    expect(page.locator(".tt-notice")).to_contain_text("Not yet")
    assert faults + in_both_themes(page) == []
    page.add_style_tag(content=".tt-root .tt-prompt { color: #ddd; }")
    assert serious(page)[0][0] == "color-contrast"


def test_axe_passes_the_dashboard(lab, page):
    lab.run(page, "tk.Worksheet('Axe').choice('c', 'Ready?', ['Yes', 'No'])\ntk.host(tk.Borders(), 'Axe')")
    link, code = (page.locator(part).inner_text() for part in (".tt-link", ".tt-huge"))
    phones = [Phone(f"http://{link}/", code) for _ in range(3)]
    faults = in_both_themes(page, ".tt-root")
    click(page, "Deal to 2 tables")
    phones[0].seated().hang_up()
    expect(page.locator(".tt-tiles")).to_contain_text("offline")
    for buttons, sign in (
        ((), "End all games"),
        (("End all games",), "Yes"),
        (("Yes", "Students"), "Class list…"),
        (("Questions", "Send to every device"), "Close the question"),
        (("Options",), "Rename"),
        (("Report",), "Excel"),
    ):
        click(page, *buttons)
        page.get_by_role("button", name=sign, exact=True).wait_for()
        page.mouse.move(0, 0)
        faults += in_both_themes(page, ".tt-root")
    assert faults == []


def change_theme(page, name):
    page.evaluate(
        "async (theme) => void (await jupyterapp.commands.execute('apputils:change-theme', { theme }))", name
    )
    page.locator(f'body[data-jp-theme-name="{name}"]').wait_for(state="attached")
    page.locator("#jupyterlab-splash").wait_for(state="detached")


def test_axe_passes_a_notebooks_panel_sliders_and_table_in_jupyterlabs_own_themes(lab, page):
    lab.run(
        page,
        """import plotly.graph_objects as go
sliders = tk.Worksheet("Axe").explore(lambda dice: (go.Figure(), "Drawn."), dice=("Dice", 1, 6, 2))
display(tk.play(), tk.explore("bayes"), sliders, tk.play(tk.Borders(), seed=1))""",
    )
    page.get_by_role("button", name="More options", exact=True, expanded=False).press("Enter")
    expect(page.get_by_role("button", name="More options", expanded=True)).to_be_focused()
    for name in ("Dice", "Base rate slider"):
        expect(page.get_by_role("slider", name=name)).to_be_visible()
    prompt(page).wait_for()
    ours = ".tt-sheet, .tt-root"
    faults = serious(page, ours)
    try:
        change_theme(page, "JupyterLab Dark")
        faults += serious(page, ours)
    finally:
        change_theme(page, "JupyterLab Light")
    assert faults == []
