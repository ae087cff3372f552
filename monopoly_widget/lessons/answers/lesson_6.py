"""Write a bot."""

from fractions import Fraction
from typing import Any

from ...bots import Bot, BotError
from ...game.game import Game
from ..board_facts import find
from ..exercises import Exercise, Number, Task

_KEEP = 300


def _buys(bot: Bot, left_over: int, completes: bool) -> bool:
    """Whether the bot buys Baltic Avenue, in a real game."""
    players = [{"cash": find(3).price + left_over}, {}]
    deeds = {1: {"owner": 0}} if completes else {}
    game = Game.from_position({"players": players, "deeds": deeds}, dice=[(1, 2)])
    game.roll()
    game.set_bot(0, bot)
    game.step()
    return bool(game.history[-1].action["do"] == "buy")


def _judge_collector(given: Any) -> str | None:
    bot = given() if isinstance(given, type) and issubclass(given, Bot) else given
    if not isinstance(bot, Bot):
        return "Give the bot's class, which starts `class Collector(mw.Bot):`."
    cases = [
        (1000, False, True, "It turned down a deed that it could easily afford."),
        (_KEEP - 1, False, False, "It bought a deed that left it too little. Take the price off its cash."),
        (_KEEP, False, True, "It turned down a deed that left it exactly enough. “At least” is `>=`."),
        (0, True, True, "It turned down a deed that completes a group. Join the two reasons with `or`."),
    ]
    try:
        for left_over, completes, wanted, hint in cases:
            if _buys(bot, left_over, completes) != wanted:
                return hint
    except BotError:
        return "Make `buy` end with `return`, and then something that is true or false."
    return None


def exercises() -> dict[str, Exercise]:
    win, loss = Fraction(1, 4), Fraction(3, 4)
    error = (0.36 * 0.64 / 400) ** 0.5
    return {
        "expected_wins": Number(
            60 * win,
            "Each game is equally likely to go to any of the four.",
            {30: "That would be so with two players.", win: "That is the share. How many games is it?"},
        ),
        "streak": Number(
            win**3,
            "The games are independent. What do you do with the chances of things that must all happen?",
            {
                3 * win: "Adding would make a streak likelier than one win. Multiply.",
                Fraction(1, 8): "That would be so with two players.",
                Fraction(1, 12): "Multiply the chance by itself, not the 4 by 3.",
            },
        ),
        "one_of_four": Number(
            4 * win * loss**3,
            "Use the binomial formula from part 2, with 1 win in 4 games.",
            {
                win * loss**3: "That is winning the first game only. Any of the four could be the win.",
                1 - loss**4: "That is at least one win. The question asks for exactly one.",
                1: "One win is the average, but it is not certain.",
                win: "That is the chance of winning one given game.",
            },
        ),
        "share_margin": Number(
            1.96 * error,
            "Use the formula from part 3, with the share written as a decimal.",
            {
                error: "That is the standard error. The margin is 1.96 of those.",
                1.96 * error**2: "Remember the square root.",
            },
        ),
        "collector": Task(_judge_collector),
    }
