"""Every view of the game board fits a laptop and a narrow window, and passes axe-core in both themes."""

import pytest
from table_page import TablePage

# Anything that must be read or pressed, yet is cut off by the game's edge or overflows the board's centre.
SPILLS = """(root) => {
    const outside = (inner, outer) => {
        const [a, b] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
        return a.left < b.left - 2 || a.right > b.right + 2 || a.top < b.top - 2 || a.bottom > b.bottom + 2;
    };
    const pairs = [
        [".mw-dialog, .mw-toolbar, .mw-tabs, [data-main]", ".mw-game"],
        [".mw-stage > *, .mw-stage-controls .mw-button", ".mw-stage"],
        [".mw-stage-middle > *", ".mw-stage-middle"],
    ];
    return pairs.flatMap(([inner, outer]) =>
        [...root.querySelectorAll(inner)].filter((each) => outside(each, each.closest(outer))),
    ).map((each) => each.className);
}"""


def views(table):
    """Bring up each view in turn, and yield its name."""

    def dialog(name, *clicks):
        for click in clicks:
            (table.button(click) if isinstance(click, str) else click).click()
        table.dialog.wait_for()
        yield name
        table.button("Close").click()

    yield "lobby"
    yield from dialog("rules editor", "Family")
    for scene in ("purchase()", "craps()", "played(craps(), 'shoot_craps')", "auction()", "offer()"):
        table.show(scene)
        yield scene
    table.play("Accept")
    yield "promises and a ride"
    yield from dialog("trade", "Trade", table.button("Add a free land").first)
    yield from dialog("snitch", "Snitch")
    yield from dialog("rules", "Rules")
    table.show("crowded()")
    yield "crowded"
    yield from dialog("deeds", table.seat("Ada").get_by_role("button").first)
    yield from dialog("square", table.square(19))
    yield from dialog("menu", "Menu")
    yield from dialog("save", "Menu", "Save…")
    yield from dialog("load", "Menu", "Load…")
    table.button("Heat map").click()
    table.root.get_by_role("img", name="Colour scale").wait_for()
    yield "heat map"
    table.menu("Finish now")
    yield "confirmation"
    table.play("Finish and rank")
    yield "result"
    table.button("New game").click()
    table.root.get_by_role("region", name="Unfinished games").wait_for()
    yield "lobby with games to resume"


@pytest.mark.parametrize(("theme", "width"), [("light", 1366), ("dark", 600)])
def test_every_view_fits_and_is_accessible(lab, theme, width):
    table = TablePage.open(lab, viewport={"width": width, "height": 768}, reduced_motion="reduce")
    notebook = table.notebook
    notebook.theme(theme)
    if width == 600:
        notebook.hide_sidebar()
    window = notebook.page.locator(".jp-WindowedPanel-outer").bounding_box()
    faults = {}
    for name in views(table):
        box = table.root.bounding_box()
        found = notebook.axe(table.root) + table.root.evaluate(SPILLS)
        if box["x"] + box["width"] > width or (width > 600 and box["height"] > window["height"]):
            found.append(f"{box} does not fit {window}")
        if found:
            faults[name] = found
    assert faults == {}
    assert notebook.page_errors == []
