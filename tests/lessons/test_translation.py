"""A lesson is shown in the reader's language, and is kept and graded in English."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from tests.classroom.phones import any_press, controls_in
from tests.lessons.students import small_lesson
from tests.text.pseudo import NAMES, disguised, english_in, untranslated
from toolkit.games import CATALOG
from toolkit.lessons import built_in, library, phrasebook, sources, units
from toolkit.lessons.desk import Desk
from toolkit.lessons.editing.draft import LessonDraft
from toolkit.lessons.lesson_data import to_data
from toolkit.lessons.lesson_file import lesson_bytes, read_bytes, students_bytes
from toolkit.lessons.origins import translated_passages
from toolkit.lessons.planner import questions, teaching
from toolkit.lessons.planner.plan import Plan
from toolkit.lessons.planner.planned import planned_lesson
from toolkit.lessons.screen.player import HAND_IN, LessonPlayer
from toolkit.lessons.students_text import students_text
from toolkit.lessons.translation import shown_lesson, shown_unit
from toolkit.standalone import posted
from toolkit.text import joining, speaking
from toolkit.text.language import ENGLISH, languages
from toolkit.text.markup import render_markdown

pytestmark = pytest.mark.usefixtures("saves")


class Reader:
    """A student who presses controls by their keys, which are the same in every language."""

    def __init__(self, lesson, folder, language):
        self.desk, self.language = Desk(folder, lesson.full_title), language
        self.desk.sign_in(NAMES[0])
        self.player = LessonPlayer(lesson, self.desk)

    def send(self, message):
        with speaking(self.language):
            return self.player.receive(message)[-1]["frame"]

    def at(self, step):
        self.desk.turn_to(step)
        return self.send({})

    def press(self, ending, value=None):
        key = next(each["key"] for each in controls_in(self.send({})) if each["key"].endswith(ending))
        return self.send({"type": "press", "key": key, "value": value})

    def box(self):
        return next(each for each in controls_in(self.send({})) if each["type"] == "TextBox")

    def work(self):
        return {ask.name: vars(self.desk.work.entry(ask)) for ask in self.player.lesson.questions}


def shown_in(language, lesson):
    with speaking(language):
        return shown_lesson(lesson)


def english_left(lesson):
    return [text for _, text in students_text(to_data(lesson)) if english_in(text)]


def asked(lesson, name):
    return lesson.step(name).question


def edited(lesson, step_id, edit):
    data = LessonDraft.copy_of(lesson).data
    edit(next(step for step in data["steps"] if step["id"] == step_id))
    return LessonDraft(data, lesson.game).lesson


def first_choice(lesson):
    return next(ask for ask in lesson.questions if ask.kind == "choice" and ask.key and any(ask.feedback))


@pytest.mark.parametrize("stem", sources.stems())
def test_built_in_text_has_no_english_on_any_map(stem, pseudo_language):
    for lesson_id in sources.ids_by_map(stem).values() or [stem]:
        assert english_left(shown_in(pseudo_language, built_in.with_id(lesson_id))) == [], lesson_id


@pytest.mark.parametrize("stem", sources.stems())
def test_the_same_presses_are_shown_translated_and_stored_alike(stem, pseudo_language, tmp_path):
    lesson, rng = built_in.with_id(stem), Random(stem)
    steps = [replace(step, picture="", explorer="", analysis="") for step in lesson.steps if step.question]
    lesson = replace(lesson, steps=steps)
    english, other = (Reader(lesson, tmp_path / each, each) for each in (ENGLISH, pseudo_language))
    for step in steps:
        frame = english.at(step.id)
        assert not untranslated(other.at(step.id))
        if step.question.kind in ("number", "write"):
            frame, _ = (each.press(each.box()["key"], "3") for each in (english, other))
        for _ in range(6):
            own = [each for each in controls_in(frame) if each["key"].startswith("answer:")]
            if not (press := any_press({"scene": own}, rng)):
                break
            frame = english.send(press)
            assert not untranslated(other.send(press))
    assert not untranslated(other.at(HAND_IN))
    assert english.work() == other.work() and any(work["answer"] for work in other.work().values())


@pytest.mark.parametrize("language", languages())
def test_options_stay_distinct_in_every_language(language):
    planned = [planned_lesson(Plan(teaching.classroom_game(title), minutes=60)) for title in CATALOG]
    for lesson in [*map(built_in.with_id, built_in.ids()), *planned]:
        with speaking(language):
            phrases = translated_passages(lesson)
        for ask in lesson.questions:
            if not ask.on_map:
                assert len({phrases[ask.name, each] for each in ask.options}) == len(ask.options), lesson.id


def test_right_answer_is_echoed_and_explained_in_the_language(pseudo_language, tmp_path):
    lesson = built_in.with_id("who_is_next_door-europe")
    reader, ask = Reader(lesson, tmp_path, pseudo_language), next(a for a in lesson.questions if a.on_map)
    reader.desk.work.entry(ask).give(ask, ask.answer)
    frame = reader.at(ask.name)
    assert disguised("Belgium") in json.dumps(frame, ensure_ascii=False) and not untranslated(frame)


def test_number_with_its_translated_unit_outlasts_a_change_of_language(pseudo_language, tmp_path):
    lesson = built_in.lesson(13)
    ask = next(ask for ask in lesson.questions if ask.unit)
    reader, typed = Reader(lesson, tmp_path, pseudo_language), f"{ask.answer} {disguised(ask.unit)}"
    reader.at(ask.name)
    reader.press(reader.box()["key"], f"{ask.answer} {NAMES[1]}")
    assert disguised(ask.unit) in reader.press(":send")["alerts"][0]
    reader.press(reader.box()["key"], typed)
    assert reader.box()["value"] == typed
    reader.language = ENGLISH
    assert reader.box()["value"] == f"{ask.answer} {ask.unit}"
    reader.press(":send")
    assert reader.work()[ask.name]["right"]


def test_teachers_own_lesson_stays_as_typed(pseudo_language):
    lesson = small_lesson()
    assert to_data(shown_in(pseudo_language, lesson)) == to_data(lesson)


@pytest.mark.parametrize(
    "lesson_id", ["who_is_next_door-asia", "geography_after-canada", "who_told_you_that"]
)
def test_copy_is_translated_except_for_the_question_with_a_reworded_option(lesson_id, pseudo_language):
    original = built_in.with_id(lesson_id)
    name = first_choice(original).name
    copy = edited(original, name, lambda step: step["question"]["options"][0].update(text="Turkey"))
    shown, whole = shown_in(pseudo_language, copy), shown_in(pseudo_language, original)
    assert copy.id != original.id and asked(shown, name) == asked(copy, name)
    for step, expected in zip(to_data(shown)["steps"], to_data(whole)["steps"], strict=True):
        assert step == expected or step["id"] == name


def test_reworded_hint_stays_as_typed_in_a_translated_question(pseudo_language):
    name = first_choice(built_in.lesson(1)).name
    copy = edited(built_in.lesson(1), name, lambda step: step["question"].update(hint="Turkey"))
    assert english_left(shown_in(pseudo_language, copy)) == ["Turkey"]


@pytest.mark.parametrize("title", CATALOG)
@pytest.mark.parametrize(
    "choices",
    [{"grade": 5, "minutes": 30, "setting": "paper"}, {"grade": 11, "minutes": 120, "setting": "room"}],
)
def test_planned_lesson_is_translated_except_for_the_teachers_question(title, choices, pseudo_language):
    own = [questions.choice("Which?", ["Turkey", "Greece"], "Turkey")]
    lesson = planned_lesson(Plan(teaching.classroom_game(title), own=own, **choices))
    assert english_left(shown_in(pseudo_language, lesson)) == ["Which?", "Turkey", "Greece"]


@pytest.mark.parametrize("title", CATALOG)
def test_posted_file_brings_its_translation_to_the_site_and_shows_none_of_it(
    title, pseudo_language, tmp_path, monkeypatch
):
    own = [questions.choice("Which?", ["Turkey", "Greece"], "Turkey")]
    lesson = planned_lesson(Plan(teaching.classroom_game(title), own=own))
    content = students_bytes(lesson)
    assert disguised(lesson.steps[0].text) not in json.dumps(json.loads(content), ensure_ascii=False)
    monkeypatch.setattr(sources, "are_sealed", lambda: True)
    monkeypatch.setattr(library, "home", lambda: tmp_path)
    kept = read_bytes(lesson_bytes(posted.read("posted.json", content)), "kept.json")
    sealed = {feedback for ask in kept.questions for feedback in ask.feedback}
    left = [text for text in english_left(shown_in(pseudo_language, kept)) if text not in sealed]
    assert left == ["Which?", "Turkey", "Greece"]


def test_planned_places_keep_their_own_names(pseudo_language):
    lesson = planned_lesson(Plan(teaching.classroom_game("Borders")))
    shown = asked(shown_in(pseudo_language, lesson), "after")
    assert shown.options == list(map(disguised, asked(lesson, "after").options))


def test_blanks_may_gain_or_lose_an_article_and_join_the_word_before(monkeypatch):
    monkeypatch.setattr(joining, "_joins", lambda: [(joining.re.compile(f"of {joining.SEAM}the "), "o'")])
    facts = {"map": "world", "wording": {}, "one": "Netherlands", "two": ["Peru", "Chile"], "count": 3}
    text = "{{The one}}, {{one}}, of {{the one}}, {{two}}, {{the count}}"
    assert (
        sources._translated("", text, facts)
        == "The Netherlands, Netherlands, o'Netherlands, Peru and Chile, 3"
    )


def test_units_title_and_question_are_translated(pseudo_language):
    unit = units.unit("geography")
    with speaking(pseudo_language):
        shown = shown_unit(unit)
    assert (shown.title, shown.question) == (disguised(unit.title), disguised(unit.question))


def test_sealed_phrasebook_cannot_be_read_and_is_opened_by_the_english(
    pseudo_language, tmp_path, monkeypatch
):
    lesson = built_in.lesson(1)
    ask, students = first_choice(lesson), lesson.for_students()
    shown = asked(shown_in(pseudo_language, lesson), ask.name)
    content = phrasebook.sealed_phrasebook(lesson, pseudo_language)
    assert all(" " not in name + key and key.isascii() for name, key in content.items())
    monkeypatch.setattr(sources, "are_sealed", lambda: True)
    monkeypatch.setattr(library, "home", lambda: tmp_path)
    assert asked(shown_in(pseudo_language, students), ask.name).prompt == ask.prompt

    path = phrasebook.sealed_path(lesson.id, pseudo_language)
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(content))
    reader, sealed = Reader(students, tmp_path / "work", pseudo_language), asked(students, ask.name)
    wrong = next(place for place, words in enumerate(ask.feedback) if words)
    for answer, words in ((ask.options[wrong], shown.feedback[wrong]), (ask.answer, shown.explanation)):
        reader.desk.work.entry(sealed).give(sealed, answer)
        assert words in json.dumps(reader.at(ask.name), ensure_ascii=False) and not english_in(words)


@pytest.mark.parametrize("language", languages()[1:])
@pytest.mark.parametrize(
    "stem",
    [
        "who_gets_to_decide",
        "where_do_your_rights_stop",
        "what_did_they_really_say",
        "who_is_listening_homework",
    ],
)
def test_a_historical_quotation_stands_in_its_own_words_beside_its_translation(stem, language):
    lesson = built_in.with_id(stem)
    translated = shown_in(language, lesson)
    quoted = [(step, line) for step in lesson.steps for line in re.findall(r"(?:\A|\n\n)> (.*)", step.text)]
    assert quoted
    for step, line in quoted:
        opening = re.findall(r"\w+", line.partition("”")[0])[:6]
        originals = re.findall(
            r'<span lang="en">(.*?)</span>', render_markdown(translated.step(step.id).text)
        )
        assert any(
            re.findall(r"\w+", re.sub("<.*?>|&quot;", "", each))[: len(opening)] == opening
            for each in originals
        ), line
