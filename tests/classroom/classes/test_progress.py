import io
from dataclasses import replace

import pytest
from openpyxl import load_workbook

import toolkit as tk
from tests.classroom.classes.term import TermOfWork
from tests.classroom.rooms.test_lesson import choose
from tests.lessons.test_translation import english_left, shown_in
from toolkit.classroom.classes import from_rooms, missed, progress, progress_report, review, sessions
from toolkit.classroom.reports.first_tries import HINTED
from toolkit.drill.subjects import Subject
from toolkit.games import ideas_of
from toolkit.games.debate.practice import lasting_id
from toolkit.lessons import built_in
from toolkit.lessons.checks import mistakes
from toolkit.lessons.editing import storage
from toolkit.lessons.editing.draft import LessonDraft
from toolkit.lessons.lesson import OwnImage
from toolkit.lessons.lesson_file import read_bytes, students_bytes
from toolkit.publish.lesson_plan import plan_page
from toolkit.publish.lesson_worksheet import worksheet_page
from toolkit.text import speaking
from toolkit.text.language import languages

OHIO = "Ohio", "Indiana"
IMAGE = OwnImage("data:image/png;base64,iVBORw0KGg" + "A" * 50_000, "A river")


@pytest.fixture
def term(saves):
    return TermOfWork("Ana", "Ben", "Cy")


def labels(things):
    return {each.label: len(each.students) for each in things}


def with_image(lesson):
    steps = [replace(step, image=IMAGE) if step.id == "simplify" else step for step in lesson.steps]
    return replace(lesson, steps=steps)


def test_sessions_keep_the_rubric_and_share_one_copy_of_an_image_and_a_map(term):
    for _ in range(3):
        term.teach(with_image(built_in.lesson(1)))
        term.play("Ana", ("Alabama", "Georgia", True))
    with term.database.reading() as db:
        about = sessions.sessions(db)[-1].about
        assert db.execute("SELECT count(*) FROM attachments").fetchone()[0] == 2
    assert "Proficient" in about["rubric"] and about["model_answers"]["exit"] and len(str(about)) < 6000


def test_missing_work_guests_and_unanswered_questions_are_not_zero(term):
    term.teach(built_in.lesson(1))
    term.answer("Ana", {"corners": [True], "simplify": [False, True], "exit": ["Words"]})
    term.answer("Ben", {"corners": [True]})
    term.answer("A guest", {"corners": [False]})
    [strand] = progress.by_topic(term.read())
    assert progress_report.overview("", [strand], None)[1][-1] == "67%\nonly 2 students"
    rows = progress_report.by_student(strand, term.read())[1:]
    assert [row[-1] for row in rows] == ["1 of 2", "1 of 1", "No work"]
    assert progress_report.trend(strand, term.ids["Cy"], "Cy").traces[1]["y"] == [None]


def test_topics_and_standards_gather_their_sessions(term):
    for lesson, question in [(1, "corners"), (2, "degree"), (10, "call")]:
        term.teach(
            replace(built_in.lesson(lesson), subject="Geography") if lesson == 2 else built_in.lesson(lesson)
        )
        term.answer("Ana", {question: [lesson != 1]})
    assert {each.label: each.total for each in progress.by_topic(term.read())} == {
        "Geography": (1, 2),
        "Physics": (1, 1),
    }
    standards = {each.label: each.total for each in progress.by_standard(term.read())}
    assert [standards[f"Standard {number}"] for number in (1, 2, 3)] == [(1, 2), (0, 1), (1, 1)]


def test_different_games_and_modes_are_never_averaged(term):
    term.teach(tk.Borders())
    scores = [("Borders", "class", 80), ("Borders", "classic", 20), ("Balance", "class", None)]
    with term.database.changing() as db:
        for title, mode, percent in scores:
            row = term.session, term.ids["Ana"], title, mode, percent
            db.execute("INSERT INTO scores VALUES (?, ?, ?, ?, 1, 12, ?)", row)
    shares = {each.label: each.total.share for each in progress.by_game(term.read())}
    assert shares == {"Borders (class mode)": 0.8, "Borders": 0.2}


def test_gain_counts_first_tries_of_only_those_who_answered_both(term):
    term.teach(lesson := built_in.lesson(1))
    key = lesson.step("after").question.answer
    term.answer("Ana", {"before": [key[:2]], "after": [True]})
    term.answer("Ben", {"before": [key[::-1]], "after": [False, True]})
    term.answer("Cy", {"after": [True]})
    [gain] = progress.gains(term.read())
    assert gain.both == {term.ids["Ana"]: (False, True), term.ids["Ben"]: (True, False)}
    assert progress_report.gains_table([gain], None)[1][1:] == ["2 (few)", 1, 1, 1]


