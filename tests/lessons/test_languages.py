"""A built lesson, a hand-in and the collected answers, while the made-up language is spoken."""

import nbformat
import pytest

import toolkit as tk
from tests.text.pseudo import NAMES, english_in
from toolkit.games import CATALOG
from toolkit.lessons import answer_file
from toolkit.lessons.answer_page import page
from toolkit.lessons.answer_scores import AnswerScores, shown_questions
from toolkit.lessons.checks import mistakes
from toolkit.lessons.planner import questions, teaching
from toolkit.lessons.planner.plan import SETTINGS, Plan
from toolkit.lessons.planner.planned import planned_lesson
from toolkit.lessons.pupil_work import LessonWork
from toolkit.lessons.typed_numbers import read_number
from toolkit.publish import lesson_files
from toolkit.publish.lesson_plan import plan_page
from toolkit.publish.lesson_worksheet import worksheet_page
from toolkit.table.shared_device import NO_STORAGE
from toolkit.text import speaking, tr

pytestmark = pytest.mark.usefixtures("saves")
ANNA, VASO, LESSON, PROMPT, HINT, *_ = NAMES
CLASSES = [
    {"grade": 5, "minutes": 30, "pupils": 1},
    {"grade": 8, "minutes": 60, "pupils": 31},
    {"grade": 11, "minutes": 120, "pupils": 200},
]


@pytest.fixture(autouse=True)
def in_the_made_up_language(pseudo_language):
    with speaking(pseudo_language):
        yield


def uncited(text, plan):
    """A standard is cited by its own name and code in any language."""
    for standard in plan.teaching.standards:
        text = text.replace(f"{standard['framework']}: {standard['code']},", "")
    for standard in sorted(plan.teaching.standards, key=lambda each: -len(each["code"])):
        text = text.replace(standard["code"], "")
    return text


@pytest.mark.parametrize("title", CATALOG)
@pytest.mark.parametrize("setting", SETTINGS)
def test_planned_lessons_pages_have_no_english(title, setting, pseudo_language):
    for choices in CLASSES:
        own = [questions.written(PROMPT)]
        plan = Plan(teaching.classroom_game(title), setting=setting, own=own, **choices)
        lesson = planned_lesson(plan)
        for content in (plan_page(lesson), worksheet_page(lesson)):
            assert f'lang="{pseudo_language}"' in content
            assert english_in(uncited(content, plan)) == []


def test_planned_lessons_notebooks_and_cards_have_no_english():
    plan = Plan(teaching.classroom_game("Debate"), grade=6)
    files = lesson_files.lesson_files(planned_lesson(plan))
    assert english_in(files[lesson_files.GAME]) == []
    for name in (lesson_files.TEACHER, lesson_files.PUPILS):
        cells = nbformat.reads(files[name], 4).cells
        assert english_in(" ".join(cell.source for cell in cells if cell.cell_type == "markdown")) == []


@pytest.mark.parametrize("title", CATALOG)
def test_translated_key_is_among_the_translated_options(title):
    lesson = planned_lesson(Plan(teaching.classroom_game(title), minutes=60))
    assert mistakes(lesson) == []
    assert all(ask.name.isascii() and not english_in(ask.hint) for ask in lesson.questions)


def test_exit_ticket_is_headed_once():
    lesson = planned_lesson(Plan(teaching.classroom_game("Borders")))
    assert worksheet_page(lesson).count(tr("Exit ticket")) == 1 and lesson.title == tr(
        "What is next to what?"
    )


def hand_in(pupil, lesson=LESSON):
    sheet = tk.Worksheet(lesson)
    for name, tries in enumerate([[], [8], [7], [7, 8], [6, 7]]):
        question = sheet.number(str(name), f"{PROMPT} {name}", answer=8, hint=HINT)
        for each in tries:
            question.answer(each)
    sheet.ticks("none", PROMPT, [ANNA, VASO]).answer([])
    return page(sheet.answers(pupil))


def test_hand_in_page_has_no_english_and_holds_the_same_answers(pseudo_language):
    content = hand_in(ANNA)
    assert english_in(content) == [] and f'lang="{pseudo_language}"' in content
    with speaking("en"):
        english = hand_in(ANNA)
    assert english_in(english)
    assert answer_file.read([("a", content.encode())]) == answer_file.read([("a", english.encode())])


def test_collected_answers_have_english_only_in_their_headings():
    content = hand_in(ANNA).encode()
    files = [content, content, hand_in(VASO, HINT).encode(), content[:-40], b"", b"PK\x03", b"photo"]
    files += [lesson_files.zipped({}), lesson_files.zipped({"mimetype": "text"})]
    scores = AnswerScores(answer_file.read((str(name), file) for name, file in enumerate(files)))
    headings, *rows = scores.csv().decode("utf-8-sig").splitlines()
    assert headings.startswith("Pupil,Right first time,") and len(rows) == len(files)
    assert english_in(" ".join(rows)) == []
    assert english_in(str(shown_questions(scores.questions()))) == []


@pytest.mark.parametrize(
    "mistake",
    [
        *(lambda typed=typed: read_number(typed) for typed in ("1,5", "1.2,5", "3/4", "$3!", "", "1e999")),
        lambda: questions.written(""),
        lambda: questions.written(PROMPT * 1000),
        lambda: questions.number(PROMPT, "?"),
        lambda: questions.choice(PROMPT, [ANNA], ANNA),
        lambda: questions.choice(PROMPT, [ANNA, ANNA], ANNA),
        lambda: questions.choice(PROMPT, [ANNA, VASO], HINT),
        lambda: Plan(tk.Borders(), grade=1),
        lambda: Plan(tk.Borders(), setting="paper", devices=2),
        lambda: Plan(tk.Borders(), own=[questions.written(PROMPT)] * 20),
        lambda: tk.read_lesson(99),
    ],
)
def test_refusal_has_no_english(mistake):
    with pytest.raises(tk.ToolkitError) as refusal:
        mistake()
    assert english_in(str(refusal.value)) == []


def test_warning_of_unsaved_work_has_no_english(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    work = LessonWork(tmp_path / "file/folder", LESSON)
    work.save()
    refused = work.warning
    monkeypatch.setenv(NO_STORAGE, "1")
    assert refused and refused != work.warning and english_in(refused + work.warning) == []
