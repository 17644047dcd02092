"""One student's supports, and one shared device, in a room."""

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.steps import button, click
from tests.browser.test_reading_aids import SPEECH, VOICES
from tests.browser.test_two_languages import keyed, open_phone, speaks, switch  # noqa: F401
from tests.classroom.conftest import hosted  # noqa: F401
from tests.classroom.phones import until
from tests.classroom.rooms.test_supports import EVERYTHING, NAMES, give


def come_in(phone, student):
    keyed(phone, "code").fill(student.code)
    keyed(phone, "code").press("Enter")
    expect(phone.locator(".tt-title")).to_contain_text(student.alias)


@pytest.fixture
def writing(hosted, open_phone):  # noqa: F811
    room = hosted(tk.read_lesson(1))
    ana, ben = room.enroll(NAMES, "aliases")
    give(room, ana, EVERYTHING)
    room.press("tab", "Present")
    room.press("Step", "reflection")
    phone = open_phone(room.panel.link)
    phone.evaluate(SPEECH, VOICES)
    come_in(phone, ana)
    return room, phone, ben


def test_a_student_types_straight_on_after_a_starter_which_is_added_once(writing):
    room, phone, _ = writing
    button(phone, "I thought that …").dblclick()
    button(phone, "I thought that …").press("Enter")
    phone.keyboard.type("Utah was far.")
    click(phone, "For example, …")
    expect(phone.locator("textarea")).to_be_focused()
    expect(phone.locator("textarea")).to_have_value(written := "I thought that Utah was far. For example, ")
    responses = room.room.quiz.responses
    until(lambda: written in [work.draft for each in responses.values() for work in each.values()])


@pytest.mark.parametrize("by_the_next_student", [True, False])
def test_the_next_student_keeps_what_they_chose_and_nothing_of_the_last(writing, by_the_next_student):
    _, phone, ben = writing

    def leave():
        keyed(phone, "not me").press("Enter")
        expect(keyed(phone, "code")).to_be_visible()

    def choose():
        switch(phone, "es")
        keyed(phone, "aid:aloud").press("Enter")

    for action in (leave, choose) if by_the_next_student else (choose, leave):
        action()
    come_in(phone, ben)
    speaks(phone, "es" if by_the_next_student else "en")
    expect(keyed(phone, "aid:aloud")).to_have_attribute("aria-pressed", str(by_the_next_student).lower())
    expect(phone.locator(".tt-larger, [data-box]")).to_have_count(0)


def test_a_maps_list_shows_the_one_place_that_is_chosen_and_arrows_go_on_from_it(writing):
    room, phone, _ = writing
    [step] = (each for each in tk.read_lesson(1).steps if each.question and each.question.on_map)
    room.press("Step", step.id)
    places = phone.locator(".tt-content select")
    for _ in range(2):
        places.press("ArrowDown")
        expect(places.locator("option:checked")).to_contain_text("✓")
    assert places.evaluate("(list) => list.selectedIndex") == 1


def test_a_reload_between_two_students_does_not_pass_on_the_first_ones_language(writing):
    _, phone, ben = writing
    switch(phone, "es")
    keyed(phone, "not me").press("Enter")
    expect(keyed(phone, "code")).to_be_visible()
    phone.reload()
    come_in(phone, ben)
    speaks(phone, "en")
    phone.reload()
    expect(phone.locator(".tt-title")).to_contain_text(ben.alias)
    speaks(phone, "en")
