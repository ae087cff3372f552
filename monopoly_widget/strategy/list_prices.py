"""A deal at list prices, as BuyAll sees it."""

from typing import Final

from mypy_extensions import i64

from ..engine import mortgages
from ..engine.board import STREET
from ..engine.deals import Side
from ..engine.house_rules import transfer_fee
from ..engine.state import State
from . import promises
from .masks import lowest_square

KEY_DEED_WEIGHT: Final = 3


def gain(state: State, mine: Side, theirs: Side) -> i64:
    """How far ahead the deal leaves the seat that puts in `mine`."""
    return (
        _worth(state, theirs, mine)
        - _worth(state, mine, theirs)
        - transfer_fee.fee_on(state, theirs.deeds)
        + promises.gain(state, mine, theirs)
    )


def _worth(state: State, side: Side, other: Side) -> i64:
    total = side.cash + side.jail_cards * state.rules.jail_fine
    receiver_owns = state.seats[other.seat].owned & ~other.deeds | side.deeds
    deeds = side.deeds
    while deeds:
        lot = state.lots[lowest_square(deeds)]
        deeds &= deeds - 1
        square = lot.square
        completes = square.kind == STREET and not square.group_mask & ~receiver_owns
        breaks_up = state.seats[side.seat].whole & square.bit != 0
        total += square.price * (KEY_DEED_WEIGHT if completes or breaks_up else 1)
        if lot.mortgaged:
            total -= mortgages.lift_cost(state, lot)
    return total
