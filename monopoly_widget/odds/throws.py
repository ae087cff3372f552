"""The engine's dice, and craps with them, as exact fractions."""

from collections import Counter
from fractions import Fraction
from typing import Final

from ..engine import dice
from ..engine.house_rules import craps

_THROWS: Final = range(dice.throw_of(6, 6) + 1)
DOUBLE: Final = Fraction(sum(map(dice.is_double, _THROWS)), len(_THROWS))
TOTALS: Final = {
    total: Fraction(ways, len(_THROWS)) for total, ways in sorted(Counter(map(dice.total, _THROWS)).items())
}


def wins_after(first: int) -> Fraction:
    """The chance of winning craps after this first throw. Only the throw that decides a point matters."""
    result = craps.outcome(craps.NO_POINT, first)
    if result != craps.UNDECIDED:
        return Fraction(result == craps.WON)
    won, lost = (
        sum((chance for total, chance in TOTALS.items() if craps.outcome(first, total) == end), Fraction())
        for end in (craps.WON, craps.LOST)
    )
    return won / (won + lost)


CRAPS_WIN: Final = sum((chance * wins_after(first) for first, chance in TOTALS.items()), Fraction())
