"""Where do tokens land?"""

from fractions import Fraction

from ...engine.jail import DOUBLES_TO_JAIL
from ..exercises import Exercise, Number


def exercises() -> dict[str, Exercise]:
    return {
        "eight": Number(
            Fraction(5, 36),
            "List the throws that add up to 8. How many throws are there in all?",
            {
                Fraction(1, 11): "There are 11 totals, but they are not equally likely. The 36 throws are.",
                Fraction(3, 36): "A red 2 with a blue 6 is not the same throw as a red 6 with a blue 2.",
                Fraction(3, 21): "Give the dice different colours: 2 then 6, and 6 then 2, are two throws.",
                Fraction(6, 36): "Did you count double 4 twice? Swapping those dice changes nothing.",
                5: "That is the number of ways. Out of how many throws?",
            },
        ),
        "orange": Number(
            Fraction(14, 36),
            "Count the ways to roll each of the three totals, and add them.",
            {
                Fraction(
                    3, 11
                ): "The three totals are not as likely as every other. Count throws, not totals.",
                Fraction(3, 40): "One roll cannot reach all 40 squares. Count the throws that reach orange.",
                Fraction(5 * 5 * 4, 36**3): "Any one of the totals will do, so add the chances.",
                Fraction(20, 36): "A 7 lands on Community Chest, between the oranges. Leave it out.",
            },
        ),
        "speeding": Number(
            Fraction(1, 6) ** DOUBLES_TO_JAIL,
            "Find the chance of one double. The three rolls are independent.",
            {
                Fraction(1, 2): "All three must happen, so multiply the chances. Adding makes it likelier!",
                Fraction(1, 18): "Multiply the three chances together, and not one chance by 1/3.",
                Fraction(1, 36) ** 3: "Any double will do, not only double 6. How many doubles are there?",
                Fraction(1, 36): "That is two doubles in a row. It takes one more.",
            },
        ),
        "income": Number(
            200 * Fraction(3, 100) * 950,
            "How many landings do you expect in 200 rolls? What does each one pay?",
            {
                Fraction(3, 100) * 950: "That is the expected rent for one roll. There are 200.",
                6: "That is the expected number of landings. Each one pays the rent.",
                200 * 3 * 950: "3% is 0.03, not 3.",
                200 * Fraction(3, 10) * 950: "3% is 0.03, not 0.3.",
            },
        ),
    }
