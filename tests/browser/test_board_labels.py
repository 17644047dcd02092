"""The size of the words on a board."""

import pytest

from tests.browser.easel import Easel
from tests.browser.steps import wait_for_board
from toolkit.scene import Board, Frame, Scene
from toolkit.scene.board import canvas, labels
from toolkit.scene.frame import Seat

NAMES = [("Alone", 200, 300), ("Squeezed", 500, 100), ("Jostled", 502, 100)]
BOARD = Board(
    description="Three names",
    traces=[labels(NAMES, size=3, color="#000")],
    layout=canvas((0, 800), (0, 400), "#fff"),
)
FRAME = Frame(
    title="Borders", seats=[Seat("●", "Ana", "", True)], tools=[], scene=Scene(prompt="Look.", stage=[BOARD])
)
SIZES = "(texts) => texts.map((text) => parseFloat(text.style.fontSize))"


@pytest.fixture
def sizes(browser):
    with browser.new_context(viewport={"width": 1366, "height": 641}) as context:
        easel = Easel.on_bare_page(context.new_page())

        def sizes(**supports):
            easel.show(FRAME, **supports)
            wait_for_board(easel.page)
            return easel.page.locator(".tt-plot text").evaluate_all(SIZES)

        yield sizes


def test_only_the_labels_that_collide_shrink(sizes):
    assert sizes() == [12, 8, 8]


def test_larger_text_reaches_the_labels_that_have_room_until_it_is_taken_away(sizes):
    assert sizes(larger_text=True) == [17, 8, 8]
    assert sizes() == [12, 8, 8]
