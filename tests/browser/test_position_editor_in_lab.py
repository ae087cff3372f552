import re

from playwright.sync_api import expect

SET_UP = "import monopoly_widget as mw\neditor = mw.PositionEditor()\neditor"


class Editor:
    def __init__(self, notebook):
        self.root = notebook.output()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def square(self, number):
        return self.root.locator(f'.mw-board-square[data-square="{number}"]')

    def place(self, tool, *squares):
        self.button(tool).click()
        for number in squares:
            self.square(number).click()

    def type(self, label, text):
        field = self.root.get_by_label(label, exact=True)
        field.fill("")
        field.press_sequentially(text)


def test_copy_a_table_by_clicking_then_ask_who_wins_and_play_on(lab):
    notebook = lab.open(SET_UP)
    editor = Editor(notebook)
    editor.type("Name of player 1", "Addy <b>")  # Two d's would delete the cell.
    editor.type("Cash: Addy <b>", "$4,000")
    editor.place("Deed", 16, 18, 19, 7)
    expect(editor.root.get_by_text("Chance has no deed.")).to_be_visible()
    editor.place("Token", 24)
    editor.place("Houses")
    editor.place("a hotel", 16)

    expect(editor.root.locator(".mw-notice")).to_contain_text("cannot occur")
    problem = notebook.value("editor.problem")
    expect(editor.root.locator(".mw-notice")).to_contain_text(problem)
    expect(editor.button("Play on")).to_be_disabled()
    editor.button("Play on").hover()
    expect(editor.root.locator(".mw-reason")).to_have_text(problem)
    editor.place("a hotel", 18, 19)

    editor.place("Player 2")
    editor.place("Mortgage", 5)
    editor.place("Token", 40)
    editor.type("Cash: Player 2", "20")
    editor.button("Next to play: Player 2").click()
    editor.button("Clear").click()
    expect(editor.square(16)).to_have_accessible_name("St. James Place, orange, $180")
    editor.button("Undo").click()
    expect(editor.square(16)).to_have_accessible_name(
        "St. James Place, orange, $180, owned by Addy <b>, a hotel"
    )

    editor.button("Who wins?").click()
    expect(
        editor.root.get_by_role("img", name=re.compile(r"Addy <b> wins (9\d|100)\.\d%, between"))
    ).to_be_visible()
    position = notebook.value("editor.position")
    assert [(seat["cash"], seat["square"], seat["in_jail"]) for seat in position["players"]] == [
        (4000, 24, False),
        (20, 10, True),
    ]
    assert position["deeds"]["5"] == {"owner": 1, "level": 0, "mortgaged": True}
    assert (position["turn"], position["hotels_left"]) == (1, 9)

    notebook.reload()
    editor.button("Play on").click()
    expect(editor.button("← Back to the position")).to_be_visible()
    expect(editor.root.locator('.mw-board-token[data-seat="1"]')).to_have_attribute("data-place", "40")
    assert notebook.value("editor.game.position()") == position
    editor.button("← Back to the position").click()
    expect(editor.root.get_by_label("Cash: Player 2")).to_have_value("$20")
    expect(editor.root.locator(".mw-board")).to_have_count(1)
    expect(notebook.cells).to_have_count(1)
    assert notebook.page_errors == []


def test_seats_the_rules_dialog_and_accessibility(lab):
    notebook = lab.open(SET_UP)
    editor = Editor(notebook)
    editor.button("Add a player").click()
    editor.place("Deed", 39)
    editor.place("Player 1", 1)
    editor.button("Remove").click()
    expect(editor.square(39)).to_have_accessible_name("Boardwalk, dark blue, $400, owned by Player 3")
    expect(editor.square(1)).to_have_accessible_name("Mediterranean Avenue, brown, $60")

    editor.button("Rules: Online").click()
    dialog = editor.root.get_by_role("dialog")
    expect(dialog).to_be_focused()
    notebook.page.keyboard.press("Shift+Tab")
    expect(editor.button("Done")).to_be_focused()
    notebook.page.keyboard.press("Tab")
    expect(editor.button("Close")).to_be_focused()
    dialog.get_by_text("Official", exact=True).click()
    assert notebook.axe() == []
    notebook.page.keyboard.press("Escape")
    expect(editor.button("Rules: Official")).to_be_focused()

    editor.button("Who wins?").click()
    expect(editor.root.locator(".mw-position-chance")).to_have_count(2)
    assert notebook.value("editor.rules == mw.Rules.preset('official')")
    for theme in ("dark", "light"):
        notebook.theme(theme)
        assert notebook.axe() == []


def test_it_says_when_python_is_busy(lab):
    wait_for_a_file = "import os, time\nwhile not os.path.exists('go'): time.sleep(0.05)"
    notebook = lab.open(SET_UP, wait_for_a_file, run=False)
    notebook.run_cell(0)
    notebook.run_cell(1, wait=False)
    editor = Editor(notebook)
    editor.place("Deed", 1)
    expect(editor.root.get_by_text("Waiting for Python")).to_be_visible()
    (notebook.folder / "go").touch()
    expect(editor.root.get_by_text("This position can occur")).to_be_visible()
