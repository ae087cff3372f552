"""Strict jail: a jailed seat collects no rent and does no business."""

from typing import Final

from ..state import Seat, State

REFUSAL: Final = "{seat} is in jail, and can do no business there at this table."


def freezes(state: State, seat: Seat) -> bool:
    return seat.in_jail and state.rules.strict_jail
