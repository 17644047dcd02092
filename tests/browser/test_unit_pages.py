"""A unit's slides fit their screen, its readings fit a sheet, and the teachers' page leads to it."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.audit import serious
from tests.browser.lab import wait_for_kernel
from toolkit.lessons import built_in, finding, sources, units
from toolkit.publish.lesson_slides import slides_page
from toolkit.publish.unit_files import reading_page
from toolkit.text import speaking
from toolkit.text.language import languages

CRAMMED = """() => [...document.querySelectorAll(".stage")]
    .filter((stage) => [...stage.children].some((part) => part.scrollHeight > part.clientHeight + 1))
    .map((stage) => stage.parentElement.querySelector("h2").textContent)"""


@pytest.mark.parametrize("language", languages())
def test_every_slide_fits_and_the_keys_turn_them(open_page, language):
    page, crammed = open_page(), {}
    page.set_viewport_size({"width": 1366, "height": 641})
    for lesson in built_in.lessons():
        page.goto("about:blank")
        with speaking(language):
            page.set_content(slides_page(lesson))
        if found := page.evaluate(CRAMMED):
            crammed[lesson.number] = found
    assert crammed == {}
    assert serious(page) == []
    page.keyboard.press("ArrowRight")
    expect(page.locator(".slide").nth(1)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("name", units.ids())
def test_each_reading_prints_on_one_sheet(name, open_page):
    page, sheets = open_page(), {}
    for day in units.unit(name).days:
        page.set_content(reading_page(day.homework))
        sheets[sources.parts_of(day.homework.id)[0]] = len(
            PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages
        )
    assert set(sheets.values()) == {1}, sheets
    assert serious(page) == []


def test_teacher_finds_a_lesson_and_downloads_a_days_slides(lab, open_page):
    page = open_page()
    page.set_viewport_size({"width": 1366, "height": 641})
    lab.open(page, "notebooks/teachers.ipynb")
    page.get_by_label("Subject").select_option("Physics")
    expect(page.get_by_role("link", name=built_in.lesson(1).full_title)).to_have_count(0)
    expect(page.get_by_role("link", name=built_in.lesson(10).full_title)).to_be_visible()
    page.get_by_role("link", name=units.title_of("geography")).click()
    wait_for_kernel(page)
    page.get_by_label("Map", exact=True).select_option("Europe")
    with page.expect_download() as arrived:
        page.get_by_role("button", name="Slides").first.dblclick()
    assert arrived.value.suggested_filename == "geography-europe-day-1-slides.html"


def test_start_page_finds_a_lesson_with_no_kernel(lab, open_page):
    page = open_page(viewport={"width": 1366, "height": 641})
    page.route("**/api/sessions*", lambda route: route.request.method == "POST" or route.fallback())
    page.goto(f"{lab.origin}/lab/workspaces/no-kernel/tree/notebooks/start.ipynb?token={lab.token}")
    page.get_by_role("link", name="find a lesson", exact=True).click()
    subject, grade, minutes = (
        page.get_by_label(each, exact=True) for each in ("Subject", "Grade", "Minutes")
    )
    expect(subject).to_be_in_viewport(ratio=1)
    titles = page.locator("tbody tr:visible td:first-child")
    for wanted in [("", 0, 0), ("geography", 5, 0), ("", 10, 15), ("civics", 0, 15), ("physics", 12, 0)]:
        subject.select_option(wanted[0].capitalize())
        grade.select_option(str(wanted[1] or ""))
        minutes.select_option(str(wanted[2] or ""))
        listed = [text.partition(" (on the")[0] for text in titles.all_inner_texts()]
        assert sorted(listed) == sorted(each.lesson.full_title for each in finding.find(*wanted))
    expect(page.get_by_text("No lesson fits")).to_be_in_viewport()
    subject.press("ArrowDown")
    expect(titles).to_have_text([built_in.lesson(12).full_title])
    assert lab.kernels() == []
