"""The rent that a seat may owe next turn. It needs no pandas, which is slow to load between two clicks."""

from collections import defaultdict

from ..engine.state import Seat, State
from .chain import STARTS_TURN, Chain
from .positions import next_roll_from
from .rents import rent_due, visits


def chances_of_owing(chain: Chain, state: State, seat: Seat) -> dict[int, float]:
    """The chance of each total rent in the seat's next turn, least first."""
    known: dict[int, dict[int, float]] = {}

    def from_here(start: int) -> dict[int, float]:
        if start not in known:
            totals = known[start] = defaultdict(float)
            for outcome in chain.outcomes[start]:
                later = {0: 1.0} if STARTS_TURN[outcome.target] else from_here(outcome.target)
                rents = [(part, rent_due(state, seat, visit)) for part, visit in visits(chain, outcome)]
                for part, rent in rents or [(1, 0)]:
                    for more, chance in later.items():
                        totals[rent + more] += outcome.chance * part * chance
        return known[start]

    return dict(sorted(from_here(next_roll_from(state, seat)).items()))
