"""A right number is right however its unit is spelled, and one that could be two numbers costs no try."""

import pytest

from tests.lessons.test_translation import Reader
from toolkit.lessons import built_in
from toolkit.lessons.typed_numbers import refuse_if_ambiguous, with_other_unit


@pytest.mark.parametrize(
    ("typed", "unit", "tidied"),
    [
        ("2 origenes", "orígenes", "2 U"),
        ("2 ORÍGENES.", "orígenes", "2 U"),
        ("1 origen", "orígenes", "1 U"),
        ("1 dia", "días", "1 U"),
        ("1 Day ", "days", "1 U"),
        ("1,200 dollar", "dollars", "1,200 U"),
        ("-.5e3mm", "mm", "-.5e3U"),
        ("14 Millimeters", "mm", "14 U"),
        ("50 percent", "%", "50 U"),
        ("4 m2", "m2", "4 U"),
        ("90 per  square mile", "per square mile", "90 U"),
    ],
)
def test_any_spelling_of_the_unit_is_known(typed, unit, tidied):
    assert with_other_unit(typed, [unit], "U") == tidied


@pytest.mark.parametrize(
    ("typed", "unit"),
    [
        ("2 ms", "m"),
        ("2 Mm", "mm"),
        ("2 meters", "mm"),
        ("2 mil", "miles"),
        ("2 million days", "days"),
        ("2 x", ""),
    ],
)
def test_another_unit_is_left_as_it_was_typed(typed, unit):
    assert with_other_unit(typed, [unit], "U") == typed


@pytest.mark.parametrize("typed", ["3.142", "0.500", "1.50", "1500.250", "1,500", "1.5000"])
def test_a_plain_decimal_is_not_asked_about(typed):
    assert refuse_if_ambiguous(typed) is None


def asked(stem, unit, language, folder):
    lesson = built_in.with_id(stem)
    ask = next(ask for ask in lesson.questions if ask.unit == unit and ask.key)
    reader = Reader(lesson, folder, language)
    reader.at(ask.name)
    return reader, ask


@pytest.mark.parametrize("typed", ["2 origenes", "2 Origins", "2 origin"])
def test_a_missing_accent_or_a_capital_costs_nothing(typed, tmp_path):
    reader, ask = asked("who_told_you_that", "origins", "es", tmp_path)
    reader.press(reader.box()["key"], typed)
    reader.press(":send")
    assert reader.work()[ask.name]["results"] == [True]


@pytest.mark.parametrize(("typed", "readings"), [("1.500", "1500 or 1.5"), ("20.000 origins", "20000 or 20")])
def test_a_period_that_may_mark_thousands_gets_a_question_and_costs_no_try(typed, readings, tmp_path):
    reader, ask = asked("who_told_you_that", "origins", "en", tmp_path)
    reader.press(reader.box()["key"], typed)
    assert reader.press(":send")["alerts"] == [f"Is that {readings}? Type one of those."]
    reader.press(reader.box()["key"], "2")
    reader.press(":send")
    assert reader.work()[ask.name]["results"] == [True]
