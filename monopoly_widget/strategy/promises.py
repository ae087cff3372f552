"""What free lands and net rent are worth.

A promise received counts at today's rents, and for half: its giver can mortgage the deed or trade it away.
A promise given counts at the rents that a whole group may come to.
"""

from typing import Final

from mypy_extensions import i64

from ..engine import rent
from ..engine.board import RAILROAD, STREET, count
from ..engine.deals import FreeLand, Side
from ..engine.state import Lot, State
from .masks import lowest_square

# About how often one rival lands on one deed in what is left of a game.
LANDINGS_AHEAD: Final = 2
LIKELY_HOUSES: Final = 4


def gain(state: State, mine: Side, theirs: Side) -> i64:
    """What the deal's promises are worth to the seat that puts in `mine`."""
    if not (mine.free_lands or theirs.free_lands or mine.net_rent):
        return 0
    i_own = state.seats[mine.seat].owned & ~mine.deeds | theirs.deeds
    they_own = state.seats[theirs.seat].owned & ~theirs.deeds | mine.deeds
    total: i64 = 0
    for land in theirs.free_lands:
        total += _waived(state, land, they_own, False) // 2
    for land in mine.free_lands:
        total -= _waived(state, land, i_own, True)
    if mine.net_rent:
        my_best = _highest_rent(state, mine.net_rent, i_own, False)
        total += _relieved(state, theirs.net_rent, they_own, my_best, False) // 2
        their_best = _highest_rent(state, theirs.net_rent, they_own, True)
        total -= _relieved(state, mine.net_rent, i_own, their_best, True)
    return total


def _waived(state: State, land: FreeLand, owned: i64, later: bool) -> i64:
    covered = land.squares & owned
    if not covered:
        # It sleeps, but would wake if its giver came by the deeds.
        return _highest_rent(state, land.squares, owned, later) if later else 0
    uses = min(land.uses, LANDINGS_AHEAD * count(covered))
    if later or (land.chosen and uses == 1):
        return uses * _highest_rent(state, covered, owned, later)
    return uses * _relieved(state, covered, owned, 1 << 30, False) // (LANDINGS_AHEAD * count(covered))


def _relieved(state: State, deeds: i64, owned: i64, relief: i64, later: bool) -> i64:
    """The rent that a rival would be spared on these deeds, at up to `relief` a landing."""
    total: i64 = 0
    while deeds:
        total += min(relief, _rent(state, state.lots[lowest_square(deeds)], owned, later))
        deeds &= deeds - 1
    return LANDINGS_AHEAD * total


def _highest_rent(state: State, deeds: i64, owned: i64, later: bool) -> i64:
    highest: i64 = 0
    while deeds:
        highest = max(highest, _rent(state, state.lots[lowest_square(deeds)], owned, later))
        deeds &= deeds - 1
    return highest


def _rent(state: State, lot: Lot, owned: i64, later: bool) -> i64:
    """The deed's rent today or `later`, for a seat that will hold `owned`."""
    today = rent.rent_of(state, lot, rent.TYPICAL_ROLL)
    if not later:
        return today
    square = lot.square
    held = count(square.group_mask & (owned | square.bit))
    if square.kind == STREET:
        return max(today, square.rents[LIKELY_HOUSES if held == count(square.group_mask) else 0])
    rate: i64 = square.rents[held - 1]
    return rate if square.kind == RAILROAD else rate * rent.TYPICAL_ROLL
