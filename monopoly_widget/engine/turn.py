"""A turn from first roll to last, and the end of the game."""

from mypy_extensions import i64

from . import dice, events, jail, movement, timing
from .house_rules import claims, dice_money
from .state import Seat, State
from .steps import NOBODY, Throw


def check_roll(state: State, seat: Seat) -> str:
    refusal = timing.check_own_turn(state, seat)
    if refusal:
        return refusal
    return jail.check_roll(seat) if state.may_roll else "{seat} has no roll left this turn."


def roll(state: State, seat: Seat) -> None:
    use_roll(state, seat)
    state.throw = state.throw_dice(seat.dice)
    events.rolled(state, seat.number, state.throw, "jail" if seat.in_jail else "move")
    if dice.is_double(state.throw):
        dice_money.settle(state, seat)
        if state.steps:
            state.steps.insert(0, Throw(seat.number))
            return
    follow_throw(state, seat)


def use_roll(state: State, seat: Seat) -> None:
    if state.claims:
        claims.lapse(state, seat.number)
    state.rolled = True
    state.may_roll = False


def follow_throw(state: State, seat: Seat) -> None:
    double = dice.is_double(state.throw)
    if seat.in_jail:
        if not double:
            jail.miss(state, seat)
            return
        jail.release(state, seat, "double")
        double = state.rules.jail_doubles_roll_again
    if double:
        state.doubles += 1
        if state.doubles == jail.DOUBLES_TO_JAIL:
            jail.arrest(state, seat, "doubles")
            return
        state.may_roll = True
    movement.move_by_dice(state, seat)


def check_end_turn(state: State, seat: Seat) -> str:
    refusal = timing.check_own_turn(state, seat)
    if not refusal and state.may_roll:
        return "{seat} rolled a double, and must roll again." if state.rolled else "{seat} must roll first."
    return refusal


def next_seat(state: State) -> i64:
    number = state.seat_after(state.turn)
    while state.seats[number].bankrupt:
        number = state.seat_after(number)
    return number


def is_last(state: State) -> bool:
    """Whether the round limit ends the game with this turn."""
    limit = state.rules.round_limit
    return limit is not None and state.round >= limit and next_seat(state) <= state.turn


def begin_next(state: State) -> None:
    number = next_seat(state)
    if number <= state.turn:
        if is_last(state):
            end_game(state, NOBODY, "round_limit")
            return
        state.round += 1
    state.turn = number
    state.turns += 1
    state.rolled = False
    state.may_roll = True
    state.doubles = 0
    state.just_jailed = False
    state.polled = 0
    seat = state.seats[number]
    seat.built_on = 0
    seat.sold_building = False
    seat.offers_made = 0
    events.tell(state, "turn", number, amount=state.round)


def end_game(state: State, winner: i64, why: str) -> None:
    state.over = True
    state.winner = winner
    state.steps.clear()
    claims.lapse(state, NOBODY)
    state.offer = None
    events.tell(state, "game_over", winner, detail=why)
