import json
import re

import pytest

import toolkit as tk
from tests.lessons.students import Student, lesson_data, small_lesson
from toolkit.lessons import answer_file, desk
from toolkit.lessons.screen.analysis import heading
from toolkit.scene import Asset
from toolkit.scene.wire import find
from toolkit.table.saves import load_bytes

pytestmark = pytest.mark.usefixtures("saves")


def after_a_restart(lesson, name):
    desk._desks.clear()
    return Student(lesson, name)


def handed_in(student):
    _, content = student.hand_in()
    return json.loads(answer_file.SCRIPT.search(content.decode())[1])


@pytest.mark.parametrize(
    "copy", [lambda lesson: lesson, lambda lesson: lesson.for_students()], ids=["own", "sealed"]
)
def test_every_kind_of_question_takes_its_key(copy):
    lesson = small_lesson()
    ana = Student(copy(lesson), "Ana")
    for ask in lesson.questions[:-1]:
        ana.answer(ask, ask.answer)
    answers = handed_in(ana)["answers"]
    assert [each["results"] for each in answers.values()] == [[True]] * 5 + [[]]


def test_wrong_option_gets_its_own_feedback_and_then_the_hint():
    ana = Student(small_lesson().for_students(), "Ana").at("longest")
    assert "tributary" not in ana.page and "Look west" not in ana.page
    ana.choose("Ohio")
    assert "Not yet" not in ana.page
    ana.press("Check")
    assert r"It is only a tributary.\nLook west." in ana.page and "beats" not in ana.page


def test_order_is_graded_as_an_order_and_a_part_of_one_costs_no_try():
    ana = Student(small_lesson(), "Ana").at("downstream")
    ana.choose("Louisiana", "Tennessee")
    with pytest.raises(tk.ToolkitError, match="every item"):
        ana.press("Check")
    ana.choose("Minnesota")
    ana.press("Check")
    ana.choose("Louisiana", "Tennessee", "Tennessee", "Louisiana")
    assert [(each.mark, each.spoken) for each in ana.options if each.label == "Minnesota"] == [
        ("1", "Minnesota, number 1 of 3")
    ]
    ana.press("Check")
    assert handed_in(ana)["answers"]["downstream"]["results"] == [False, True]


@pytest.mark.parametrize(
    ("typed", "right"), [("2.4", True), ("2.6 m", True), ("2.55m", True), ("2.39", False), ("2.601", False)]
)
def test_number_is_right_within_its_tolerance_with_or_without_its_unit(typed, right):
    lesson = small_lesson().for_students()
    ana = Student(lesson, "Ana")
    ana.answer(lesson.step("depth").question, typed)
    assert handed_in(ana)["answers"]["depth"]["right"] is right


def test_another_unit_is_refused_and_costs_no_try():
    lesson = small_lesson()
    ana = Student(lesson, "Ana")
    with pytest.raises(tk.ToolkitError, match="in m, as one number"):
        ana.answer(lesson.step("depth").question, "2.5 cm")
    assert handed_in(ana)["answers"]["depth"]["tries"] == []


def test_map_to_tap_names_only_the_places_that_the_teacher_named():
    ana = Student(small_lesson(), "Ana").at("tap")
    page = ana.page.replace("Where is Utah?", "")
    assets = json.dumps([asset.data for asset in find(Asset, ana.widget._player.shown)])
    assert "Idaho" in page and not re.search("Utah|Nevada", page + assets)


def test_no_page_has_a_note_or_a_key():
    lesson = small_lesson()
    ana = Student(lesson, "Ana")
    pages = "".join(ana.at(step.id).page for step in lesson.steps)
    assert not re.search("for the teacher|my eyes|beats the|tributary", pages)


def test_every_keystroke_and_the_step_outlast_the_kernel():
    lesson = small_lesson()
    ana = Student(lesson, "Ana")
    ana.at("lakes").choose("Erie")
    ana.at("exit").press("Your answer", "Because of the rai")
    again = after_a_restart(lesson, " ANA ")
    assert "Because of the rai" in again.page
    assert [each.label for each in again.at("lakes").options if each.selected] == ["Erie"]


def test_next_student_starts_clean_and_a_late_keystroke_reaches_nobody():
    lesson = small_lesson()
    computer = Student(lesson, "Ana")
    computer.finish_a_game()
    computer.at("exit").press("Your answer", "Ana wrote this")
    box = next(each for each in computer.widget._controls() if each.label == "Your answer")
    computer.press("Not Ana?")
    assert "Ana" not in computer.page
    computer.sign_in("Ben")
    assert "downhill" in computer.page
    computer.at("exit").widget._canvas._answer({"type": "press", "key": box.key, "value": "late"})
    bens = handed_in(computer)
    assert bens["games"] == [] and bens["answers"]["exit"]["answer"] is None


