"""What should you mortgage?"""

from fractions import Fraction

from ...game.game import Game
from ..board_facts import find
from ..exercises import Exercise, Number


def _cost_to_lift(square: int) -> int:
    deeds = {str(square): {"owner": 0, "mortgaged": True}}
    game = Game.from_position({"players": [{"name": "You", "cash": 1000}], "deeds": deeds}, "official")
    game.unmortgage(square)
    return 1000 - int(game.position()["players"][0]["cash"])


def exercises() -> dict[str, Exercise]:
    park_place = find("Park Place")
    loan, lift = park_place.mortgage_value, _cost_to_lift(park_place.number)
    return {
        "lift": Number(
            lift,
            "The loan is half the price. You repay the loan, and 10% of it on top.",
            {
                loan * Fraction(11, 10): "Nearly. The bank rounds the interest up to a whole dollar.",
                park_place.price * Fraction(11, 10): "The bank lent you only half the price.",
                loan + Fraction(park_place.price, 10): "The interest is 10% of the loan, not of the price.",
                loan: "That repays the loan. There is interest too.",
                lift - loan: "That is the interest. You must also repay the loan.",
            },
        ),
        "loan_price": Number(
            10 + Fraction(3, 2) * 3 * 8,
            "Add the interest to all the rent that you missed.",
            {
                10: "That is the interest. You also missed some rent.",
                36: "That is the missed rent. There is interest too.",
                22: "You missed that rent from each of three opponents.",
                116: "The interest is paid once, not every round.",
                146: "The $100 is not a cost: you received it, and then gave it back.",
            },
        ),
        "rounds_to_pay": Number(
            Fraction(150, 50 - 20),
            "Divide the price by the extra rent each round.",
            {
                Fraction(150, 50): "The street earned some of that without the house. Use only the extra.",
                Fraction(150, 20): "That is the rent without the house. How much does the house add?",
                Fraction(30, 150): "That is the share of its price earned in a round. Divide the other way.",
            },
        ),
        "least_cost": Number(
            22 + 24,
            "List every set of loans that raises $200 or more, and add up the costs of each.",
            {
                30 + 22: "That is the greedy plan. It raises $50 that you do not need. Try the other pairs.",
                30 + 24: "That raises enough, but try the other pairs.",
                30: "Loan A alone does not raise enough.",
                30 + 11: "You cannot take half a loan.",
            },
        ),
    }
