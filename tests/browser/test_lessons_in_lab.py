"""The student copies in real JupyterLab."""

import pytest
from playwright.sync_api import expect

from monopoly_widget.lessons import hand_out

PICTURES = ".jp-OutputArea img, .jp-OutputArea .mw-board"


def open_lesson(lab, folder, number):
    hand_out(folder)
    [path] = folder.glob(f"lesson-{number}-*.ipynb")
    return lab.open(copy=path, files=[file for file in folder.iterdir() if file.suffix != ".ipynb"])


@pytest.mark.parametrize("number", range(1, 7))
def test_a_lesson_runs_and_a_control_changes_a_picture(lab, tmp_path, number):
    notebook = open_lesson(lab, tmp_path, number)
    page = notebook.page
    hidden = page.locator(".jp-OutputArea").get_by_text("Hidden until you answer")
    expect(hidden.first).to_be_visible()
    cards = page.locator(".mw-prediction")
    expect(cards).to_have_count(notebook.value("len(lesson._predictions)"))
    for card in cards.all():
        card.get_by_role("button", name="Skip").click()
        expect(card).to_contain_text("Skipped")
    expect(hidden).to_have_count(0)

    cell = notebook.cells.filter(has=page.get_by_role("slider")).first
    drawing = cell.locator(PICTURES).first
    before = drawing.evaluate("element => element.outerHTML")
    cell.get_by_role("slider").first.press("ArrowRight")
    page.wait_for_function(
        "([cell, pictures, before]) => (cell.querySelector(pictures)?.outerHTML ?? before) !== before",
        arg=[cell.element_handle(), PICTURES, before],
    )
    for theme in ("dark", "light"):
        notebook.theme(theme)
        assert notebook.axe(page.locator(".jp-OutputArea")) == []
    expect(page.get_by_text("Not answered yet").first).to_be_visible()
    assert notebook.page_errors == []


def test_play_moves_a_slider_to_its_end(lab):
    notebook = lab.open(
        "from ipywidgets import Play\nfrom monopoly_widget.lessons import Lesson",
        "Lesson(1).explore(lambda n: f'Roll {n}', n=Play(10, min=10, max=30, step=10, description='Rolls'))",
    )
    notebook.output().get_by_role("button", name="Play").click()
    expect(notebook.output()).to_contain_text("Roll 30")
    expect(notebook.output().get_by_role("slider", name="Rolls")).to_have_attribute("aria-valuetext", "30")


def test_a_prediction_is_typed_checked_and_survives_a_reload(lab):
    notebook = lab.open(
        "from monopoly_widget.lessons import Lesson\nlesson = Lesson(1)",
        'lesson.predict("q", "How likely is <b>it</b>?", unit="%")',
        'lesson.reveal("q", "From $5 to $6")',
    )
    notebook.reload()
    card = notebook.output(1)
    expect(card).to_contain_text("How likely is <b>it</b>?")
    entry = card.get_by_role("textbox")
    entry.press_sequentially("add")  # In command mode, these keys would add a cell and delete one.
    entry.press("Enter")
    expect(card).to_contain_text("Type a number from 0% to 100%.")
    for theme in ("dark", "light"):
        notebook.theme(theme)
        assert notebook.axe(card) == []
    expect(notebook.output(2)).not_to_contain_text("From")
    entry.fill("42")
    entry.press("Enter")
    expect(notebook.output(2)).to_contain_text("You predicted: 42%")
    expect(notebook.output(2)).to_contain_text("From $5 to $6")
    expect(notebook.cells).to_have_count(3)
    expect(notebook.cells.nth(1)).to_be_focused()
