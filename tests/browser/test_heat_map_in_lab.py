from playwright.sync_api import expect

SET_UP = """
import monopoly_widget as mw
heat = mw.HeatMap([square / 1000 for square in range(41)], "<img src=x> Visits")
"""


def square(output, number):
    return output.locator(f'.mw-board-square[data-square="{number}"]')


def test_pointer_keyboard_and_python_drive_one_heat_map(lab):
    notebook = lab.open(SET_UP, "heat", "heat")
    first, second = notebook.output(1), notebook.output(2)
    readout = first.locator(".mw-heat-readout")
    expect(first.locator(".mw-heat-title")).to_have_text("<img src=x> Visits")
    expect(first.get_by_role("img", name="Colour scale: 0.00% to 2.00% to 4.00%")).to_be_visible()

    square(first, 24).hover()
    expect(readout).to_have_text("Illinois Avenue2.40%Rank 17 of 41")
    square(first, 40).click()
    expect(readout).to_contain_text("Jail (locked in)4.00%")
    expect(square(second, 40)).to_have_attribute("aria-current", "true")
    notebook.wait_until_ready()
    assert notebook.value("heat.selected") == 40

    keys = {"Home": 0, "ArrowLeft": 1, "PageUp": 0, "ArrowUp": 39, "ArrowDown": 0, "End": 39}
    for key, reached in keys.items():
        notebook.page.keyboard.press(key)
        expect(square(first, reached)).to_be_focused()
    expect(readout).to_contain_text("Boardwalk3.90%")
    expect(first.locator('.mw-board-square[tabindex="0"]')).to_have_count(1)
    for key in ("d", "d", "x", "b", "Enter"):  # JupyterLab would delete, cut and add cells.
        notebook.page.keyboard.press(key)
    expect(square(first, 39)).to_have_attribute("aria-current", "true")
    expect(notebook.cells).to_have_count(3)

    notebook.python(
        "heat.values = {'Boardwalk': -3, 'GO': 2}; heat.token = 'Boardwalk'; heat.selected = None"
    )
    expect(square(second, 39)).to_have_accessible_name(
        "Boardwalk, \N{MINUS SIGN}3, dark blue, $400, The token is here"
    )
    expect(square(second, 40)).to_have_count(0)

    notebook.reload()
    expect(first.locator(".mw-board-token")).to_have_attribute("data-place", "39")
    assert notebook.page_errors == []


def test_the_heat_map_follows_the_theme_and_is_accessible_in_both(lab):
    notebook = lab.open(SET_UP, "heat", viewport={"width": 600, "height": 768})
    notebook.hide_sidebar()
    widget = notebook.output().locator(".mw")
    for theme in ("light", "dark"):
        notebook.theme(theme)
        expect(widget).to_have_attribute("data-theme", theme)
        assert notebook.axe() == []
    assert widget.evaluate("(root) => root.scrollWidth <= root.clientWidth")
