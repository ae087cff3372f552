"""What a trading bot remembers, as numbers in `seat.memory`, so that a saved game remembers it too.

After the fields below come two numbers for each refused offer: its deeds and partner, and its price.
"""

from typing import Final

from mypy_extensions import i64

from ..engine.board import SIZE
from ..engine.deals import Offer, Side
from ..engine.state import MOST_SEATS, Seat, State

_OWNERS_SEEN: Final = 0
_NEXT_LOOK: Final = 1
_AWAITS_ANSWER: Final = 2
# Then, for each seat: refusals ever, refusals in a row, and the round until which it is left in peace.
_REFUSALS: Final = 3
_STREAK: Final = _REFUSALS + MOST_SEATS
_PEACE: Final = _STREAK + MOST_SEATS
_OFFERS: Final = _PEACE + MOST_SEATS

ROUNDS_BETWEEN_LOOKS: Final = 3
LONGEST_PEACE: Final = 12
LEAST_RAISE: Final = 50
NO_FLOOR: Final = -(1 << 40)


def _owners(state: State) -> i64:
    """A number that changes when deeds change hands."""
    digest: i64 = 0
    for seat in state.seats:
        digest = (digest * 31 + seat.owned) % 1_000_000_007
    return digest


def time_to_look(state: State, seat: Seat) -> bool:
    """Whether to search for a deal: when deeds have moved, and otherwise every few rounds."""
    if len(seat.memory) < _OFFERS:
        seat.memory = [0] * _OFFERS
    if seat.memory[_AWAITS_ANSWER]:
        _note_answer(state, seat)
    next_look: i64 = seat.memory[_NEXT_LOOK]
    seen: i64 = seat.memory[_OWNERS_SEEN]
    return state.round >= next_look or seen != _owners(state)


def found_nothing(state: State, seat: Seat) -> None:
    seat.memory[_OWNERS_SEEN] = _owners(state)
    seat.memory[_NEXT_LOOK] = state.round + ROUNDS_BETWEEN_LOOKS


def _note_answer(state: State, seat: Seat) -> None:
    memory = seat.memory
    # One more than the deeds that the seat would hold had the offer been accepted.
    accepted = memory[_AWAITS_ANSWER] - 1 == seat.owned
    memory[_AWAITS_ANSWER] = 0
    partner = (memory[-2] >> SIZE) % MOST_SEATS
    if accepted:
        memory[_STREAK + partner] = 0
        if len(memory) >= _OFFERS + 2:
            del memory[-2:]
    else:
        memory[_PEACE + partner] = state.round + min(memory[_STREAK + partner], LONGEST_PEACE)
        memory[_STREAK + partner] += 1
        memory[_REFUSALS + partner] += 1


def may_ask(state: State, seat: Seat, partner: Seat) -> bool:
    """The more offers in a row that a partner refuses, the longer it is left in peace."""
    peace: i64 = seat.memory[_PEACE + partner.number]
    return state.round >= peace


def refusals(seat: Seat, partner: Seat) -> i64:
    return seat.memory[_REFUSALS + partner.number]


def price_floor(seat: Seat, partner: Seat, deeds: i64) -> i64:
    """The least to offer for an exchange of these deeds: well above any price that was refused."""
    key = partner.number << SIZE | deeds
    place: i64 = len(seat.memory) - 2
    while place >= _OFFERS:
        noted: i64 = seat.memory[place]
        if noted == key:
            refused: i64 = seat.memory[place + 1]
            return refused + max(LEAST_RAISE, max(refused, -refused) // 4)
        place -= 2
    return NO_FLOOR


def make_offer(seat: Seat, partner: Seat, gives: i64, gets: i64, price: i64) -> Offer:
    """Write the offer, and note it down. A negative price is paid by the partner."""
    seat.memory.append(partner.number << SIZE | gives | gets)
    seat.memory.append(price)
    seat.memory[_AWAITS_ANSWER] = (seat.owned & ~gives | gets) + 1
    return Offer(Side(seat.number, gives, max(price, 0)), Side(partner.number, gets, max(-price, 0)))
