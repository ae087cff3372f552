from playwright.sync_api import expect

BOT = """
import multiprocessing, monopoly_widget as mw
multiprocessing.set_start_method("spawn", force=True)
RESERVE = 100
class Mine(mw.bots.Trader):
    def buy(self, view, deed):
        return view.me.cash - deed.price >= RESERVE
players = {"$1 <b>Ada</b> $2": Mine(), "Bo": mw.bots.Trader()}
"""


def test_a_report_from_spawned_workers_and_its_replay(lab):
    nb = lab.open(BOT, "result = mw.tournament(players, games=40, workers=2, progress=False)\nresult")
    report = nb.output()
    expect(report).to_contain_text("$1 <b>Ada</b> $2")
    expect(report.get_by_role("img")).to_be_visible()
    assert nb.value("result.games.equals(mw.tournament(players, games=40, progress=False).games)")
    assert nb.axe() == []
    assert nb.value("mw.play(result.replay(3)).game.round == int(result.games['rounds'][3])")


def test_the_stop_button_keeps_the_finished_games(lab):
    nb = lab.open(BOT, *(f"mw.simulate(players, games=10**8, workers={n})" for n in (1, 2)), run=False)
    nb.run_cell(0)
    for cell in (1, 2):
        nb.run_cell(cell, wait=False)
        expect(nb.cells.nth(cell)).to_contain_text("/100000000")
        nb.command("notebook:interrupt-kernel")
        expect(nb.cells.nth(cell)).to_contain_text("Stopped early")
        expect(nb.cells.nth(cell)).to_contain_text("Median rounds")
    assert nb.value("len(multiprocessing.active_children())") == 0
