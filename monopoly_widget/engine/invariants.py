"""What holds in every state that can occur. Positions, saved games and the tests are all held to it."""

from . import jail
from .board import GO_TO_JAIL, GROUP_NAMES, JAIL_SQUARE, STREET
from .buildings import highest_level, lowest_level
from .cards import JAIL_FREE_CARD
from .state import Deck, Lot, Seat, State
from .steps import NOBODY


def find_fault(state: State) -> str:
    """Why this state cannot occur, or an empty string."""
    faults = [_seat_fault(state, seat) for seat in state.seats]
    faults += [_lot_fault(state, lot) for lot in state.lots]
    faults += [_deck_fault(state, state.chance), _deck_fault(state, state.chest), _table_fault(state)]
    return next((fault for fault in faults if fault), "")


def _seat_fault(state: State, seat: Seat) -> str:
    who = f"Seat {seat.number}"
    if seat.cash < 0:
        return f"{who} has negative cash."
    if seat.bankrupt and (seat.cash or seat.owned or seat.jail_cards or seat.in_jail):
        return f"{who} is bankrupt, so it can hold no cash, deed or card, and cannot be in jail."
    if seat.in_jail and seat.square != JAIL_SQUARE:
        return f"{who} is in jail, so its square must be {JAIL_SQUARE}."
    if seat.jail_misses and not seat.in_jail:
        return f"{who} is not in jail, so it can have no jail misses."
    if state.lots[seat.square].square.kind == GO_TO_JAIL:
        return f"{who} cannot rest on Go To Jail: put it in jail instead."
    if (
        jail.must_leave(seat)
        and state.rules.jail_third_miss == "pay_and_move"
        and not (state.steps or state.over)
    ):
        return f"{who} would have left jail on its third miss under these rules."
    return ""


def _lot_fault(state: State, lot: Lot) -> str:
    square = lot.square
    if lot.owner == NOBODY and (lot.level or lot.mortgaged):
        return f"{square.name} has no owner, so it can have no building or mortgage."
    if not lot.level:
        return ""
    if square.kind != STREET:
        return f"{square.name} is not a street, so it can have no building."
    group = GROUP_NAMES[square.group].replace("_", " ")
    if not state.seats[lot.owner].whole & square.bit:
        return f"{square.name} has buildings, so its owner must hold the whole {group} group."
    if state.mortgaged & square.group_mask:
        return f"The {group} group has buildings, so none of it can be mortgaged."
    if highest_level(state, lot) - lowest_level(state, lot) > 1:
        return f"The {group} group is built unevenly: its streets may differ by one building at most."
    return ""


def _deck_fault(state: State, deck: Deck) -> str:
    held = [JAIL_FREE_CARD for seat in state.seats if seat.jail_cards & deck.bit]
    if sorted(deck.order + held) != list(range(len(deck.cards))) or deck.unseen > len(deck.order):
        return f"The {deck.name} deck and its held card do not make up {len(deck.cards)} different cards."
    return ""


def _table_fault(state: State) -> str:
    if state.houses_left < 0:
        return f"There are {state.rules.houses - state.houses_left} houses, and the bank has {state.rules.houses}."
    if state.hotels_left < 0:
        return f"There are {state.rules.hotels - state.hotels_left} hotels, and the bank has {state.rules.hotels}."
    if state.over:
        return ""
    if state.winner != NOBODY or state.seats_left() < min(2, len(state.seats)):
        return "The game has too few players left to go on."
    if state.seats[state.waiting_for()].bankrupt:
        return f"Seat {state.waiting_for()} is bankrupt, so the turn cannot be its own."
    return ""
