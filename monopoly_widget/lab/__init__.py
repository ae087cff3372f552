"""Play thousands of games, and say what they show, with honest error bars."""

from .comparison import Comparison
from .estimates import Estimate
from .failures import BotFailure
from .measures import difference
from .result import Result
from .run import Run, advance_together
from .speed import affordable
from .studies import compare, simulate, tournament

__all__ = [
    "BotFailure",
    "Comparison",
    "Estimate",
    "Result",
    "Run",
    "advance_together",
    "affordable",
    "compare",
    "difference",
    "simulate",
    "tournament",
]
