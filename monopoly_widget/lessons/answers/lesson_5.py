"""Do house rules change the game?"""

from fractions import Fraction

from ..exercises import Exercise, Number


def exercises() -> dict[str, Exercise]:
    right = Fraction(95, 100)
    return {
        "standard_error": Number(
            16 / 400**0.5,
            "The standard error is the standard deviation divided by the square root of the number of games.",
            {
                16 / 400: "Divide by the square root of the number of games.",
                1.96 * 16 / 400**0.5: "That is the 95% margin, which is 1.96 standard errors.",
                16: "That is how much one game varies. A mean of many varies less.",
            },
        ),
        "games_needed": Number(
            100 * 3**2,
            "Four times the games halve the margin. What divides it by three?",
            {
                300: "The margin shrinks with the square root of the games, so that is not enough.",
                100 * 3**0.5: "You took a square root where you need a square.",
                800: "That many more, perhaps. How many is that in all?",
            },
        ),
        "paired_mean": Number(
            Fraction((34 - 30) + (55 - 52) + (49 - 41), 3),
            "Subtract within each pair, and then take the mean of the three differences.",
            {
                15: "That is the total of the differences. What is their mean?",
                -5: "Take the house rule's length less the official one.",
                46: "That is the mean length under the house rule. How much longer is it?",
            },
        ),
        "ten_tests": Number(
            1 - right**10,
            "First find the chance that all ten tests rightly find nothing.",
            {
                Fraction(1, 2): "Adding 5% ten times counts some classes twice. Use the opposite event.",
                right**10: "That is the chance of no false discovery at all.",
                1 - right: "That is for one test. There are ten.",
            },
        ),
    }
