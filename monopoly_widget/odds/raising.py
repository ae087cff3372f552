"""The cheapest way to raise cash, as an exact optimum. It needs only NumPy.

The engine lists every way to run down each group. Choosing one way for each group is a knapsack problem in
two sizes: the cash, and the houses that the bank must find for broken hotels.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import gcd
from typing import Final, NamedTuple

import numpy as np

from ..engine import action as do
from ..engine import actions, money
from ..engine.action import Action
from ..engine.board import GROUPS, HOTEL
from ..engine.state import ALLOWED, Seat, State
from .chain import Chain, Floats
from .positions import on_turn
from .rents import rent_per_turn

# Costs are compared in whole millionths, so that equal plans tie exactly.
_UNITS: Final = 1_000_000
_ENDLESS_STOCK: Final = 1000

_Layout = tuple[tuple[int, bool], ...]


class Step(NamedTuple):
    action: Action
    cash: int
    interest: int
    rebuilding: int
    rent_lost: float

    @property
    def cost(self) -> float:
        return self.interest + self.rebuilding + self.rent_lost


class _Way(NamedTuple):
    """One way to run down a group. It takes `houses` from the bank in the end, and `peak` on the way."""

    steps: tuple[Step, ...] = ()
    houses: int = 0
    peak: int = 0

    @property
    def cash(self) -> int:
        return sum(step.cash for step in self.steps)

    @property
    def units(self) -> int:
        # A unit for each step breaks ties toward the shorter plan.
        return round(_UNITS * sum(step.cost for step in self.steps)) + len(self.steps)


class Borrower:
    """Tries a seat's sales and mortgages on a copy. `turns` is the opponents' turns of rent forgone."""

    def __init__(self, chain: Chain, state: State, seat: Seat, turns: float) -> None:
        self._chain, self._turns = chain, turns
        self._state, self._seat = on_turn(state, seat)
        self._stock = state.houses_left
        self._state.houses_left = _ENDLESS_STOCK
        self._groups = [mine for group in GROUPS if (mine := [i for i in group if seat.owned >> i & 1])]
        self._rents: dict[tuple[int, _Layout], float] = {}

    def cheapest(self, amount: int) -> list[Step]:
        """The steps of the cheapest plan that raises `amount` or more, which must be possible."""
        for ways in _cheapest_first([self._ways(group) for group in self._groups], amount, self._stock):
            ordered = sorted(ways, key=_order_for_stock)
            if _stock_suffices(ordered, self._stock):
                return [step for way in ordered for step in way.steps]
        raise AssertionError("Selling everything needs no houses, so some plan works.")

    def in_order(self, wishes: list[Action], amount: int) -> list[Step]:
        """Take the first of `wishes` that is allowed, again and again, until `amount` is raised.

        The steps stay taken, so ask this borrower nothing more.
        """
        self._state.houses_left = self._stock
        steps: list[Step] = []
        while sum(step.cash for step in steps) < amount:
            wish = next(wish for wish in wishes if actions.check(self._state, wish) == ALLOWED)
            group = self._group_of(wish.square)
            tried = self._try(group, self._layout(group), wish)
            assert tried is not None
            steps.append(tried[0])
            self._lay_out(group, tried[1])
        return steps

    def _group_of(self, square: int) -> list[int]:
        return next(group for group in self._groups if square in group)

    def mortgage(self, square: int) -> Step | None:
        """What mortgaging this one deed would do, if the engine allows it."""
        group = self._group_of(square)
        tried = self._try(group, self._layout(group), Action(do.MORTGAGE, self._seat.number, square))
        return tried[0] if tried else None

    def _ways(self, group: list[int]) -> list[_Way]:
        """For each layout that the group can be brought to, the way there that needs the fewest houses."""
        start = self._layout(group)
        best: dict[_Layout, _Way] = {}
        order = count()
        waiting = [(0, 0, next(order), start, _Way())]
        while waiting:
            *_, layout, way = heappop(waiting)
            if layout in best:
                continue
            best[layout] = way
            for action in self._actions(group):
                if tried := self._try(group, layout, action):
                    step, after, taken = tried
                    houses = way.houses + taken
                    longer = _Way((*way.steps, step), houses, max(way.peak, houses))
                    heappush(waiting, (longer.peak, len(longer.steps), next(order), after, longer))
            self._lay_out(group, start)
        return list(best.values())

    def _actions(self, group: list[int]) -> list[Action]:
        me = self._seat.number
        one_by_one = [Action(kind, me, square) for kind in (do.SELL, do.MORTGAGE) for square in group]
        return one_by_one + [Action(do.SELL_DOWN, me, group[0], level) for level in range(HOTEL)]

    def _try(self, group: list[int], layout: _Layout, action: Action) -> tuple[Step, _Layout, int] | None:
        """The step, the layout after it and the houses that it takes. The group is left at `layout`."""
        state, seat = self._state, self._seat
        self._lay_out(group, layout)
        if actions.check(state, action) != ALLOWED:
            return None
        rent, cash, stock = self._rent(group), seat.cash, state.houses_left
        actions.perform(state, action)
        after, raised = self._layout(group), seat.cash - cash
        lot = state.lots[action.square]
        sold = sum(old[0] - new[0] for old, new in zip(layout, after, strict=True))
        interest, rebuilding = (
            (0, sold * lot.square.house_cost - raised) if sold else (money.interest(state, lot), 0)
        )
        step = Step(action, raised, interest, rebuilding, self._turns * (rent - self._rent(group)))
        taken = stock - state.houses_left
        self._lay_out(group, layout)
        return step, after, taken

    def _layout(self, group: list[int]) -> _Layout:
        return tuple((self._state.lots[i].level, self._state.lots[i].mortgaged) for i in group)

    def _lay_out(self, group: list[int], layout: _Layout) -> None:
        for square, (level, mortgaged) in zip(group, layout, strict=True):
            lot = self._state.lots[square]
            if (lot.level, lot.mortgaged) != (level, mortgaged):
                self._state.set_level(lot, level)
                self._state.set_mortgaged(lot, mortgaged)

    def _rent(self, group: list[int]) -> float:
        key = group[0], self._layout(group)
        if key not in self._rents:
            self._rents[key] = rent_per_turn(self._chain, self._state, group)
        return self._rents[key]


def _cheapest_first(groups: list[list[_Way]], amount: int, stock: int) -> Iterator[tuple[_Way, ...]]:
    """Every choice of one way a group that raises the amount and leaves the stock sound, cheapest first.

    It is an A* search whose estimate, from dynamic programming, is exact.
    """
    coin = gcd(*(way.cash for ways in groups for way in ways)) or 1
    need = -(-amount // coin)
    # Houses are counted from each group's least use, so that no way's count is negative.
    floors = [min(way.houses for way in ways) for ways in groups]
    scarce = sum(max(way.houses for way in ways) for ways in groups) > stock
    spare = stock - sum(floors) if scarce else 0
    sized = [
        [(way, way.units, way.cash // coin, way.houses - floor if scarce else 0) for way in ways]
        for ways, floor in zip(groups, floors, strict=True)
    ]

    # least[g][n, h] is the lowest cost of raising n coins from group g onward, with h houses to spare.
    least: list[Floats] = [np.full((need + 1, spare + 1), np.inf)]
    least[0][0] = 0
    for options in reversed(sized):
        table = np.full_like(least[0], np.inf)
        for _, units, coins, houses in options:
            if houses <= spare:
                rest = least[0][np.maximum(np.arange(need + 1) - coins, 0), : spare + 1 - houses]
                np.minimum(table[:, houses:], rest + units, out=table[:, houses:])
        least.insert(0, table)

    order = count()
    waiting: list[tuple[float, int, int, int, int, int, tuple[_Way, ...]]] = [(0, 0, 0, 0, need, spare, ())]
    while waiting:
        *_, spent, need, spare, chosen = heappop(waiting)
        if len(chosen) == len(groups):
            yield chosen
            continue
        for way, units, coins, houses in sized[len(chosen)]:
            left = max(need - coins, 0), spare - houses
            if houses <= spare and (rest := least[len(chosen) + 1][left]) < np.inf:
                entry = spent + units + float(rest), -len(chosen), next(order), spent + units
                heappush(waiting, (*entry, *left, (*chosen, way)))


def _order_for_stock(way: _Way) -> tuple[bool, int]:
    """Ways that return houses go first, least demanding first. The rest go by how many they hand back."""
    return (False, way.peak) if way.houses <= 0 else (True, way.houses - way.peak)


def _stock_suffices(ways: list[_Way], stock: int) -> bool:
    for way in ways:
        if way.peak > stock:
            return False
        stock -= way.houses
    return True
