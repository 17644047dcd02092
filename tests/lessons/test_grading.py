"""How one answer is read, marked and written down."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from toolkit.engine import ToolkitError
from toolkit.lessons import answer_file
from toolkit.lessons.answer_file import FORMAT
from toolkit.lessons.answer_page import said
from toolkit.lessons.answer_scores import AnswerScores
from toolkit.lessons.planner import questions as planned
from toolkit.lessons.questions import Question, Response
from toolkit.lessons.sealing import seal, unseal
from toolkit.lessons.typed_numbers import read_number

ASK = Question("q", "Which?", "choice", ["A", "B", "C"], seal("q", "A", ""), "Look up.")


def after(*tries, ask=ASK):
    response = Response(ask.prompt)
    for each in tries:
        response.give(ask, each)
    return response


def test_right_answer_is_final():
    response = after("B", "B", "A", "C")
    assert (response.answer, response.right, response.tries) == ("A", True, ["B", "A"])
    assert response.results == [False, True]


def test_hint_that_a_wrong_try_brings_up_is_counted():
    assert after("B").hinted and not after("A").hinted
    assert not after("B", ask=Question("q", "Which?", "choice", ASK.options, ASK.key)).hinted


@pytest.mark.parametrize(
    ("typed", "number"),
    [("1,234,567", 1234567), (" 1,200.5 ", 1200.5), ("1 234", 1234), ("−3", -3), ("50 %", 50), (".5", 0.5)],
)
def test_number_is_read_as_it_is_usually_written(typed, number):
    assert read_number(typed) == number
    assert planned.number("How many?", typed).answer == number


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("1,5", "as in 1.5"),
        ("0,125", "as in 0.125"),
        ("1.234,5", "Leave out the commas"),
        ("10 mm", "Leave out .mm."),
        ("4 m2", "Leave out .m2."),
        ("$1,200", r"Leave out .\$."),
        ("3/4", "as a decimal"),
        ("2 million", "one number in digits"),
        ("3 or 4", "one number in digits"),
        ("nan", "one number in digits"),
        ("", "one number in digits"),
        ("1e999", "too large"),
    ],
)
def test_number_that_is_refused_says_what_to_change(typed, advice):
    with pytest.raises(ToolkitError, match=advice):
        read_number(typed)


@pytest.mark.parametrize(
    "typed", ["1234567", "0.00001", "2500000000000000", "602000000000000000000000", "100"]
)
def test_number_is_written_in_full(typed):
    assert said(float(typed)) == typed


@given(st.floats(-1e300, 1e300))
def test_key_as_it_is_printed_is_marked_right(key):
    assert unseal("q", read_number(said(key)), seal("q", key, "Yes.")) == "Yes."


def test_minus_zero_is_zero():
    assert unseal("q", read_number("-0"), seal("q", 0, "Yes.")) == "Yes."


def version_1(**pupils):
    """Each pupil's tries, whether the last was right, and whether the hint was asked for."""
    files = []
    for pupil, (tries, right, hinted) in pupils.items():
        response = {
            "prompt": "Which?",
            "answer": tries[-1],
            "tries": list(tries),
            "right": right,
            "hinted": hinted,
        }
        data = {
            "format": FORMAT.name,
            "version": 1,
            "lesson": "L",
            "pupil": pupil,
            "answers": {"q": response},
        }
        files.append((pupil, json.dumps(data).encode()))
    return AnswerScores(answer_file.read(files))


def test_version_1_is_graded_by_the_key_that_a_classmates_file_shows():
    marks = version_1(Ana=("AB", False, False), Ben=("CAB", False, False), Cy=("A", True, True))
    assert [row[:6] for row in marks.table()[1:3]] == [
        ["Ana", 1, 1, 1, 0, "✓ A"],
        ["Ben", 0, 1, 1, 1, "✓ A (try 2, after a hint)"],
    ]
    assert marks.questions()[1] == ["Which?", 2, 3, "C (1)"]


def test_version_1_is_not_regraded_where_files_disagree_on_the_key():
    marks = version_1(Ana=("AB", False, False), Ben=("A", True, False), Cy=("C", True, False))
    assert [row[1:3] for row in marks.table()[1:]] == [[0, 0], [1, 1], [1, 1]]


def test_a_seal_that_is_cut_in_the_middle_of_a_letter_still_opens():
    assert unseal("q", "yes", seal("q", "yes", "ab¿")[:12]) == "ab\ufffd"
