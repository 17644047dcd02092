"""Stored progress, and what could lose it."""

import json
import shutil
from datetime import timedelta

import pytest

import toolkit as tk
from tests.drill.students import MONDAY, SCHOOL, Student, network
from tests.paths import SAMPLES
from toolkit import folders
from toolkit.drill import logbook
from toolkit.drill.logbook import Logbook
from toolkit.drill.memory import Answered
from toolkit.table.shared_device import NO_STORAGE

UNTOUCHED = "There are 61 to learn. How many do you know?"


def answer(number):
    return Answered(MONDAY + timedelta(seconds=number), f"find:{number}", True)


def on_disk(pupil="Ana", subject="map:usa"):
    stored = Logbook(pupil, subject)
    stored.catch_up()
    return stored


def after_restart(*arguments, **options):
    logbook._opened.clear()
    return Student(*arguments, **options)


def files():
    return sorted(folders.practice("Ana", "map:usa").glob("*.json"))


def test_version_1_opens_from_where_it_was_stored(saves):
    folder = saves / "practice/2a4c8b680ffccfdc/889ac0f8176b0886"
    folder.mkdir(parents=True)
    shutil.copy(SAMPLES / "practice-1.json", folder / "0123456789ab-a.json")
    student = Student(name="ana lópez")
    assert student.scene.prompt == "You know 1 of 61, and are learning 1."
    student.press("topic", "neighbors")
    assert student.scene.prompt.startswith("You know 1 of")


def test_next_student_starts_clean_and_no_path_has_a_name(saves):
    student = Student(name="Ana Lopez").start()
    student.answer_rightly()
    student.press("This is not me")
    assert "Ana" not in json.dumps(student.screen.encoded())
    student.sign_in("Ben")
    assert student.scene.prompt == UNTOUCHED
    assert after_restart(name=" ana  LOPEZ ").scene.prompt.startswith("You know 1 of 61")
    assert not [path for path in saves.rglob("*") if "lopez" in str(path.relative_to(saves)).lower()]


@pytest.mark.parametrize("kind", ["press", "hello", "tick"])
def test_student_who_walked_away_is_signed_out_and_a_late_press_is_not_theirs(kind):
    student = Student().start()
    message = student.message("give-up") | {"type": kind}
    student.now += timedelta(minutes=9)
    student.screen.receive({"type": "hello"})
    assert student.screen.logbook
    student.now += timedelta(minutes=1)
    student.screen.receive(message)
    assert student.screen.shown.prompt == "Who is practicing?" and not on_disk().answers


def test_two_tabs_keep_each_others_answers_and_leave_two_files():
    tabs = Logbook("Ana", "map:usa"), Logbook("Ana", "map:usa")
    for number in range(6):
        tabs[number % 2].add(answer(number))
    assert len(on_disk().answers) == 6 and len(files()) == 2


def test_tab_that_saves_in_the_middle_of_anothers_save_loses_nothing(monkeypatch):
    one, other, write = Logbook("Ana", "map:usa"), Logbook("Ana", "map:usa"), logbook.write_atomically
    one.add(answer(0))

    def interrupted(path, content):
        monkeypatch.setattr(logbook, "write_atomically", write)
        other.add(answer(2))
        write(path, content)

    monkeypatch.setattr(logbook, "write_atomically", interrupted)
    one.add(answer(1))
    assert on_disk().answers == {answer(0), answer(1), answer(2)}


def test_full_disk_is_told_and_its_answers_are_saved_when_there_is_room(monkeypatch):
    def refuse(*_):
        raise OSError("full")

    student = Student().start()
    student.answer_rightly()
    student.press("Next")
    with monkeypatch.context() as full:
        full.setattr(logbook, "write_atomically", refuse)
        student.answer_rightly()
        assert "not being saved" in student.screen.shown.hint.text and len(on_disk().answers) == 1
        student.press("This is not me")
        assert "could not be saved" in student.screen.shown.parts[-1].text
        assert Student().scene.prompt.startswith("You know 2 of")
    Student(name="Ben")
    assert len(on_disk().answers) == 2


@pytest.mark.parametrize(
    "spoil", [lambda text: text[:40], lambda text: text.replace("2027-01", "2027-13"), lambda _: "[" * 9999]
)
def test_damaged_file_is_kept_and_its_twin_has_everything(spoil):
    Student().start().play()
    damaged, _ = files()
    damaged.write_text(spoil(damaged.read_text()))
    student = after_restart()
    assert student.scene.prompt.startswith("You know 10 of") and not student.screen.shown.hint
    assert len(list(damaged.parent.glob("damaged-*.txt"))) == 1


def test_student_is_told_when_both_files_are_damaged():
    Student().start().play()
    for path in files():
        path.write_text("")
    student = after_restart()
    assert "was damaged" in student.screen.shown.hint.text
    student.start().answer_rightly()
    assert len(on_disk().answers) == 1


def test_newer_file_is_left_as_it_is():
    Student().start().answer_rightly()
    newer = files()[0].with_name("later-a.json")
    newer.write_text(text := json.dumps(logbook.FORMAT.header | {"version": 99}))
    student = after_restart().start()
    student.answer_rightly()
    assert newer.read_text() == text and "newer version" in student.screen.shown.hint.text


def test_site_with_no_storage_says_so(monkeypatch):
    monkeypatch.setenv(NO_STORAGE, "1")
    assert "cannot save" in Student().screen.shown.hint.text


def test_each_map_has_its_own_progress_and_a_corrected_or_renamed_one_keeps_it():
    student = Student().ask("find", "find:Canada")
    student.answer_rightly()
    copy = tk.read_map("usa").corrected(remove=[("Ohio", "Indiana")], leave_out=["Maine"], name="Our copy")
    for game in (
        tk.Borders(map=copy),
        tk.Borders(rename={"Canada": "The North"}),
        tk.Borders(region="Midwest"),
    ):
        assert after_restart(game).scene.prompt.startswith("You know 1 of")
    assert after_restart(tk.Borders(map="north-america")).scene.prompt.startswith("There are")


def test_place_that_is_left_out_for_a_while_is_still_known_when_it_is_back():
    school = network(SCHOOL)
    Student(tk.Borders(map=school)).ask("find", "find:Gym").answer_rightly()
    later = MONDAY + timedelta(hours=1)
    after_restart(tk.Borders(map=school.corrected(leave_out=["Gym"])), now=later).start().play()
    assert after_restart(tk.Borders(map=school), now=later).scene.prompt == "You know every one of them!"
