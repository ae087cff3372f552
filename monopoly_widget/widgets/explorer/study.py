"""Games under several rule sets, on the same dice, played a slice at a time."""

from collections.abc import Sequence
from functools import lru_cache
from time import perf_counter
from typing import Any, Final, NamedTuple

from numpy.typing import NDArray

from ...bots.built_in import BUILT_IN
from ...game.rules import Rules
from ...lab import Run

MOST_GAMES: Final = 1_000_000
*RIVALS, BEST_BOT = BUILT_IN
# One game in a thousand that never ends would otherwise drown the length of all the rest in noise.
LONG_GAME: Final = 200
# A sweep, a comparison and a few recent changes: going back to one of them finds its games still there.
_KEPT: Final = 32


class Trial(NamedTuple):
    """One rule set's games: between equal bots, and with the best bot taking each seat in turn."""

    equals: Run
    contest: Run


class Trials:
    """The trials at one table of bots."""

    def __init__(self, seats: int, bot: str, seed: int) -> None:
        self.seats, self.bot, self.seed = seats, bot, seed
        self.under = lru_cache(_KEPT)(self._start)

    def _start(self, rules: Rules) -> Trial:
        equals = [BUILT_IN[self.bot]()] * self.seats
        contest = [BUILT_IN[BEST_BOT](), *equals[1:]]
        return Trial(
            Run(equals, MOST_GAMES, rules=rules, seed=self.seed),
            Run(contest, MOST_GAMES, rules=rules, seed=self.seed, rotate=True),
        )


class Study:
    """Dropping a study cancels it: nothing runs but in `advance`."""

    def __init__(self, trials: Trials, rule_sets: Sequence[Rules], target: int) -> None:
        self.seats, self.bot = trials.seats, trials.bot
        self.rule_sets = list(rule_sets)
        self.target = target
        self._trials = [trials.under(rules) for rules in rule_sets]
        self._runs = [run for trial in self._trials for run in trial]

    @property
    def games(self) -> int:
        """The games that every run has played. No figure counts any beyond them."""
        return min(self.target, *(run.played for run in self._runs))

    @property
    def done(self) -> bool:
        return self.games == self.target

    @property
    def round_limits(self) -> set[int]:
        return {run.round_limit for run in self._runs}

    def advance(self, seconds: float) -> None:
        deadline = perf_counter() + seconds
        while not self.done:
            min(self._runs, key=lambda run: run.played).advance(0)
            if perf_counter() >= deadline:
                break

    def values(self, measure: str) -> list[NDArray[Any]]:
        """For each rule set, the measure in each game. Only "wins" is about the best bot."""
        if measure == "wins":
            columns = [trial.contest.values(measure, player=0) for trial in self._trials]
        else:
            seat = 0 if measure == "edge" else None
            columns = [trial.equals.values(measure, seat=seat) for trial in self._trials]
        if measure == "rounds":
            columns = [column.clip(max=LONG_GAME) for column in columns]
        return [column[: self.games] for column in columns]
