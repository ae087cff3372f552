"""Who wins from a position, worked out a slice at a time."""

from typing import Any

from ...bots import Trader
from ...game.game import Game
from ...lab import Run, affordable

GAMES = 2000
GAMES_UNCOMPILED = 400
SLICE_SECONDS = 0.02
_FEWEST_SHOWN = 10


class Rollouts:
    """The same bot in every seat, so that the chances measure the position and not the players."""

    def __init__(self, start: Game) -> None:
        games = max(affordable(GAMES), GAMES_UNCOMPILED)
        self._run = Run([Trader()] * len(start.players), games, start=start)
        self.slice = 0
        self.running = True

    def advance(self) -> None:
        self.slice += 1
        self.running = not self._run.advance(SLICE_SECONDS)

    def view(self) -> dict[str, Any]:
        """`Chances` in `js/position/types.ts`."""
        run = self._run
        seats, note = [], "Playing the first games…" if self.running else "Stopped with too few games to say."
        if run.played >= _FEWEST_SHOWN:
            wins = [run.estimate("wins", seat=seat) for seat in range(run.seats)]
            seats = [{part: getattr(won, part) for part in ("value", "low", "high")} for won in wins]
            note = (
                f"Wins in {run.played:,} games with a Trader bot in every seat, ± points at 95% confidence."
            )
            if unfinished := run.estimate("unfinished").value:
                share = f"{unfinished:.0%}" if unfinished >= 0.01 else "Under 1%"
                note += f" {share} reached the round limit with no winner."
        progress = {"slice": self.slice, "running": self.running, "played": run.played, "games": run.games}
        return progress | {"seats": seats, "note": note}