def test_border_that_was_got_right_since_is_not_still_missed(term):
    term.teach(tk.Borders())
    term.play("Ana", (*OHIO, False), ("Utah", "Nevada", True))
    term.play("Ben", (*OHIO, False))
    term.teach(tk.Borders(mode="class"))
    term.play("Ana", (*OHIO[::-1], True), ("Utah", "Nevada", False))
    assert labels(term.missed()) == {"Indiana borders Ohio": 1, "Nevada borders Utah": 1}
    assert labels(term.missed(name="Ben")) == {"Indiana borders Ohio": 1}
    [board] = missed.charts(term.missed(), term.setups)
    assert sum(trace.get("line", {}).get("color") == "#c9490f" for trace in board.traces) == 2


def test_hint_or_second_copy_of_a_game_does_not_clear_a_miss(term):
    term.teach(tk.Borders())
    term.play("Ana", (*OHIO, True), game_id="first")
    term.play("Ana", (*OHIO, False))
    term.play("Ana", (*OHIO, True), game_id="first")
    term.play("Ana", (*OHIO, True), standing=HINTED)
    assert labels(term.missed()) == {"Indiana borders Ohio": 1}


def test_review_is_saved_prints_and_clears_what_is_then_answered_right(term):
    term.teach(with_image(built_in.lesson(1)))
    term.answer("Ana", {"after": [False, True], "simplify": [False], "corners": [True]})
    term.play("Ana", ("Alabama", "Georgia", False), ("Texas", "Mississippi", False))
    lesson = review.review_lesson(term.missed(), term.setups, "7B")
    assert [(each.id, each.mistakes) for each in storage.stored()] == [(lesson.id, 0)]
    keyed = [ask for ask in lesson.questions if ask.key]
    assert len(keyed) == 4 and IMAGE in [step.image for step in lesson.steps]
    assert "Which of these borders Georgia?" in worksheet_page(
        lesson
    ) and "Alabama borders Georgia" in plan_page(lesson)
    assert (
        review.review_lesson(term.missed(), term.setups, "7B").id == lesson.id and len(storage.stored()) == 1
    )
    term.teach(lesson)
    term.answer("Ana", {ask.name: ["NOT" not in ask.prompt] for ask in keyed})
    assert labels(term.missed()) == {"Mississippi does not border Texas": 1}


@pytest.mark.parametrize("number", range(1, 13))
def test_every_built_in_question_is_asked_again_with_its_own_key(term, number):
    term.teach(taught := built_in.lesson(number))
    keys = {ask.prompt: ask.answer for ask in taught.questions if ask.key}
    term.answer("Ana", {ask.name: [False] for ask in taught.questions if ask.key})
    lesson = review.review_lesson(term.missed(taught.subject.title()), term.setups, "7B")
    assert not mistakes(lesson) and {ask.prompt: ask.answer for ask in lesson.questions if ask.key} == keys


def test_review_and_its_posted_file_are_translated_but_for_the_teachers_words(term, pseudo_language):
    steps = [
        replace(step, question=replace(step.question, hint="Play")) if step.id == "corners" else step
        for step in built_in.lesson(1).steps
    ]
    own = LessonDraft.copy_of(replace(built_in.lesson(1), steps=steps))
    storage.save(own)
    term.teach(own.lesson)
    term.answer("Ana", {"corners": [False], "find": [False]})
    term.play("Ana", ("Alabama", "Georgia", False))
    for make, own_words in ((review.review_lesson, ["Play"]), (review.practice_set, [])):
        lesson = make(term.missed(), term.setups, "")
        [stored] = (storage.load(each.path).lesson for each in storage.stored() if each.id == lesson.id)
        assert english_left(shown_in(pseudo_language, stored)) == own_words
        posted = read_bytes(students_bytes(stored), "posted.json")
        prompts = [ask.prompt for ask in shown_in(pseudo_language, posted).questions]
        assert prompts == [ask.prompt for ask in shown_in(pseudo_language, stored).questions]


def test_review_in_spanish_has_the_same_right_answer_though_the_names_sort_differently(term):
    term.teach(tk.Borders())
    term.play("Ana", ("North Carolina", "Virginia", False))
    english = review.review_lesson(term.missed(), term.setups, "7B")
    ask = shown_in("es", english).questions[0]
    assert ask.options != sorted(ask.options)
    assert (ask.prompt, ask.answer) == ("¿Cuál de estos lugares limita con Virginia?", "Carolina del Norte")


