"""The editor's page: the draft that clicks change, and the engine's verdict on it."""

from typing import Any

import traitlets

from ...bots import Trader
from ...drawing.board_data import board_data
from ...drawing.plurals import counted
from ...game.game import Game
from ...game.names import Names
from ...game.rules import Rules
from ..base import Widget
from ..rules_form import rules_from_form, rules_schema, rules_to_form, serve_rules_request
from .rollouts import Rollouts


class Form(Widget):
    """Its synced traits and its messages are typed in `js/position/types.ts`."""

    _bundle = "position"

    playing = traitlets.Instance(Game, allow_none=True, help="The game that Play on has opened.")

    _board = traitlets.Any().tag(sync=True)
    _schema = traitlets.Any().tag(sync=True)
    _draft = traitlets.Dict().tag(sync=True)
    _verdict = traitlets.Any().tag(sync=True)
    _chances = traitlets.Any().tag(sync=True)
    _playing = traitlets.Bool().tag(sync=True)
    _error = traitlets.Unicode(None, allow_none=True).tag(sync=True)

    def __init__(self, names: Names) -> None:
        self._names = names
        self._rollouts: Rollouts | None = None
        # What the draft comes to. These are set before each new verdict.
        self.rules: Rules | None = None
        self.possible: Game | None = None
        self.problem: str | None = None
        super().__init__(_board=board_data(names.squares, names.currency), _schema=rules_schema())
        self.on_msg(self._hear)

    def show(self, game: Game) -> None:
        """Replace the draft with a game's position and rules."""
        position = {key: game.position()[key] for key in ("turn", "pot", "players", "deeds")}
        self._edit(position=position, rules=rules_to_form(game.rules), bots=[])

    def set_rules(self, rules: Rules) -> None:
        self._edit(rules=rules_to_form(rules))

    def _edit(self, **changes: object) -> None:
        edit = self._draft.get("edit")
        self._draft = self._draft | changes | {"edit": edit + 1 if isinstance(edit, int) else 0}
        self.playing = None

    def _new_game(self) -> Game:
        position, bots = self._draft.get("position"), self._draft.get("bots")
        # from_position would take text for the name of a file.
        if (
            not isinstance(position, dict)
            or not isinstance(bots, list)
            or any(type(seat) is not int for seat in bots)
        ):
            raise ValueError("The page sent something that is not a position. Reload it.")
        rules = rules_from_form(self._draft.get("rules"))
        return Game.from_position(
            position, rules, None, bots={seat: Trader() for seat in bots}, names=self._names
        )

    @traitlets.observe("_draft")
    def _judge(self, _change: object) -> None:
        self.rules = self.possible = self.problem = None
        stock = ""
        try:
            self.rules = rules_from_form(self._draft.get("rules"))
            self.possible = game = self._new_game()
            houses, hotels = (
                counted(game.state.houses_left, "house"),
                counted(game.state.hotels_left, "hotel"),
            )
            stock = f"The bank has {houses} and {hotels} left."
        except ValueError as error:
            self.problem = str(error)
        with self.hold_sync():
            self._rollouts = self._chances = self._error = None
            self._verdict = {"edit": self._draft.get("edit"), "problem": self.problem, "stock": stock}

    @traitlets.observe("playing")
    def _fold_away(self, _change: object) -> None:
        self._playing = self.playing is not None

    def _hear(self, _widget: object, request: Any, _buffers: object) -> None:
        if serve_rules_request(self, request):
            return
        try:
            self._serve(request)
        except Exception as error:  # An exception in a callback would vanish, so it goes on the page.
            self._rollouts = None
            self._error = str(error) if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"
        self._chances = self._rollouts and self._rollouts.view()
        self.send({"done": True})

    def _serve(self, request: Any) -> None:
        rollouts = self._rollouts
        match request:
            case {"do": "advance", "slice": int(wanted)}:
                if rollouts and rollouts.running and rollouts.slice == wanted:
                    rollouts.advance()
            case {"do": "stop"}:
                if rollouts:
                    rollouts.running = False
            case {"do": "back"}:
                self.playing = None
            # A message can overtake the last edit, so each of these brings the draft that it is about.
            case {"do": "play", "draft": dict(draft)}:
                self._draft = draft
                self._rollouts = None
                if self.possible and not self.playing:
                    self._play_on()
            case {"do": "chances", "draft": dict(draft)}:
                self._draft = draft
                if self.possible and not (self._rollouts and self._rollouts.running):
                    self._ask_who_wins(self.possible)
            case _:
                raise ValueError("The page sent a message that the editor does not know. Reload it.")

    def _play_on(self) -> None:
        try:
            self.playing = self._new_game()
        except Exception:  # No board opened, so the page must come back to show why.
            self.playing = None
            raise

    def _ask_who_wins(self, start: Game) -> None:
        if len(start.players) == 1:
            raise ValueError("One player alone has no one to beat. Add a player.")
        self._rollouts = Rollouts(start)
