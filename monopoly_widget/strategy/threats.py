"""What a seat stands to pay in rent."""

from mypy_extensions import i64

from ..engine import rent
from ..engine.board import SIZE
from ..engine.state import Seat, State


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