def test_running_the_notebook_again_asks_who_is_there():
    lesson = small_lesson()
    first = Student(lesson, "Ana")
    assert "Who is working?" in Student(lesson).page and "Who is working?" in first.page


def test_rewording_a_question_or_its_options_changes_no_result():
    lesson = small_lesson()
    ana = Student(lesson, "Ana")
    ana.answer(lesson.step("longest").question, "Ohio")
    ana.answer(lesson.step("longest").question, "Missouri")
    data = lesson_data(title="Big rivers")
    question = data["steps"][2]["question"]
    question["prompt"] = "¿Cuál es el más largo?"
    question["options"][1]["text"] = "El Misuri"
    question["options"].reverse()
    answer = handed_in(after_a_restart(tk.read_lesson(data), "Ana"))["answers"]["longest"]
    assert (answer["tries"], answer["results"]) == (["Ohio", "El Misuri"], [False, True])


def test_game_in_progress_is_set_out_again_tomorrow():
    lesson = small_lesson()
    ana = Student(lesson, "Ana").at("play")
    ana.press("Start the game")
    match = ana.widget._player.activity.sitting.match
    match.play(0, match.view(0).moves[0])
    ana.press("← Lesson")
    again = after_a_restart(lesson, "Ana")
    again.press("Back to my game")
    assert again.widget._player.activity.sitting.match.moves[: len(match.moves)] == match.moves


def test_analysis_is_of_a_sample_until_the_student_finishes_a_game():
    lesson = small_lesson()
    ana = Student(lesson, "Ana")
    assert "Sample" in ana.at("examine").page
    ana.finish_a_game()
    ana.finish_a_game()
    assert "Your 2 games" in ana.at("examine").page
    assert "Your 2 games" in after_a_restart(lesson, "Ana").page


def test_work_comes_back_to_a_name_that_is_typed_without_its_accents():
    lesson = small_lesson()
    Student(lesson, "José Núñez").finish_a_game()
    assert "Your game" in after_a_restart(lesson, "jose nunez").at("examine").page
    assert "Sample" in after_a_restart(lesson, "Josie Nunez").at("examine").page


def test_a_game_with_no_moves_is_not_said_to_have_the_bots_moves():
    assert heading(games=1, rows=[], everyone=False) == "Your game"


def test_partners_share_a_computer_with_the_student_in_the_first_seat():
    ana = Student(small_lesson(), "Ana").at("play")
    for press in [("Players and options",), ("Players", "3"), ("Seat 2", "Person"), ("Name", "Ben")]:
        ana.press(*press)
    ana.press("Start the game")
    assert ana.widget._player.activity.sitting.names == ["Ana", "Ben", "Novice bot"]


def test_practice_is_under_the_students_name_and_leads_back():
    ana = Student(small_lesson(), "Ana").at("drill")
    ana.press("Start practicing")
    assert "Ana" in ana.page and "Start a round" in ana.controls()
    ana.press("← Lesson")
    assert "Start practicing" in ana.controls()


def test_one_file_holds_answers_and_games_and_says_first_what_is_unanswered():
    lesson = small_lesson()
    ana = Student(lesson, "Ana")
    ana.finish_a_game()
    ana.at("longest").choose("Missouri")
    ana.at("exit").press("Your answer", "</script>")
    assert "Not checked yet" in ana.at("Hand in").page and "Not answered: Lakes?" in ana.page
    name, content = ana.hand_in()
    text, data = content.decode(), handed_in(ana)
    assert name == "answers-rivers-ana.html" and text.index("4 questions are not answered") < text.index(
        "<dl>"
    )
    assert data["answers"]["longest"]["right"] and data["answers"]["exit"]["answer"] == "</script>"
    [read] = answer_file.read([(name, content)])
    assert [load_bytes(game.saved(), "game").result is not None for game in read.games] == [True]
    assert read.pupil == "Ana"


def test_next_pressed_twice_turns_one_page():
    ana = Student(small_lesson(), "Ana")
    for _ in range(2):
        ana.widget._canvas._answer({"type": "press", "key": "next:read", "value": None})
    assert json.loads(ana.page)["step"] == "look"
