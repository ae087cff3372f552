"""Uses an installed copy of the package and prints what it found. cibuildwheel runs this on each wheel."""

import json
from pathlib import Path

import monopoly_widget as mw
from monopoly_widget._fastpath import why_not_compiled

if __name__ == "__main__":
    assert "site-packages" in Path(mw.__file__).parts, mw.__file__
    board = mw.play(["Zoë 🎩", mw.bots.Trader()], seed=7)
    board.game.roll()
    assert board.move > 0
    assert "export" in str(board._esm)
    assert "Zoë 🎩" in board.game._repr_svg_()
    games = mw.simulate([mw.bots.Trader(), mw.bots.Expert()], games=10, seed=1).games
    print(json.dumps({"compiled": why_not_compiled() is None, "turns": games["turns"].tolist()}))
