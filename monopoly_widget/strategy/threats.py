"""What a seat stands to pay in rent, and to collect."""

from mypy_extensions import i64

from ..engine import rent
from ..engine.board import SIZE, lowest_square
from ..engine.state import Seat, State
from .tables import Tables


def next_roll_rent(state: State, seat: Seat, start: i64) -> i64:
    """The average rent that the seat would owe after one roll from `start`, leaving cards aside."""
    total: i64 = 0
    roll: i64 = 2
    while roll <= 12:
        lot = state.lots[(start + roll) % SIZE]
        if lot.owner != seat.number:
            total += min(roll - 1, 13 - roll) * rent.rent_of(state, lot, roll)
        roll += 1
    return total // 36


def earnings(state: State, tables: Tables, deeds: i64) -> i64:
    """What these deeds, as they stand, take from one rival in `tables.TURNS` turns."""
    total: i64 = 0
    while deeds:
        index = lowest_square(deeds)
        deeds &= deeds - 1
        total += tables.squares[index].landings * rent.rent_of(state, state.lots[index], rent.TYPICAL_ROLL)
    return total
