"""Money for doubles and snake eyes, and the fine for box cars."""

from .. import debts, dice, money
from ..state import Seat, State
from ..steps import BANK


def settle(state: State, seat: Seat) -> None:
    """Call on any double thrown to move or to leave jail. Bonuses come first, so they can cover the fine."""
    rules = state.rules
    face = dice.first_die(state.throw)
    money.transfer(state, BANK, seat.number, rules.doubles_bonus, "doubles")
    if face == 1:
        money.transfer(state, BANK, seat.number, rules.snake_eyes_bonus, "snake_eyes")
    elif face == 6:
        debts.charge(state, seat, money.fee_collector(state), rules.box_cars_fine, "box_cars")
