"""Where the chain meets the engine's rent. It needs only NumPy."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from ..engine import rent
from ..engine.board import SQUARES, UTILITY
from ..engine.house_rules import net_rent, strict_jail
from ..engine.state import Lot, Seat, State
from ..engine.steps import NOBODY
from .chain import IN_JAIL, Chain, Outcome

# A rent depends on the square, the multiplier of the card that led there, and the roll.
Visit = tuple[int, int, int]


def visits(chain: Chain, outcome: Outcome) -> Iterator[tuple[float, Visit]]:
    """The ways that this outcome can end on a deed, each with its share of the outcome's chance."""
    place, multiplier = outcome.stop.place, outcome.stop.multiplier
    if place == IN_JAIL or not SQUARES[place].price:
        return
    if SQUARES[place].kind != UTILITY:
        yield 1, (place, multiplier, 0)
    elif multiplier:
        yield from ((chance, (place, multiplier, roll)) for chance, roll, _ in chain.throws)
    else:
        yield 1, (place, 0, outcome.roll)


@lru_cache(maxsize=16)
def _visits_per_roll(chain: Chain) -> dict[int, dict[Visit, float]]:
    found: dict[int, dict[Visit, float]] = defaultdict(lambda: defaultdict(float))
    for share, outcomes in zip(chain.per_roll.tolist(), chain.outcomes, strict=True):
        for outcome in outcomes:
            for part, visit in visits(chain, outcome):
                found[visit[0]][visit] += share * outcome.chance * part
    return found


def _rent(state: State, visit: Visit) -> int:
    square, multiplier, roll = visit
    lot = state.lots[square]
    return rent.card_rent(state, lot, multiplier, roll) if multiplier else rent.rent_of(state, lot, roll)


def rent_per_roll(chain: Chain, state: State, lot: Lot) -> float:
    """What the deed earns as it stands, in the long run, from one roll of one opponent."""
    return sum(
        chance * _rent(state, visit) for visit, chance in _visits_per_roll(chain)[lot.square.index].items()
    )


def rent_per_turn(chain: Chain, state: State, squares: list[int]) -> float:
    return chain.rolls_per_turn * sum(rent_per_roll(chain, state, state.lots[square]) for square in squares)


def rent_due(state: State, lander: Seat, visit: Visit) -> int:
    """What this seat would owe for the visit, after strict jail and net rent."""
    lot = state.lots[visit[0]]
    if lot.owner in (NOBODY, lander.number) or strict_jail.freezes(state, state.seats[lot.owner]):
        return 0
    return max(0, _rent(state, visit) - (net_rent.relief(state, lander, lot) if state.pacts else 0))
