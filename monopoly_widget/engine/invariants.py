"""What holds in every state that can occur. Positions, saved games and the tests are all held to it."""

from . import jail
from .board import DEEDS, GO_TO_JAIL, GROUP_NAMES, JAIL_SQUARE, STREET
from .buildings import highest_level, lowest_level
from .cards import JAIL_FREE_CARD
from .state import Deck, Lot, Seat, State
from .steps import BANK, DEED, EVERYONE, NOBODY, POT, Auction, Debt, Purchase, Release, Step, Throw
from .trades import check_terms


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
    rules = state.rules
    if state.houses_left < 0:
        return f"{rules.houses - state.houses_left} houses are built, and the stock is {rules.houses}."
    if state.hotels_left < 0:
        return f"{rules.hotels - state.hotels_left} hotels are built, and the stock is {rules.hotels}."
    if state.over:
        return "The game is over, but has unfinished business." if not state.is_quiet() else ""
    if state.winner != NOBODY or state.seats_left() < min(2, len(state.seats)):
        return "The game has too few players left to go on."
    if state.seats[state.waiting_for()].bankrupt:
        return f"Seat {state.waiting_for()} is bankrupt, so the turn cannot be its own."
    return "" if _is_sound(state) else "A pending step, offer or promise does not fit the rest of the game."


def _is_sound(state: State) -> bool:
    playing = [seat.number for seat in state.seats if not seat.bankrupt]
    pairs = [(claim.owner, claim.lander) for claim in state.claims]
    pairs += [(land.grantor, land.holder) for land in state.free_lands]
    pairs += [(pact.first, pact.second) for pact in state.pacts]
    offer = state.offer
    if offer is not None:
        pairs.append((offer.give.seat, offer.take.seat))
        if not state.steps and check_terms(state, offer):
            return False
    return (
        all(one != other and one in playing and other in playing for one, other in pairs)
        and all(_step_fits(state, step, playing) for step in state.steps)
        and not isinstance(state.top(), (Throw, Release))
    )


def _step_fits(state: State, step: Step, playing: list[int]) -> bool:
    if isinstance(step, Auction):
        on_sale = step.piece != DEED or (step.square in DEEDS and state.lots[step.square].owner == NOBODY)
        bidders = [seat.number for seat in state.seats if step.bidders & seat.bit]
        return on_sale and set(bidders) <= set(playing) and (step.leader == NOBODY or step.leader in bidders)
    if isinstance(step, Debt):
        payees = [*playing, BANK, POT, EVERYONE] if len(playing) > 1 else [BANK, POT]
        if step.payee not in payees or step.payee == step.seat or (step.negotiable and step.square < 0):
            return False
    elif isinstance(step, Purchase):
        if step.square != state.seats[step.seat].square or state.lots[step.square].owner != NOBODY:
            return False
    elif isinstance(step, Throw) or (isinstance(step, Release) and step.moves):
        return step.seat == state.turn and step.seat in playing and state.throw >= 0
    return step.seat in playing
