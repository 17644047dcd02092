"""Every game in its fullest positions, on a school laptop and on a dark phone, and all of it in translation."""

from pathlib import Path

import pytest

from tests.browser.audit import small_type
from tests.browser.easel import Easel
from tests.browser.positions import GAMES, fullest
from tests.text.sweep import TRANSLATED, lesson_pages
from toolkit.lessons import sources
from toolkit.text import speaking

CLIPPING = Path(__file__).with_name("clipping.js").read_text(encoding="utf-8")


def faults(easel, phone, **supports):
    found = {}
    for title in GAMES:
        for position, frame in fullest(title).items():
            easel.show(frame, **supports)
            if clipped := easel.page.locator(".tt-root").evaluate(CLIPPING, phone) + small_type(
                easel.page, ".tt-root"
            ):
                found[f"{title}: {position}"] = clipped
    return found


def test_nothing_is_cut_off_in_jupyterlab_on_a_school_laptop(lab, page):
    page.set_viewport_size({"width": 1366, "height": 641})
    assert faults(Easel.in_notebook(lab, page), phone=False) == {}


def test_nothing_is_cut_off_or_covered_on_a_dark_phone(browser):
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as context:
        easel = Easel.on_bare_page(context.new_page())
        easel.page.evaluate("document.body.dataset.jpThemeLight = 'false'")
        assert faults(easel, phone=True) == {}


@pytest.fixture
def small_phone(browser):
    with browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True) as context:
        yield Easel.on_bare_page(context.new_page())


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translated_game_is_cut_off_on_a_small_phone(small_phone, language):
    with speaking(language):
        assert faults(small_phone, phone=True) == {}


def test_larger_text_cuts_nothing_off_on_a_small_phone_though_a_grid_may_scroll(small_phone):
    with speaking("es"):
        found = faults(small_phone, phone=True, larger_text=True)
    assert [each for clipped in found.values() for each in clipped if "side: tt-grid" not in each] == []


@pytest.mark.parametrize("file_browser", ["expandLeft", "collapseLeft"])
@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translated_game_is_cut_off_on_a_school_laptop(lab, page, language, file_browser):
    page.set_viewport_size({"width": 1366, "height": 641})
    with speaking(language):
        easel = Easel.in_notebook(lab, page)
        page.evaluate(f"jupyterapp.shell.{file_browser}()")
        assert faults(easel, phone=False) == {}


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translated_lesson_is_cut_off_on_a_small_phone(small_phone, language, saves, tmp_path):
    found = {}
    with speaking(language):
        for stem in sources.stems():
            for place, page in lesson_pages(stem, tmp_path):
                if not place.endswith("right"):
                    small_phone.show(page)
                    found[place] = small_phone.page.locator(".tt-root").evaluate(CLIPPING, True)
    assert {place: clipped for place, clipped in found.items() if clipped} == {}