@pytest.mark.parametrize("language", languages()[1:])
def test_no_language_moves_the_right_answer_to_a_civics_question(language):
    game = tk.Debate(mode="class")
    names = [("civics", lasting_id(issue)) for issue in game.issues]
    english = [ideas_of(game).idea(name) for name in names]
    with speaking(language):
        translated = [ideas_of(game).idea(name) for name in names]
    assert [idea.right for idea in translated] == [idea.right for idea in english]


def test_question_on_one_map_keeps_it_in_a_review_on_another(term):
    term.teach(built_in.lesson(1))
    term.answer("Ana", {"find": [False]})
    term.teach(tk.Borders(map="africa"))
    term.play("Ana", ("Egypt", "Sudan", False))
    lesson = review.review_lesson(term.missed(), term.setups, "7B")
    assert lesson.game.map == "africa" and [ask.answer for ask in lesson.questions if ask.on_map] == [
        "Alabama"
    ]


def practiced(lesson):
    syllabus = Subject(lesson.game, lambda *_: {}, lesson.step("practice").only).syllabus
    for name, topic in syllabus.topics.items():
        assert syllabus.overview(name, {item.id: "new" for item in topic.items})
    return {name: sorted(item.label for item in topic.items) for name, topic in syllabus.topics.items()}


def test_practice_set_keeps_to_the_missed_places_on_the_whole_map(term):
    term.teach(tk.Borders(region="South"))
    term.play("Ana", ("Virginia", "Kentucky", False), ("Alabama", "Georgia", True))
    lesson = review.practice_set(term.missed(), term.setups, "7B")
    assert list(practiced(lesson).items()) == [
        (name, ["Kentucky", "Virginia"]) for name in ("neighbors", "find")
    ]
    assert not mistakes(lesson) and "Ohio" in lesson.game.deck.neighbours["Kentucky"]


def test_practice_set_keeps_to_the_missed_issues(term):
    term.teach(game := tk.Debate(mode="class", packs=["local", "rights"]))
    term.play("Ana", (False,), kind="wrong answer", issue=game.issues[0])
    lesson = review.practice_set(term.missed("Civics"), term.setups, "7B")
    assert list(practiced(lesson).values()) == [[game.issues[0].title]] and not mistakes(lesson)


def test_skill_has_a_review_but_no_practice_set(term):
    term.teach(tk.Balance(mode="class"))
    term.play("Ana", (False,), kind="Wrong calls")
    assert (
        review.review_lesson(term.missed("Physics"), term.setups, "7B").questions[0].answer
        == "It tips to the right"
    )
    with pytest.raises(tk.ToolkitError, match="Only places and civics issues"):
        review.practice_set(term.missed("Physics"), term.setups, "7B")


def test_workbook_has_numbers_and_no_row_for_missing_work(term):
    term.teach(built_in.lesson(1))
    term.answer("Ana", {"corners": [False], "simplify": [True]})
    with term.database.reading() as db:
        things = missed.things_met(db, term.read())
    book = load_workbook(io.BytesIO(progress_report.workbook(term.read(), things, term.setups)))
    assert [(row[0], *row[3:]) for row in book["Topics"].values][1:] == [("Ana", "Geography", 1, 2)]
    assert list(book["Still missed"].values)[1][2:] == (1, 1, "Ana")


def test_room_gives_a_gain_and_a_miss_that_its_review_clears(term, hosted):
    def send(lesson, answers):
        room = hosted(lesson)
        [ana] = room.enroll(["Ana"], "aliases")
        phone = room.join(card=ana.code)
        room.press("tab", "Present")
        for step, options in answers.items():
            room.press("Step", step)
            choose(phone, *options).press("Send")
        room.panel.stop()
        from_rooms.take_in_stored_rooms()

    taught = built_in.lesson(1)
    corners, key = taught.step("corners").question, taught.step("after").question.answer
    wrong = next(option for option in corners.options if option != corners.answer)
    send(taught, {"before": key, "corners": [wrong], "after": key})
    assert [gain.right for gain in progress.gains(term.read())] == [(1, 1)]
    assert labels(term.missed()) == {corners.prompt: 1}
    lesson = review.review_lesson(term.missed(), term.setups, "7B")
    send(lesson, {lesson.questions[0].name: [corners.answer]})
    assert term.missed() == []
