import re

from playwright.sync_api import expect
from table_page import TablePage


def settle(table):
    table.root.locator(".mw-coach[data-settled]").wait_for()
    return table.root.get_by_role("region", name="Coach")


def test_advice_and_the_next_roll(lab):
    table = TablePage.open(lab, "purchase()")
    notebook = table.notebook
    expect(table.root.get_by_role("region", name="Coach")).to_have_count(0)
    table.button("Coach").click()
    coach = settle(table)
    assert notebook.value("board.coach, board.move") == (True, 1)
    expect(coach.get_by_role("list", name="Chances").get_by_role("listitem")).to_have_text(
        [re.compile(rf"{name} \d+% ±\d") for name in ("Ada", "Bo", "Cy")]
    )
    expect(coach).to_contain_text("2,000 games played on by 3 Traders.")
    expect(coach.get_by_role("rowheader")).to_have_text(
        [re.compile("^Buy.*leaves \\$1,260"), re.compile("^Decline")]
    )

    table.play("Buy for $240")
    expect(coach).to_contain_text("Nothing to decide")
    table.show("offer()")
    expect(settle(table).get_by_role("row").nth(1).get_by_role("cell")).to_have_count(2)
    for theme in ("dark", "light"):
        notebook.theme(theme)
        assert notebook.axe(table.root) == []

    table.show("game_at({'square': 12}, {}, deeds=built(1, 5, 16, 18, 19))")
    table.button("Next roll").click()
    expect(settle(table).get_by_role("row", name="New York")).to_contain_text("17.2%$1,000 rent")
    expect(table.root.locator(".mw-board")).to_contain_text(re.compile(r"17%\s*\$1,000"))
    for theme in ("dark", "light"):
        notebook.theme(theme)
        assert notebook.axe(table.root) == []
    assert notebook.page_errors == []


def test_the_timeline_is_scrubbed_and_branched(lab):
    table = TablePage.open(lab, "bots_game(4, 22, seed=4), coach=True")
    notebook = table.notebook
    moves = notebook.value("board.move")
    table.button("Timeline").click()
    turning_points = table.root.get_by_role("list", name="Turning points").get_by_role("button")
    turning_points.first.wait_for()
    settle(table)
    for theme in ("dark", "light"):
        notebook.theme(theme)
        assert notebook.axe(table.root) == []

    turning_points.first.click()
    expect(table.main).to_have_text("Back to the game")
    table.root.get_by_role("slider", name="Move").press("Home")
    table.expect_cash("Ada", "$1,500")
    assert notebook.value("board.move") == moves
    table.main.click()
    expect(table.main).not_to_have_text("Back to the game")

    table.root.get_by_role("slider", name="Move").press("Home")
    table.expect_cash("Ada", "$1,500")
    table.button("One move on").click()
    expect(table.log.or_(table.root.get_by_role("region", name="Coach"))).to_contain_text(
        f"Move 1 of {moves}"
    )
    table.button("Play on from here").click()
    table.play("Branch off")
    assert notebook.value("board.move") == 1
    assert notebook.page_errors == []
