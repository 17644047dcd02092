"""The students' notebooks in JupyterLab, in a browser that prefers Spanish."""

import json

from playwright.sync_api import expect

from tests.browser.steps import button, click, on_show

SPANISH = {"locale": "es-MX", "viewport": {"width": 1366, "height": 641}}


def sources(path):
    return [cell["source"] for cell in json.loads(path.read_bytes())["cells"]]


def test_start_page_follows_the_browser_then_the_button_and_is_saved_in_english(lab, open_page):
    page, path = open_page(**SPANISH), lab.folder / "notebooks/start.ipynb"
    before = sources(path)
    lab.open(page, "notebooks/start.ipynb")
    page.get_by_role("link", name="busca una lección").click()
    expect(page.get_by_label("Materia")).to_be_in_viewport()
    page.get_by_label("Materia").select_option("Física")
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    assert sources(path) == before
    click(page, "English")
    expect(page.get_by_label("Subject")).to_have_value("Physics")
    expect(page.get_by_text("1 found")).to_be_visible()
    page.reload()
    click(page, "Español")
    page.get_by_role("link", name="Fronteras").click()
    expect(page.get_by_role("heading", name="Fronteras")).to_be_visible()
    expect(on_show(page, ".tt-language")).to_have_text("English")
    click(page, "← Inicio")
    page.get_by_role("link", name="página para maestros").first.click()
    expect(on_show(page, "h1")).to_contain_text("eacher")
    expect(on_show(page, ".tt-page-back")).to_have_text("← Start page")
    lab.open(page, "lessons/physics/10-why-did-it-fall.ipynb")
    expect(on_show(page, ".tt-page-back")).to_have_text("← Inicio")


def test_explorers_and_their_text_switch_together_and_keep_what_was_typed(lab, open_page):
    page = open_page(**SPANISH)
    lab.open(page, "notebooks/reasoning.ipynb")
    expect(page.get_by_role("heading", name="La regla de Bayes")).to_be_visible()
    expect(button(page, "English")).to_have_count(4)
    page.get_by_label("Pronósticos", exact=True).fill("Nieve, 70%, sí")
    button(page, "English").last.click()
    expect(button(page, "Español")).to_have_count(4)
    expect(page.get_by_role("heading", name="Bayes' rule")).to_be_visible()
    expect(page.get_by_label("We are counting…")).to_have_value("cabs")
    expect(page.get_by_label("Forecasts", exact=True)).to_have_value("Nieve, 70%, sí")
    expect(page.locator(".tt-explorer .tt-wrong")).to_have_count(0)
