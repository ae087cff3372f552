"""A game while it is on a board: the pace of its bots, its undo, and its autosave."""

import time
import traceback
from collections.abc import Callable
from pathlib import Path

from ...bots import BotError
from ...engine import turn
from ...game.autosave import Autosave
from ...game.game import Game
from .cues import cues_for
from .protocol import Cue, Table, Waiting
from .seating import opening_moves
from .view import table_view

SLICE_SECONDS = 0.02


class Sitting:
    """`folder` is where to autosave, if anywhere. `journal` is the autosave that it was resumed from."""

    def __init__(
        self, game: Game, changed: Callable[[], None], folder: Path | None, journal: Path | None = None
    ) -> None:
        self.game = game
        self._changed, self._folder, self._journal = changed, folder, journal
        self._autosave: Autosave | None = None
        self._animated = len(game.history)
        self._continued: tuple[int, bool] | None = None  # The turn, and whether it had rolled.
        self._failure: tuple[int, str] | None = None
        self._unsubscribe = game.subscribe(self._heard)
        self._start_autosave()

    def close(self) -> None:
        self._unsubscribe()
        if self._autosave is not None:
            self._autosave.close()

    def _start_autosave(self) -> None:
        """Not before the first real move, so that running a cell twice leaves no file behind."""
        begun = self._journal is not None or len(self.game.history) > opening_moves(self.game)
        if self._autosave is None and self._folder is not None and begun:
            self._autosave = Autosave(self.game, self._folder, self._journal)
            # The board must hear of a change after the autosave has, to show its warning at once.
            self._unsubscribe()
            self._unsubscribe = self.game.subscribe(self._heard)

    def _heard(self) -> None:
        self._failure = None
        if len(self.game.history) < self._animated:
            self._animated, self._continued = len(self.game.history), None
        self._start_autosave()
        self._changed()

    @property
    def warning(self) -> str | None:
        return self._autosave.warning if self._autosave else None

    def take_cues(self, wanted: bool) -> list[Cue]:
        """The animation of the moves made since this was last called."""
        start, self._animated = self._animated, len(self.game.history)
        return cues_for(self.game.history[start:], self.game.names) if wanted else []

    def view(self, allow_peeking: bool) -> Table:
        error = self._failure[1] if self._failure else None
        return table_view(self.game, self.waiting(), self.why_no_undo(allow_peeking), error)

    # Bots.

    def waiting(self) -> Waiting:
        if self.game.over:
            return "nobody"
        if self._failure:
            return "broken_bot"
        if self._awaits_continue():
            return "continue"
        return "bot" if self.game.bot_is_due else "person"

    def _awaits_continue(self) -> bool:
        """Whether or not a claim is open, since waiting only then would give it away."""
        game, state = self.game, self.game.state
        if not game.rules.rent_claims or game.bots[state.turn] is None:
            return False
        may_end_claims = not state.rolled or (not state.may_roll and turn.is_last(state))
        if not (may_end_claims and state.is_quiet()) or (state.turns, state.rolled) == self._continued:
            return False
        return any(
            game.bots[seat.number] is None and not (seat.away or seat.bankrupt) for seat in state.seats
        )

    def go_on(self) -> None:
        if self.waiting() == "continue":
            self._continued = self.game.state.turns, self.game.state.rolled

    def step_bots(self, hurry: bool) -> None:
        """Play one bot action, or in a hurry as many as fit in a slice of time."""
        self._failure = None
        moves = len(self.game.history)
        self._step_while(lambda: hurry or len(self.game.history) == moves)
        self.step_bystanders()

    def step_bystanders(self) -> None:
        """Let bots act out of turn at once. A pause for one that then overlooks its rent would betray it."""
        self._step_while(lambda: self.game.bots[self.game.state.waiting_for()] is None)

    def _step_while(self, wanted: Callable[[], bool]) -> None:
        deadline = time.perf_counter() + SLICE_SECONDS
        while self.waiting() == "bot" and wanted():
            moves = len(self.game.history)
            try:
                self.game.step()
            except (Exception, SystemExit, KeyboardInterrupt) as error:
                if len(self.game.history) != moves:
                    raise  # The bot played, and it was a listener that failed.
                self._fail(error)
            if time.perf_counter() > deadline:
                return

    def _fail(self, error: BaseException) -> None:
        seat = self.game._failed_seat or 0
        cause = str(error)
        if not isinstance(error, BotError):
            frames = traceback.extract_tb(error.__traceback__)
            package = str(Path(__file__).parents[2])
            own = [frame for frame in frames if not frame.filename.startswith(package)] or frames
            cause = f"{type(error).__name__}: {error}\nIn {own[0].name}, line {own[0].lineno}: {own[0].line}"
        self._failure = (
            seat,
            f"{self.game.players[seat]}'s bot failed, so the game is paused.\n{cause[:1000]}",
        )

    def take_over(self) -> None:
        if self._failure:
            self.game.set_bot(self._failure[0], None)

    # Undo.

    def _last_decision(self) -> int | None:
        move = self.game.last_decision() if None in self.game.bots else None
        return None if move is None or move < opening_moves(self.game) else move

    def undo_peeks(self) -> bool:
        """Whether Undo would take back dice or a card that have been seen."""
        move, history = self._last_decision(), self.game.history
        return move is not None and any(history[at].reveals for at in range(move, len(history)))

    def why_no_undo(self, allow_peeking: bool) -> str | None:
        if self._last_decision() is None:
            return "No person has made a move yet."
        if not allow_peeking and self.undo_peeks():
            return "This table does not allow undoing a roll or a card."
        return None
