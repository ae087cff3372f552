"""The built-in players, from weakest to strongest."""

from .bot import Bot


class BuyAll(Bot):
    """Buys every deed and building that its cash covers, and lifts mortgages when it can.

    It makes no offers. It accepts one that leaves it ahead at list prices, counting triple any deed that
    completes or breaks up a colour group.
    """


class Builder(Bot):
    """Keeps a cash reserve, builds by payback, and uses jail well."""


class Trader(Builder):
    """Also makes and judges offers."""


class Expert(Trader):
    """Tuned by self-play."""


BUILT_IN: dict[str, type[Bot]] = {kind.__name__: kind for kind in (BuyAll, Builder, Trader, Expert)}
