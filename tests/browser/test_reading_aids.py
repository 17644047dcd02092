"""Hard words, and reading aloud with a stand-in for the browser's speech."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.easel import Easel
from tests.text.pseudo import disguised
from toolkit.atlas.drawing import draw
from toolkit.scene import Button, Card, Dialog, Frame, Notice, Page, Prose, Scene, Text, bundle
from toolkit.scene.frame import Seat
from toolkit.text import speaking

# An utterance lasts until `finish` is called.
SPEECH = """(voices) => {
    const speech = Object.assign(new EventTarget(), { voices, said: [], current: null });
    Object.assign(speech, {
        getVoices: () => speech.voices,
        speak(utterance) { speech.said.push([utterance.text, utterance.voice.name]); speech.current = utterance; },
        cancel() { speech.end("onerror", { error: "interrupted" }); },
        end(handler, event) { const { current } = speech; speech.current = null; current?.[handler](event); },
        finish() { while (speech.current) speech.end("onend"); return speech.said.splice(0); },
    });
    Object.defineProperty(speech, "speaking", { get: () => !!speech.current });
    Object.defineProperty(window, "speechSynthesis", { value: speech });
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
}"""


def voice(lang, is_local=True):
    return {
        "name": lang if is_local else "remote",
        "lang": lang,
        "localService": is_local,
        "default": not is_local,
    }


VOICES = [voice("en-US", False), voice("es-US", False), *map(voice, ["en-GB", "en-US", "es-ES", "es_MX"])]
SCENE = Scene(
    prompt="Is it a bluff, Port Colony?",
    notice=Notice("No treaty", "A treaty needs two. Treaties end.", "good"),
    hand=[Card("card", "Tariff", text="A secret tariff.", move=("play",), hotkey="1")],
)


def table(scene=SCENE, **more):
    seats = [Seat("●", "Port Colony", "", True)]
    return Frame(title="Borders", seats=seats, tools=[], scene=scene, topics=["Borders"], **more)


class Device:
    def __init__(self, page, voices):
        page.set_content('<body style="margin: 0"><main></main>')
        page.add_style_tag(content=bundle.styles())
        page.evaluate(SPEECH, voices)
        self.page, self.show = page, Easel(page, page.locator("main")).show
        page.evaluate("window.sent = []; easel.send = (message) => sent.push(message.type); null")
        self.note = page.locator(".tt-note")

    def button(self, aid):
        return self.page.locator(f"[data-aid={aid}]").last

    def heard(self):
        return [text for text, _ in self.voiced()]

    def voiced(self):
        return self.page.evaluate("speechSynthesis.finish()")

    def sent(self):
        return self.page.evaluate("sent")


@pytest.fixture
def device_with(browser):
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        yield lambda voices: Device(context.new_page(), voices)


@pytest.fixture
def device(device_with):
    device = device_with(VOICES)
    device.show(table())
    return device


@pytest.fixture
def reading(device):
    device.button("aloud").click()
    device.heard()
    return device


def test_a_terms_first_use_is_marked_but_no_name_or_card(device):
    assert device.page.locator(".tt-term").all_inner_texts() == ["treaty", "bluff"]
    device.page.locator(".tt-card").click()
    assert device.sent() == ["press"]


def test_a_tap_shows_the_meaning_within_the_screen_until_a_tap_elsewhere(device):
    device.page.locator(".tt-term").last.click()
    device.show(table())
    expect(device.note).to_contain_text("Bluff: a claim that you know is false")
    box = device.note.bounding_box()
    assert box["x"] >= 0 and box["x"] + box["width"] <= 360 and box["y"] + box["height"] <= 740
    device.page.locator(".tt-title").click()
    expect(device.note).to_have_count(0)
    assert device.sent() == []


def test_the_keyboard_lists_the_words_and_plays_no_card_meanwhile(device):
    device.page.get_by_role("button", name="Words").press("Enter")
    assert device.note.locator("strong").all_inner_texts() == ["Bluff:", "Colony:", "Tariff:", "Treaty:"]
    device.page.keyboard.press("1")
    device.page.keyboard.press("Escape")
    expect(device.button("words")).to_be_focused()
    assert device.note.count() == 0 and device.sent() == []


def test_escape_closes_a_meaning_and_leaves_the_rules_open(device):
    close = Button("close", "Close", move=("close",))
    device.show(table(dialog=Dialog("Rules", [Prose("Beat your *rivals*.")], [close])))
    device.page.locator(".tt-term").click()
    device.page.keyboard.press("Escape")
    assert device.note.count() == 0 and device.sent() == []


def test_the_reason_under_a_headline_is_read_unasked(reading):
    reading.show(table(replace(SCENE, stage=[Text("Preemption", "headline"), Text("Federal law wins.")])))
    assert reading.heard() == ["Preemption", "Federal law wins."]


def test_it_reads_the_ruling_and_the_prompt_by_sentence_with_no_signs_and_no_hand(device):
    assert device.heard() == []
    device.button("aloud").click()
    expect(device.page.locator("[data-read]")).to_have_text("✓ No treaty")
    lines = ["No treaty", "A treaty needs two.", "Treaties end.", "Is it a bluff, Port Colony?"]
    assert device.voiced() == [[line, "en-US"] for line in lines]
    expect(device.page.locator("[data-read]")).to_have_count(0)


def test_a_check_mark_is_named_only_where_a_sentence_needs_it(reading):
    reading.show(table(Scene(prompt="✓ Right! Choose one with a ✓.")))
    assert reading.heard() == ["Right!", "Choose one with a check mark."]


def test_only_what_is_new_is_read(reading):
    reading.show(table(replace(SCENE, notice=Notice("Ben drew."))))
    assert reading.heard() == ["Ben drew."]


def test_a_question_at_a_table_is_read_with_its_answers(reading):
    answers = [Card("a", "The mayor"), Card("b", "The judge")]
    reading.show(
        table(Scene(prompt="Choose.", stage=[Text("Who?", "headline")], question="Who?", hand=answers))
    )
    assert reading.heard() == ["Who?", "Choose.", "The mayor", "The judge"]


def test_a_card_is_read_when_tapped_or_tabbed_to_but_not_when_played_by_its_key(reading):
    card = reading.page.locator(".tt-card")
    card.click()
    assert reading.heard() == ["Tariff", "A secret tariff."] and reading.sent() == ["press"]
    reading.page.keyboard.press("1")
    assert reading.heard() == []
    reading.page.keyboard.press("Shift+Tab")
    reading.heard()
    reading.page.keyboard.press("Tab")
    assert reading.heard() == ["Tariff", "A secret tariff."]


def test_a_place_that_is_explored_is_read_with_what_the_map_shows_of_it(reading):
    usa = tk.read_map("usa")
    board = draw(usa, description="A map", paints={}, named=usa.places, focus="Kansas")
    reading.show(table(Scene(prompt="Look.", stage=[board])))
    reading.heard()
    reading.button("again").click()
    assert "Explore the map" not in reading.heard()
    reading.page.get_by_role("button", name="Explore the map").press("Enter")
    reading.heard()
    reading.page.keyboard.press("ArrowLeft")
    name, first, *_ = reading.heard()
    assert name == "Colorado" and first.startswith("It touches")


def test_it_can_be_repeated_with_the_cards_and_stopped_at_once(reading):
    reading.button("again").click()
    reading.button("stop").press("Enter")
    assert reading.heard() == ["No treaty"]
    reading.button("again").press("Enter")
    assert reading.heard()[-1] == "A secret tariff."


def test_the_curtain_cuts_off_a_card_and_closes_its_words(reading):
    reading.page.locator(".tt-card").click()
    reading.show(table(Scene(prompt="Pass to Ben."), curtain=Button("lift", "I am Ben")))
    assert reading.heard() == ["Tariff", "Pass to Ben."]
    reading.button("words").click()
    reading.show(table())
    expect(reading.note).to_have_count(0)


def test_a_step_is_read_with_its_options_and_a_long_sentence_is_split(reading):
    long = "word " * 100
    reading.show(Page(title="", prompt="One", step="1", parts=[Text(long), Button("a", "○ Ohio")]))
    first, *pieces, last = reading.heard()
    assert (first, last) == ("One", "Ohio")
    assert " ".join(pieces) == long.strip() and max(map(len, pieces)) < 170


def test_a_bot_waits_for_the_reading(reading):
    reading.page.clock.install()
    reading.page.evaluate("easel.aids.readScreen('.tt-prompt'); easel.pace('turn', 10)")
    reading.page.clock.run_for(2000)
    assert reading.sent() == []
    reading.heard()
    reading.page.clock.run_for(2000)
    assert reading.sent() == ["tick"]


def test_spanish_gets_an_american_voice_and_an_english_quotation_an_english_one(reading):
    with speaking("es"):
        reading.show(Page(title="", prompt="Hola", step="1", parts=[Prose("Dijo *We the People*")]))
    reading.heard()
    reading.page.locator(".tt-prose em").evaluate("(quotation) => { quotation.lang = 'en'; }")
    reading.button("again").click()
    assert reading.voiced() == [["Hola", "es_MX"], ["Dijo", "es_MX"], ["We the People", "en-US"]]


def test_a_language_with_no_voice_is_not_read_in_anothers(reading, pseudo_language):
    with speaking(pseudo_language):
        reading.show(table())
    expect(reading.note).to_contain_text(disguised("no working voice"))
    assert reading.heard() == []


@pytest.mark.parametrize("voices", [[], [voice("en-US", False)], [voice("es-MX")]])
def test_with_no_local_voice_it_says_so_and_starts_if_one_arrives(device_with, voices):
    device = device_with(voices)
    device.show(table())
    device.button("aloud").click()
    expect(device.note).to_contain_text("download a voice")
    expect(device.button("aloud")).to_have_attribute("aria-pressed", "false")
    assert device.heard() == []
    arrive = (
        "(voices) => Object.assign(speechSynthesis, { voices }).dispatchEvent(new Event('voiceschanged'))"
    )
    device.page.evaluate(arrive, VOICES)
    assert device.heard()[0] == "No treaty" and device.note.count() == 0


def test_a_voice_that_fails_is_reported(reading):
    reading.button("again").click()
    reading.page.evaluate("speechSynthesis.end('onerror', { error: 'synthesis-failed' })")
    expect(reading.note).to_contain_text("no working voice")


def test_it_is_off_for_the_next_student(reading):
    reading.show(Page(title="", prompt="Who is working?", signs_in=True))
    reading.show(table())
    assert reading.heard() == []
