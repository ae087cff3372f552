"""Bots that misbehave, or whose results are known."""

import os

import monopoly_widget as mw


class Careful(mw.Bot):
    def __init__(self, reserve=200):
        super().__init__()
        self.reserve = reserve

    def buy(self, view, deed):
        return view.me.cash - deed.price >= self.reserve


class Whimsical(mw.bots.Trader):
    """Uses chance, memory and its rivals' names: all that a game's result must not leak or lose."""

    def __init__(self):
        super().__init__()
        self.seen = []

    def buy(self, view, deed):
        self.seen.append(deed.square)
        return view.random() < 0.9 and len(self.seen) % 7 != len(view.players[0].name) % 7


class Divider(mw.Bot):
    def buy(self, view, deed):
        return view.me.cash / (deed.square - 39)


class Squatter(mw.Bot):
    def manage(self, view):
        return {"do": "build", "square": "boardwalk"}


class Pest(mw.Bot):
    def propose(self, view):
        return {"to": view.rivals[0].seat, "take": {"cash": 1}}


class Quitter(mw.Bot):
    def buy(self, view, deed):
        raise SystemExit("enough")


class Crasher(mw.Bot):
    def buy(self, view, deed):
        os._exit(1)
