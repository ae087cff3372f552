"""Should you stay in jail?"""

from fractions import Fraction

from ...engine.jail import TRIES
from ...engine.options import Options
from ..exercises import Exercise, Number

_DOUBLE, _MISS = Fraction(1, 6), Fraction(5, 6)


def exercises() -> dict[str, Exercise]:
    fine = Options().jail_fine
    return {
        "two_tries": Number(
            1 - _MISS**2,
            "Find the chance of missing twice. What is its opposite?",
            {
                2 * _DOUBLE: "Adding counts two doubles in a row twice. Start from the chance of two misses.",
                _DOUBLE**2: "That is a double on both tries. One is enough.",
                _MISS**2: "That is the chance of missing both times. You want the opposite.",
                _MISS * _DOUBLE: "That is a miss and then a double. The first try could work too.",
            },
        ),
        "third_try": Number(
            _DOUBLE,
            "Do the dice know what happened on your last two turns?",
            {
                _MISS**2 * _DOUBLE: "That was the chance before you began. The misses have now happened.",
                1 - _MISS**TRIES: "That is for three tries together. You have only one left.",
                3 * _DOUBLE: "A double is never due. Do the dice remember your misses?",
            },
        ),
        "average_fine": Number(
            fine * _MISS**TRIES,
            "Multiply the fine by the chance that you have to pay it.",
            {
                fine
                * (1 - _MISS**TRIES): "That uses the chance of escaping. You pay when you do not escape.",
                Fraction(fine, 2): "Three tries do not make an even chance. See part 1.",
                fine: "Sometimes you roll a double and pay nothing, which lowers the average.",
                fine * _MISS: "You pay only after three misses, not one.",
                _MISS**TRIES: "That is the chance of paying. How many dollars do you pay then?",
            },
        ),
        "last_try": Number(
            fine * _DOUBLE,
            "What do you save if you roll a double, and what if you miss? Weight each by its chance.",
            {
                fine
                * _MISS: "That is what you pay on average by rolling. How much less is it than the fine?",
                fine: "You save that only if you roll a double. How often is that?",
                0: "A miss costs the same as paying first. But what does a double cost?",
            },
        ),
    }
