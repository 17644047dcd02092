from io import BytesIO

import pytest
from pypdf import PdfReader

import toolkit as tk
from tests.lessons.students import DOT, asking, small_lesson
from toolkit.lessons import built_in
from toolkit.publish.lesson_plan import plan_page
from toolkit.publish.lesson_worksheet import worksheet_page
from toolkit.text import speaking

# The width of A4 between its margins, which is less than Letter's.
PRINTED_WIDTH = 688
# Labels that a picture's frame cuts off.
CUT_OFF = """() => [...document.querySelectorAll('svg svg')].flatMap(picture => {
  const frame = picture.querySelector('path').getBoundingClientRect();
  return [...picture.querySelectorAll('text')].filter(label => {
    const box = label.getBoundingClientRect();
    return box.left < frame.left - 2 || box.right > frame.right + 2;
  }).map(label => label.textContent);
})"""


@pytest.fixture(scope="module")
def printer(browser):
    size = {"width": PRINTED_WIDTH, "height": 1000}
    page = browser.new_context(java_script_enabled=False, offline=True, viewport=size).new_page()
    page.emulate_media(media="print")
    yield page
    page.context.close()


def fits(printer):
    return printer.evaluate("document.documentElement.scrollWidth") <= PRINTED_WIDTH


@pytest.mark.parametrize("number", built_in.numbers())
@pytest.mark.parametrize(("language", "last_step"), [("en", "Exit ticket"), ("es", "Boleto de salida")])
def test_worksheet_prints_on_three_sheets_with_nothing_cut_off(printer, number, language, last_step):
    with speaking(language):
        printer.set_content(worksheet_page(tk.read_lesson(number)))
    assert fits(printer) and printer.evaluate(CUT_OFF) == []
    pages = PdfReader(BytesIO(printer.pdf())).pages
    assert len(pages) <= 6 and last_step in "".join(page.extract_text() for page in pages)


@pytest.mark.parametrize("number", [3, 13])
def test_worksheet_with_many_keyed_maps_takes_two_sheets(printer, number):
    printer.set_content(worksheet_page(tk.read_lesson(number)))
    assert len(PdfReader(BytesIO(printer.pdf())).pages) <= 4


def test_longest_words_stay_on_the_page_and_an_image_loads_offline(printer):
    long = "W" * 1000
    choices = [{"id": "a", "text": long, "feedback": long}, {"id": "b", "text": "B"}]
    ask = asking("q", kind="choice", prompt=long, options=choices, answer="b")
    ask |= {"title": long[:80], "section": long[:80], "text": f"| A |\n|---|\n| {long} |", "note": long}
    lesson = small_lesson(title=long[:80], steps=[ask | {"image": {"data": DOT, "description": "A dot"}}])
    for page in (plan_page(lesson), worksheet_page(lesson)):
        printer.set_content(page)
        assert fits(printer)
    assert printer.evaluate("document.images[0].naturalWidth") == 1
