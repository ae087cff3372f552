import re
from decimal import Decimal
from fractions import Fraction
from importlib import import_module

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lesson_files import LESSONS, read, source

from monopoly_widget.lessons import Lesson
from monopoly_widget.lessons.exercises import Choice, Number, Task

KEYS = {n: import_module(f"monopoly_widget.lessons.answers.lesson_{n}").exercises() for n in LESSONS}
EXERCISES = [pytest.param(n, name, id=f"{n}-{name}") for n, key in KEYS.items() for name in key]
SIXTH = Number(Fraction(1, 6), "the general hint", {Fraction(1, 2): "the aimed hint"})


@pytest.mark.parametrize("number", LESSONS)
def test_the_key_and_the_notebook_have_the_same_exercises(number):
    text = "\n".join(map(source, read(LESSONS[number])["cells"]))
    assert sorted(re.findall(r'lesson\.check\(\s*"(\w+)"', text)) == sorted(KEYS[number])


@pytest.mark.parametrize(("number", "name"), EXERCISES)
def test_each_check_rejects_wrong_answers(number, name, capsys):
    exercise, lesson = KEYS[number][name], Lesson(number)
    wrong = dict.fromkeys([-12345.678, "banana", len], "") | dict(getattr(exercise, "mistakes", {}))
    if isinstance(exercise, Number):
        wrong[(abs(exercise.answer) + exercise.tolerance) * 1.02 + 0.001] = ""
    for answer, hint in wrong.items():
        lesson.check(name, answer)
        said = capsys.readouterr().out
        assert said.startswith("❌") and hint in said, answer


@pytest.mark.parametrize(
    "form",
    [
        1 / 6,
        6 / 36,
        0.1667,
        0.167,
        0.1666,
        0.16666667,
        Fraction(1, 6),
        Decimal("0.1667"),
        np.float64(1 / 6),
        np.float32(0.1667),
        "1/6",
        " 6 / 36 ",
        "16.7%",
        "16.67 %",
        "0,1667",
        ".1667",
    ],
)
def test_any_equal_form_is_right(form):
    assert SIXTH.fault(form) is None


@pytest.mark.parametrize(
    ("answer", "hint"),
    [
        (0.5, "the aimed hint"),
        ("50%", "the aimed hint"),
        (0.1668, "the general hint"),
        (0.2, "the general hint"),
        (-1 / 6, "the general hint"),
        (0.17, "significant figures"),
        (16.67, "percentage"),
        ((0, 1667), "comma"),
        *((odd, "one number") for odd in ["1/0", "", "1e999999999", float("nan"), float("inf"), True, [1]]),
        pytest.param(10**5000, "one number", id="huge"),
    ],
)
def test_a_wrong_form_gets_its_own_hint(answer, hint):
    assert hint in SIXTH.fault(answer)


def test_whole_dollars_must_be_exact():
    lift = Number(193, "no")
    assert [lift.fault(form) for form in (193, 193.0, "$193", np.int64(193))] == [None] * 4
    assert all(lift.fault(form) for form in (192.5, 192.9, 192, 194, 190))


@settings(derandomize=True, database=None, deadline=None)
@given(st.text() | st.text("0123456789.,/%$- ") | st.floats() | st.integers() | st.decimals())
def test_a_check_never_raises(answer):
    assert isinstance(SIXTH.fault(answer), str | None)


def test_a_choice_ignores_letter_case_and_lists_the_choices():
    choice = Choice("pay", {"stay": "think again"})
    assert [choice.fault(" PAY "), choice.fault("Stay")] == [None, "think again"]
    assert '`"pay"`, `"stay"`' in choice.fault(3)


def test_a_students_broken_code_becomes_a_hint():
    assert "ZeroDivisionError" in Task(lambda function: function()).fault(lambda: 1 / 0)


@pytest.mark.parametrize("answer", [..., 0.5])
def test_only_nbgrader_makes_a_check_raise(answer, monkeypatch):
    Lesson(1).check("eight", answer)
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    Lesson(1).check("eight", 5 / 36)
    with pytest.raises(AssertionError):
        Lesson(1).check("eight", answer)
