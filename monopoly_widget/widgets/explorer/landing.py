"""The exact landing odds of two rule sets, as heat maps and a sentence."""

from typing import Any, Final

from ...drawing.heat import heat_data
from ...game.names import as_names
from ...game.rules import Rules
from ...odds.chain import chain_for

# Anything smaller is the solver's rounding.
_DUST: Final = 1e-12


def compare_landing(a: Rules, b: Rules) -> dict[str, Any]:
    """`Landing` in `js/explorer/types.ts`."""
    maps: dict[str, Any] = {}
    jail, sentence = "leave", "The landing odds are exactly the same under A and B."
    for policy in ("stay", "leave"):
        first, second = (
            chain.by_square(chain.per_roll) for chain in (chain_for(a, policy), chain_for(b, policy))
        )
        change = second - first
        place = int(abs(change).argmax())
        differs = abs(change[place]) > _DUST
        maps[policy] = {
            "a": heat_data(first, "Chance per roll under A" if differs else "Chance per roll"),
            "b": heat_data(second, "Chance per roll under B"),
            "difference": heat_data(change, "B less A, per roll", scale="diverging") if differs else None,
        }
        if differs:
            jail = policy
            who = "who stay in jail" if policy == "stay" else "who leave jail at once"
            where = [*as_names("us").squares, "In jail"][place]
            sentence = (
                f"The landing odds differ for players {who}. The largest change is at “{where}”, "
                f"from {first[place]:.3%} to {second[place]:.3%}."
            )
    return {
        "same": not maps[jail]["difference"],
        "sentence": sentence,
        "note": "Railroad rides are choices, and are left out." if a.ride_hops or b.ride_hops else "",
        "maps": maps,
        "jail": jail,
    }
