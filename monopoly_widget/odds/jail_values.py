"""Paying, using a card or staying in jail, by backward induction. It needs only NumPy."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache, partial
from typing import Final, NamedTuple

import numpy as np

from ..engine import board, card_effects, cards, dice, jail
from ..engine.board import JAIL_SQUARE, SIZE
from ..engine.cards import Card
from ..engine.house_rules import dice_money
from ..engine.state import ALLOWED, Seat, State
from ..engine.steps import NOBODY, Debt
from .chain import JAILED, STATES, Chain, Floats, chain_for, free_state, jail_state, times
from .positions import next_roll_from, on_turn
from .rents import Visit, rent_due, visits

CHOICES: Final = ("pay", "card", "stay")
USUAL_DEED_VALUE: Final = 100
_VISITING: Final = free_state(JAIL_SQUARE)
_PLENTY: Final = 10**9


class _Rolls(NamedTuple):
    """How often each thing happens in one roll from each state: a vector over the states for each."""

    visits: dict[Visit, Floats]
    places: Floats
    cards: dict[Card, Floats]
    salaries: Floats
    go_bonuses: Floats
    fines: Floats


@lru_cache(maxsize=16)
def _count(chain: Chain) -> _Rolls:
    never = partial(np.zeros, STATES)
    rolls = _Rolls(
        defaultdict(never), np.zeros((SIZE + 1, STATES)), defaultdict(never), *np.zeros((3, STATES))
    )
    for start, outcomes in enumerate(chain.outcomes):
        for outcome in outcomes:
            chance, stop = outcome.chance, outcome.stop
            for part, visit in visits(chain, outcome):
                rolls.visits[visit][start] += chance * part
            if stop.card:
                rolls.cards[stop.card][start] += chance
            elif stop.place == 0:
                rolls.go_bonuses[start] += chance
            rolls.places[stop.place, start] += chance
        rolls.salaries[start] = sum(outcome.chance * outcome.stop.salaries for outcome in outcomes)
        rolls.fines[start] = sum(outcome.chance for outcome in outcomes if outcome.pays_fine)
    return rolls


class JailValues:
    """One seat's expected change in cash, on a board that stays as it is.

    Values are kept for each number of cards held and each state of the chain.
    """

    def __init__(self, state: State, seat: Seat, rounds: int, deed_value: float) -> None:
        self._state, self._seat = on_turn(state, seat)
        self._chain = chain_for(state.rules, "stay")
        self._rounds = rounds
        self._held = board.count(seat.jail_cards)
        self._turn_cash = times(self._chain.rolls_in_turn, self._roll_cash(deed_value))
        self._incomes = self._rent_coming_in(state, rounds + 1)

    def choices(self, misses: int) -> dict[str, float]:
        """The worth of each choice. Without a card, "card" is what it would be with one."""
        rolling = self._roll_values(self._after_turn(self._rounds))
        stay = rolling[self._held, jail_state(misses)] if misses < jail.TRIES else np.nan
        pay = rolling[self._held, _VISITING] - self._state.rules.jail_fine
        return {
            "pay": float(pay),
            "card": float(rolling[max(self._held - 1, 0), _VISITING]),
            "stay": float(stay),
        }

    def allowed(self, misses: int) -> dict[str, bool]:
        state, seat = on_turn(self._state, self._seat)
        seat.in_jail, seat.jail_misses = True, misses
        refusals = jail.check_pay_fine(state, seat), jail.check_use_card(state, seat), jail.check_roll(seat)
        return {choice: refusal == ALLOWED for choice, refusal in zip(CHOICES, refusals, strict=True)}

    def one_more_card(self) -> float:
        """What another card adds at the moment of an arrest, with the full rounds still to come."""
        arrested = self._after_turn(self._rounds + 1)[:, jail_state()]
        return float(arrested[self._held + 1] - arrested[self._held])

    def _roll_values(self, after_turn: Floats) -> Floats:
        """The worth of rolling from each state, given the worth of ending the turn in each."""
        return self._turn_cash + times(after_turn, self._chain.turn_matrix.T)

    def _after_turn(self, rounds: int) -> Floats:
        """The worth of ending the first of so many turns in each state, working back from the last."""
        rules = self._state.rules
        collects = np.arange(STATES) < (JAILED if rules.strict_jail else STATES)
        before_turn = after_turn = np.zeros((self._held + 2, STATES))
        for income in reversed(self._incomes[:rounds]):
            after_turn = before_turn + income * collects
            if rules.jail_card_at_once:
                after_turn[1:, jail_state()] = np.maximum(
                    after_turn[1:, jail_state()], after_turn[:-1, _VISITING]
                )
            before_turn = self._roll_values(after_turn)
            leave = before_turn[:, _VISITING] - rules.jail_fine
            leave[1:] = np.maximum(leave[1:], before_turn[:-1, _VISITING])
            before_turn[:, JAILED:] = np.maximum(before_turn[:, JAILED:], leave[:, None])
        return after_turn

    def _roll_cash(self, deed_value: float) -> Floats:
        state, rules, rolls = self._state, self._state.rules, _count(self._chain)
        cash = (
            rules.salary * rolls.salaries + rules.go_bonus * rolls.go_bonuses - rules.jail_fine * rolls.fines
        )
        for visit, chances in rolls.visits.items():
            cash -= chances * rent_due(state, self._seat, visit)
        for lot, chances in zip(state.lots, rolls.places, strict=False):
            for_sale = lot.square.price and lot.owner == NOBODY
            prize = state.pot if lot.square.kind == board.FREE_PARKING else deed_value if for_sale else 0
            cash += chances * (float(prize) - int(lot.square.tax))
        state, seat = on_turn(state, self._seat)
        for card, chances in rolls.cards.items():
            if cards.destination(card, 0) == board.NOWHERE:
                seat.cash = _PLENTY
                card_effects.settle(state, seat, card)
                cash += chances * _gain(state, seat)
        for face in range(1, self._chain.sides + 1):
            seat.cash, state.throw = _PLENTY, dice.throw_of(face, face)
            dice_money.settle(state, seat)
            cash += _gain(state, seat) / self._chain.sides**2
        return cash

    def _rent_coming_in(self, now: State, rounds: int) -> list[float]:
        """For each round, what the opponents will pay, starting from where they stand."""
        chain, state = chain_for(now.rules, "leave"), self._state
        mine = [
            each for each in _count(chain).visits.items() if state.lots[each[0][0]].owner == self._seat.number
        ]
        incomes = np.zeros(rounds)
        for rival in now.seats:
            if rival.number != self._seat.number and not rival.bankrupt:
                rents = (chances * rent_due(state, rival, visit) for visit, chances in mine)
                per_turn = times(chain.rolls_in_turn, sum(rents, np.zeros(STATES)))
                whereabouts = np.eye(STATES)[next_roll_from(now, rival)]
                for number in range(rounds):
                    incomes[number] += whereabouts @ per_turn
                    whereabouts = times(whereabouts, chain.turn_matrix)
        return list(incomes)


def _gain(state: State, seat: Seat) -> int:
    """What a seat that had plenty has just gained, with what others now owe it."""
    owed = sum(step.amount for step in state.steps if isinstance(step, Debt))
    state.steps.clear()
    return seat.cash - _PLENTY + owed
