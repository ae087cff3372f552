import ipywidgets
import pandas as pd
import pytest

from monopoly_widget.lessons import Lesson, chart, picture, table
from monopoly_widget.lessons import lesson as lesson_module
from monopoly_widget.lessons.diagrams import verdict
from monopoly_widget.lessons.outputs import WIDGET_VIEW, as_output


class Page(list):
    """The outputs that a lesson published, as a front end would show them."""

    def widget(self, index):
        model = self[index]["data"][WIDGET_VIEW]["model_id"]
        return ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model}", None)

    def inside(self, index):
        return [output["data"]["text/plain"] for output in self.widget(index).outputs]

    def send(self, index, message):
        self.widget(index)._handle_custom_msg(message, [])


@pytest.fixture
def page(monkeypatch):
    page = Page()
    monkeypatch.setattr(lesson_module, "publish", page.extend)
    return page


def test_each_student_draws_a_seed_and_sees_it(monkeypatch):
    monkeypatch.delenv("MONOPOLY_WIDGET_SEED", raising=False)
    lessons = [Lesson(1) for _ in range(30)]
    assert len({lesson.seed for lesson in lessons}) > 25
    assert f"Lesson(1, seed={lessons[0].seed})" in lessons[0]._repr_markdown_()
    monkeypatch.setenv("MONOPOLY_WIDGET_SEED", "7")
    assert (Lesson(1).seed, Lesson(1, seed=8).seed) == (7, 8)


def test_mistakes_are_named(monkeypatch):
    with pytest.raises(ValueError, match="no lesson 7"):
        Lesson(7)
    with pytest.raises(ValueError, match="seed must be"):
        Lesson(1, seed=-1)
    with pytest.raises(ValueError, match="no exercise 'nine'"):
        Lesson(1).check("nine", 1)
    with pytest.raises(ValueError, match="Run the cells above"):
        Lesson(1).show("result", after="unasked")
    monkeypatch.setenv("MONOPOLY_WIDGET_SEED", "lucky")
    with pytest.raises(ValueError, match="MONOPOLY_WIDGET_SEED is 'lucky'"):
        Lesson(1)


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ({"do": "predict", "text": "No"}, ["You predicted: **No**", "the secret"]),
        ({"do": "skip"}, ["the secret"]),
    ],
)
def test_a_result_is_hidden_until_its_prediction_is_in_or_skipped(page, message, shown):
    lesson = Lesson(1)
    lesson.predict("q", "Will it?", ["Yes", "No"])
    lesson.reveal("q", "the secret")
    for nonsense in (
        None,
        [],
        {"do": "predict"},
        {"do": "predict", "text": 3},
        {"do": "predict", "text": "?"},
    ):
        page.send(0, nonsense)
    assert "secret" not in str(page) + str(page.inside(1))
    assert "Will it?" in page.inside(1)[0]
    page.send(0, message)
    assert page.inside(1) == shown


def test_a_prediction_stands_when_its_cell_is_run_again(page):
    lesson = Lesson(1)
    lesson.predict("q", "Will it?", ["Yes", "No"])
    page.send(0, {"do": "predict", "text": "Yes"})
    lesson.predict("q", "Will it?", ["Yes", "No"])
    page.send(1, {"do": "predict", "text": "No"})
    page.send(1, {"do": "skip"})
    lesson.show("the secret", after="q")
    assert (page.widget(1).guess, page.widget(1).skipped) == ("Yes", False)
    assert page[2]["data"]["text/plain"] == "the secret"


@pytest.mark.parametrize(
    ("unit", "typed", "guess"),
    [
        ("%", "42 %", "42%"),
        ("%", "42,5", "42.5%"),
        ("%", "1/2", "50%"),
        ("$", "$60", "$60"),
        ("rounds", "7", "7 rounds"),
    ]
    + [("%", refused, "") for refused in ("101", "-1", "lots", "")],
)
def test_a_predicted_number_is_read_as_it_was_meant(page, unit, typed, guess):
    Lesson(1).predict("q", "How much?", unit=unit)
    page.send(0, {"do": "predict", "text": typed})
    assert page.widget(0).guess == guess
    assert bool(page.widget(0).problem) == (not guess)


def test_a_control_redraws_and_an_error_is_shown(page):
    slider = ipywidgets.IntSlider(2, description="Share")
    Lesson(1).explore(lambda share: (f"{12 // share} each", "the end"), share=slider)
    assert [output["data"]["text/plain"] for output in page[1:]] == ["6 each", "the end"]
    slider.value = 0
    assert "by zero" in page.inside(1)[0] and page.inside(2) == []
    slider.value = 3
    assert page.inside(1) + page.inside(2) == ["4 each", "the end"]


def test_prices_and_names_stay_text():
    assert as_output("$5 and $x$ and $6")["data"]["text/markdown"].count("$") == 2
    row = table(pd.DataFrame({"wins": [3]}, index=["<b>|*$"])).splitlines()[-1]
    assert row == "| &#60;b&#62;&#124;&#42;<span>&#36;</span> | 3 |"


def test_a_picture_is_small_and_carries_its_alt_text():
    axes = chart("From $1 to $2", "x", "y")
    axes.bar(range(40), range(40))
    drawn = picture(axes, 'Bars that "rise".')
    assert 'alt="Bars that &quot;rise&quot;."' in as_output(drawn)["data"]["text/html"]
    assert len(drawn.png) < 20_000


@pytest.mark.parametrize(
    ("low", "high", "words"),
    [(0.01, 0.03, "2.0 more"), (-0.03, -0.01, "2.0 fewer"), (-0.01, 0.05, "no clear difference")],
)
def test_the_verdict_follows_the_result(low, high, words):
    from monopoly_widget.lab import Estimate

    assert words in verdict(
        "A", "B", Estimate(value=(low + high) / 2, low=low, high=high, n=1000, unit="points")
    )
