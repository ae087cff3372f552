"""A deal at list prices, as BuyAll sees it."""

from typing import Final

from mypy_extensions import i64

from ..engine.board import STREET, lowest_square
from ..engine.deals import Side
from ..engine.house_rules import transfer_fee
from ..engine.state import Seat, State
from .appraisal import debt_on, sundries

KEY_DEED_WEIGHT: Final = 3


def gain(state: State, mine: Side, theirs: Side) -> i64:
    """How far ahead the deal leaves the seat that puts in `mine`."""
    deeds = change(state, state.seats[mine.seat], state.seats[theirs.seat], theirs.deeds, mine.deeds)
    return deeds + sundries(state, mine, theirs)


def change(state: State, seat: Seat, partner: Seat, gets: i64, gives: i64) -> i64:
    """How far ahead an exchange of deeds leaves the seat."""
    got = _worth(state, gets, partner.whole, seat.owned & ~gives | gets)
    given = _worth(state, gives, seat.whole, partner.owned & ~gets | gives)
    return got - given - transfer_fee.fee_on(state, gets)


def _worth(state: State, deeds: i64, giver_whole: i64, receiver_owns: i64) -> i64:
    total: i64 = 0
    while deeds:
        lot = state.lots[lowest_square(deeds)]
        deeds &= deeds - 1
        square = lot.square
        completes = square.kind == STREET and not square.group_mask & ~receiver_owns
        breaks_up = giver_whole & square.bit != 0
        total += square.price * (KEY_DEED_WEIGHT if completes or breaks_up else 1) - debt_on(state, lot)
    return total
