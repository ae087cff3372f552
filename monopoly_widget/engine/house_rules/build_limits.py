"""Limits on how much a seat builds between the start of one of its turns and the next."""

from ..state import ALLOWED, Lot, Seat, State


def check(state: State, seat: Seat, lot: Lot) -> str:
    if seat.sold_building and not state.rules.rebuy_same_turn:
        return "{seat} sold a building, and may buy none until the next turn."
    if not seat.built_on:
        return ALLOWED
    limit = state.rules.build_limit
    if limit == "none":
        return ALLOWED
    if limit == "per_turn":
        return "The limit is one building a turn."
    if limit == "per_group" and seat.built_on & lot.square.group_mask:
        return "The limit is one building a turn for each group."
    if limit == "per_street" and seat.built_on & lot.square.bit:
        return "The limit is one building a turn on each street."
    return ALLOWED
