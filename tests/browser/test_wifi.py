"""A pupil's page on wifi that drops, and on a phone that stalls."""

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.steps import button, click, says, wait_until
from tests.classroom.conftest import hosted  # noqa: F401
from toolkit.classroom.rooms.quiz import own_question

# The wifi is `down` while the test says so. `mute` swallows what the page sends,
# and `deaf` what it is sent.
WIFI = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(window.down ? `${address}-nowhere` : address);
        sockets.push(this);
        this.addEventListener("message", (event) => window.deaf && event.stopImmediatePropagation());
    }
    send(text) {
        if (!window.mute) super.send(text);
    }
};"""


@pytest.fixture
def lesson(hosted):  # noqa: F811
    lesson = hosted(tk.Borders())
    lesson.room.set(names="typed")
    return lesson


@pytest.fixture
def phone(browser):
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.add_init_script(WIFI)
    page.route("**/*plotly.js", lambda route: route.fulfill(body="window.Plotly = {};"))
    yield page
    page.context.close()


def type_code(phone, lesson):
    phone.goto(lesson.panel.link)
    phone.get_by_label("Join code").fill(lesson.panel.code.lower())
    click(phone, "Join")
    says(phone, "Who are you?")


def come_in(phone):
    phone.get_by_label("Your name").fill("Ana")
    click(phone, "Come in")
    says(phone, "You are in")


def type_while_the_wifi_is_down(phone, label, text):
    phone.evaluate("window.down = true; sockets.at(-1).close()")
    expect(phone.get_by_role("alert")).to_contain_text("Looking for")
    phone.get_by_label(label).fill(text)
    phone.evaluate("window.down = false")
    expect(phone.get_by_role("alert")).to_be_empty()


def test_code_and_name_outlast_a_drop(phone, lesson):
    type_code(phone, lesson)
    type_while_the_wifi_is_down(phone, "Your name", "Ana")
    says(phone, "Who are you?")
    click(phone, "Come in")
    expect(phone.locator(".tt-huge")).to_have_text("Ana")
    assert phone.url == lesson.panel.link


def test_right_code_outlasts_a_reload_and_a_wrong_one_does_not(phone, lesson):
    phone.goto(lesson.panel.link)
    phone.get_by_label("Join code").fill("AAAAAA")
    click(phone, "Join")
    expect(phone.get_by_role("alert")).to_contain_text("not the code")
    assert phone.url == lesson.panel.link
    type_code(phone, lesson)
    phone.reload()
    says(phone, "Who are you?")


@pytest.mark.parametrize("names", ["typed", "aliases"])
def test_pupil_whose_welcome_is_lost_comes_in_once(phone, lesson, names):
    lesson.room.set(names=names)
    if names == "typed":
        type_code(phone, lesson)
        phone.get_by_label("Your name").fill("Ana")
    else:
        phone.goto(lesson.panel.link)
        phone.get_by_label("Join code").fill(lesson.panel.code)
    phone.evaluate("window.deaf = true")
    click(phone, "Come in" if names == "typed" else "Join")
    wait_until(phone, lambda: lesson.room.pupils)
    phone.evaluate("sockets.at(-1).close(); window.deaf = false")
    says(phone, "You are in")
    phone.reload()
    (pupil,) = lesson.room.pupils.values()
    expect(phone.locator(".tt-huge")).to_have_text(pupil.name)


def test_answer_finished_during_a_drop_is_sent_whole(phone, lesson):
    type_code(phone, lesson)
    come_in(phone)
    with lesson.room.changing():
        lesson.room.quiz.send(own_question("own", "Why?", []))
    phone.get_by_label("Your answer").fill("Rivers")
    type_while_the_wifi_is_down(phone, "Your answer", "Rivers make borders")
    click(phone, "Send")
    expect(phone.locator(".tt-notice")).to_contain_text("has your answer")
    (responses,) = lesson.room.quiz.responses.values()
    assert [response.answer for response in responses.values()] == ["Rivers make borders"]


def test_stalled_page_keeps_its_connection_and_a_silent_one_is_replaced(phone, lesson):
    phone.clock.install(time=0)
    phone.clock.pause_at(1)
    phone.goto(lesson.panel.link)
    says(phone, "Type the code")
    phone.evaluate("window.mute = true")
    phone.clock.fast_forward(60_000)
    assert phone.evaluate("sockets.length") == 1
    phone.clock.fast_forward(4000)
    assert phone.evaluate("sockets.length") == 2


def test_plotly_is_fetched_at_once_but_not_run_while_a_pupil_types_their_way_in(phone, lesson):
    with phone.expect_request_finished(lambda request: request.url.endswith("plotly.js")):
        type_code(phone, lesson)
    assert phone.evaluate("!window.Plotly")
    come_in(phone)
    phone.wait_for_function("() => window.Plotly")


def at_a_question(phone, lesson):
    type_code(phone, lesson)
    come_in(phone)
    with lesson.room.changing():
        number = lesson.room.quiz.send(own_question("own", "Why?", []))
    says(phone, "Why?")
    phone.evaluate("window.down = true; sockets.at(-1).close()")
    expect(phone.get_by_role("alert")).to_contain_text("Looking for")
    return number


def test_send_waits_through_a_drop_and_can_be_taken_back(phone, lesson):
    number, notice = at_a_question(phone, lesson), phone.get_by_role("status")
    phone.get_by_label("Your answer").fill("Rivers")
    click(phone, "Send")
    expect(notice).to_contain_text("Waiting for the Wi-Fi")
    expect(button(phone, "Send")).to_have_css("outline-style", "dashed")
    phone.wait_for_function("(tried) => sockets.length > tried + 1", arg=phone.evaluate("sockets.length"))
    expect(phone.get_by_label("Your answer")).to_have_value("Rivers")
    click(phone, "Take it back")
    expect(button(phone, "Send")).not_to_have_css("outline-style", "dashed")
    click(phone, "Send")
    phone.evaluate("window.down = false")
    expect(phone.locator(".tt-notice")).to_contain_text("has your answer")
    expect(notice).to_be_empty()
    assert [work.answer for work in lesson.room.quiz.responses[number].values()] == ["Rivers"]


@pytest.mark.parametrize("fault", ["mute", "deaf"], ids=["name lost", "receipt lost"])
def test_name_and_come_in_both_wait_through_a_drop(phone, lesson, fault):
    type_code(phone, lesson)
    presses = lesson.room.presses
    phone.evaluate(f"window.{fault} = true")
    phone.get_by_label("Your name").fill("Ana")
    if fault == "deaf":
        wait_until(phone, lambda: lesson.room.presses > presses)
    phone.evaluate(f"window.down = true; sockets.at(-1).close(); window.{fault} = false")
    expect(phone.get_by_role("alert")).to_contain_text("Looking for")
    click(phone, "Come in")
    phone.evaluate("window.down = false")
    expect(phone.locator(".tt-huge")).to_have_text("Ana")


@pytest.mark.parametrize("then", ["sent again", "next student"])
def test_writing_for_a_question_that_closed_during_a_drop_stays_with_its_writer(phone, lesson, then):
    number, notice = at_a_question(phone, lesson), phone.get_by_role("status")
    phone.get_by_label("Your answer").fill("<b>Rivers</b>")
    click(phone, "Send")
    with lesson.room.changing():
        lesson.room.quiz.close(number)
    phone.evaluate("window.down = false")
    expect(notice).to_contain_text("too late")
    expect(notice).to_contain_text("<b>Rivers</b>")
    assert not lesson.room.quiz.responses[number]
    if then == "sent again":
        with lesson.room.changing():
            lesson.room.quiz.send(lesson.room.quiz.asks[number])
        expect(phone.get_by_label("Your answer")).to_have_value("<b>Rivers</b>")
        wait_until(phone, lambda: lesson.room.quiz.responses[number])
    else:
        click(phone, "This is not me")
        says(phone, "Is it yours?")
    expect(notice).to_be_empty()
