"""Should you shoot craps for rent?"""

from fractions import Fraction
from itertools import product

from ...engine.house_rules import craps
from ..exercises import Exercise, Number


def exercises() -> dict[str, Exercise]:
    firsts = [craps.outcome(craps.NO_POINT, sum(throw)) for throw in product(range(1, 7), repeat=2)]
    return {
        "one_roll": Number(
            1 - Fraction(firsts.count(craps.UNDECIDED), 36),
            "Four totals end the game at once. Count the throws that make each.",
            {
                Fraction(firsts.count(craps.WON), 36): "That is winning at once. Losing ends the game too.",
                Fraction(firsts.count(craps.LOST), 36): "That is losing at once. Winning ends the game too.",
                Fraction(4, 11): "The 11 totals are not equally likely. Count throws out of 36.",
                Fraction(12, 36): "In this family's game a 3 does not lose: it becomes the point.",
            },
        ),
        "casino_four": Number(
            Fraction(3, 3 + 6),
            "Count the throws that end the game. How many of those win?",
            {
                Fraction(
                    3, 36
                ): "That is winning on the very next roll. You keep rolling until the game ends.",
                Fraction(3, 6): "That compares wins with losses. Divide by all the throws that end the game.",
                Fraction(3, 13): "That is the family's game. In a casino 2, 11 and 12 do nothing now.",
                Fraction(6, 9): "That is the chance of losing.",
            },
        ),
        "endless": Number(
            Fraction(1, 4) / (1 - Fraction(1, 4)),
            "Use the formula from part 2. What is the first term, and what is each term multiplied by?",
            {
                Fraction(21, 64): "That is the first three terms. The series goes on for ever.",
                Fraction(4, 3): "That series would start with 1. This one starts with 1/4.",
                1: "Divide the first term by 1 − r, not by r.",
            },
        ),
        "gamble": Number(
            Fraction(60, 100) * craps.LOSS_MULTIPLIER * 300,
            "How often do you lose, and what do you pay when you do?",
            {
                240: "You pay when you lose, and 40% is the chance that you win.",
                180: "The loser pays double.",
                60: "That is the extra, compared with paying. What is the whole cost?",
                300: "That would be so if you won half the time.",
            },
        ),
    }
