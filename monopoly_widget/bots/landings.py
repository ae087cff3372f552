"""The exact odds, rounded to the whole numbers that strategies use."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from ..engine.board import RAILROAD, SIZE, SQUARES
from ..engine.options import Options
from ..strategy.tables import TURNS
from .core import Core

if TYPE_CHECKING:
    from ..odds.chain import Chain


def tables_for(rules: Options, core: Core) -> Any:
    # Imported here because it loads NumPy.
    from ..odds.chain import chain_for

    # Odds matter most once there are houses, and by then players sit out their time in jail.
    return _tables(chain_for(rules, "stay"), core)


@lru_cache(maxsize=16)
def _tables(chain: "Chain", core: Core) -> Any:
    # A test shows that none of these is near a half, so every platform's floats round the same way.
    return core.load("strategy.tables").Tables([round(rents) for rents in rents_charged(chain)])


def rents_charged(chain: "Chain") -> list[float]:
    """How many rents each square charges one rival in TURNS turns. A card's double rent counts twice."""
    rents = [0.0] * SIZE
    for share, outcomes in zip(chain.per_roll.tolist(), chain.outcomes, strict=True):
        for outcome in outcomes:
            place = outcome.stop.place
            if place < SIZE:
                times = outcome.stop.multiplier if SQUARES[place].kind == RAILROAD else 0
                rents[place] += share * outcome.chance * max(times, 1)
    return [TURNS * chain.rolls_per_turn * each for each in rents]
