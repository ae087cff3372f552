"""The Free Parking pot."""

from .. import money
from ..state import Seat, State
from ..steps import BANK, POT


def collect(state: State, seat: Seat) -> None:
    money.transfer(state, POT, seat.number, state.pot, "parking")
    money.transfer(state, BANK, POT, state.rules.parking_refill, "refill")
