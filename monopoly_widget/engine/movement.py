"""Moving a token, and what the square that it lands on does."""

from mypy_extensions import i64

from . import board, card_effects, cards, debts, dice, events, jail, money, rent
from .house_rules import claims, free_parking, net_rent, strict_jail
from .state import Deck, Lot, Seat, State
from .steps import BANK, NOBODY, Purchase


def move_by_dice(state: State, seat: Seat) -> None:
    target = seat.square + dice.total(state.throw)
    _move_forward(state, seat, target - board.SIZE if target >= board.SIZE else target, "dice")
    if seat.square == 0:
        money.transfer(state, BANK, seat.number, state.rules.go_bonus, "go_bonus")
    _land(state, seat, 0)
    if not seat.in_jail:
        state.lots[seat.square].landings += 1


def _move_forward(state: State, seat: Seat, target: i64, how: str) -> None:
    origin = seat.square
    seat.square = target
    events.moved(state, seat.number, origin, target, how)
    if target < origin:
        money.transfer(state, BANK, seat.number, state.rules.salary, "salary")


def _land(state: State, seat: Seat, multiplier: i64) -> None:
    """`multiplier` is that of the card that led here, or 0."""
    lot = state.lots[seat.square]
    kind = lot.square.kind
    if lot.square.price:
        if lot.owner == NOBODY:
            state.steps.append(Purchase(seat.number, seat.square))
        elif lot.owner != seat.number and not lot.mortgaged:
            _owe_rent(state, seat, lot, multiplier)
    elif kind == board.CHANCE:
        _follow_card(state, seat, state.chance)
    elif kind == board.CHEST:
        _follow_card(state, seat, state.chest)
    elif kind == board.TAX:
        debts.charge(state, seat, money.fee_collector(state), lot.square.tax, "tax", seat.square)
    elif kind == board.FREE_PARKING:
        free_parking.collect(state, seat)
    elif kind == board.GO_TO_JAIL:
        jail.arrest(state, seat, "square")


def _follow_card(state: State, seat: Seat, deck: Deck) -> None:
    card = card_effects.draw(state, seat, deck)
    target = cards.destination(card, seat.square)
    if target == board.NOWHERE:
        card_effects.settle(state, seat, card)
    elif card.effect == cards.ARREST:
        jail.arrest(state, seat, "card")
    elif card.effect == cards.BACK:
        events.moved(state, seat.number, seat.square, target, "back")
        seat.square = target
        _land(state, seat, 0)
    else:
        _move_forward(state, seat, target, "card")
        _land(state, seat, card.multiplier)


def _owe_rent(state: State, seat: Seat, lot: Lot, multiplier: i64) -> None:
    owner = state.seats[lot.owner]
    if strict_jail.freezes(state, owner):
        events.tell(state, "rent_lost", owner.number, seat.square, other=seat.number)
        return
    # Rent that must be claimed leaves no event, which would give it away.
    secret = claims.must_claim(state, owner)
    roll = dice.total(state.throw)
    if multiplier and lot.square.kind == board.UTILITY:
        throw = state.throw_dice(state.side_throws)
        roll = dice.total(throw)
        if not secret:
            events.rolled(state, seat.number, throw, "utility")
    amount = rent.card_rent(state, lot, multiplier, roll) if multiplier else rent.rent_of(state, lot, roll)
    if state.pacts:
        relief = min(amount, net_rent.relief(state, seat, lot))
        amount -= relief
        if relief and not (secret and amount):
            events.tell(state, "net_rent", seat.number, seat.square, relief, owner.number)
    if amount == 0:
        return
    if secret:
        claims.open_claim(state, owner, seat, amount)
    else:
        debts.charge_rent(state, seat, owner.number, amount, seat.square)
