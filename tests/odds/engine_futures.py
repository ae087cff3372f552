"""Every way that a roll can go, found by playing it in the real engine. It shares no code with the chain."""

from collections import defaultdict
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import monopoly_widget as mw
from monopoly_widget.engine import action as do
from monopoly_widget.engine import actions, dice
from monopoly_widget.engine.action import Action
from monopoly_widget.engine.steps import Purchase

RICH = 10**6
THROWS = [
    ((1 if first == second else 2) / 36, dice.throw_of(first, second))
    for first, second in combinations_with_replacement(range(1, 7), 2)
]


class Spot(NamedTuple):
    square: int
    doubles: int = 0
    in_jail: bool = False
    misses: int = 0

    @property
    def place(self):
        return 40 if self.in_jail else self.square


def jailed(misses=0):
    return Spot(10, 0, True, misses)


class Roll(NamedTuple):
    spot: Spot
    cash: int
    rent: int
    for_sale: bool


def game_with(deeds, rules="official", players=None, **position):
    """`deeds` maps a square to an owner, or to (owner, level) or (owner, 0, mortgaged)."""
    held = {
        str(square): dict(
            zip(("owner", "level", "mortgaged"), each if isinstance(each, tuple) else (each,), strict=False)
        )
        for square, each in deeds.items()
    }
    seats = [{"name": "ABCDEFGH"[number], **seat} for number, seat in enumerate(players or [{}, {}])]
    return mw.Game.from_position({"players": seats, "deeds": held, **position}, rules)


class Futures:
    """One seat's rolls on a board that is put back after each, with every card equally likely on top."""

    def __init__(self, game, seat=0):
        self.state = game.copy().state
        self.seat = self.state.seats[seat]
        self.pot = self.state.pot
        self.rolls = cache(self._rolls)

    def _rolls(self, spot):
        found = defaultdict(float)
        for chance, throw in THROWS:
            for share, roll in self._branch(spot, {"throw": throw}):
                found[roll] += chance * share
        return found

    def _branch(self, spot, fixed):
        roll, used = self._play(spot, fixed)
        unfixed = next((name for name in used if name not in fixed), None)
        if unfixed is None:
            yield 1, roll
            return
        for chance, value in THROWS if unfixed == "utility" else [(1 / 16, card) for card in range(16)]:
            for share, roll in self._branch(spot, {**fixed, unfixed: value}):
                yield chance * share, roll

    def _play(self, spot, fixed):
        state, seat = self.state, self.seat
        for each in state.seats:
            each.cash, each.jail_cards = RICH, 0
        seat.square, state.doubles, seat.in_jail, seat.jail_misses = spot
        state.turn, state.may_roll, state.pot = seat.number, True, self.pot
        state.steps, state.events = [], []
        state.scripted_throws = [fixed["throw"], fixed.get("utility", 0)]
        state.chance.order, state.chest.order = [fixed.get("chance", 0)], [fixed.get("chest", 0)]
        roll = Action(do.ROLL, seat.number)
        assert not actions.check(state, roll)
        actions.perform(state, roll)

        drawn = [event["square"] for event in state.events if event["type"] == "drew"]
        used = ["chance" if square in (7, 22, 36) else "chest" for square in drawn]
        used += [] if state.scripted_throws else ["utility"]
        rent = sum(event["amount"] for event in state.events if event.get("cause") == "rent")
        after = Spot(seat.square, state.doubles if state.may_roll else 0, seat.in_jail, seat.jail_misses)
        return Roll(after, seat.cash - RICH, rent, isinstance(state.top(), Purchase)), used

    def turns(self, spot):
        """Each way to finish the turn, as its chance and its rolls."""
        for roll, chance in self.rolls(spot).items():
            rest = self.turns(roll.spot) if roll.spot.doubles else [(1, ())]
            for share, later in rest:
                yield chance * share, (roll, *later)
