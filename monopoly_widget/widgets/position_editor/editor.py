"""The position editor: its page, and under it the game that "Play on" opens."""

from typing import Any

import ipywidgets
import traitlets

from ...drawing.board import board_svg
from ...game.files import FilePath
from ...game.game import Game
from ...game.names import Names, as_names
from ...game.rules import Rules, as_rules
from ..base import Checked
from ..table import Board
from .form import Form

_TWO_PLAYERS: dict[str, Any] = {"players": [{}, {}]}


class PositionEditor(ipywidgets.VBox):  # type: ignore[misc]
    """Place tokens, deeds, houses and cash by clicking, then play on or ask who wins.

    It starts from a position (a dict, or a JSON file of one), from a `Game`, or from an empty board.
    `rules` and `names` default to the game's, or else to "online" and "us".

    >>> editor = PositionEditor({"players": [{"name": "Ada", "square": "boardwalk"}, {"name": "Bo"}]})
    >>> editor.position["players"][0]["square"], editor.problem
    (39, None)
    """

    children: tuple[Any, ...]

    position = Checked(
        help="What is on the table, as `Game.position()` gives it, or None while that cannot occur."
    )
    rules = Checked(help="The table's `Rules`. A preset's name may be assigned.")
    problem = traitlets.Unicode(
        None, allow_none=True, read_only=True, help="Why the position cannot occur, or None."
    )
    game = traitlets.Instance(
        Game, allow_none=True, read_only=True, help='The game that "Play on" last opened, or None.'
    )

    def __init__(
        self,
        position: dict[str, Any] | Game | FilePath | None = None,
        rules: Rules | str | None = None,
        *,
        names: Names | str | None = None,
    ) -> None:
        if isinstance(position, Game):
            rules, names = rules or position.rules, names or position.names
        self._names = as_names(names or "us")
        start = self._checked(_TWO_PLAYERS if position is None else position, rules or "online")
        self._following = False
        self._form = Form(self._names)
        super().__init__([self._form])
        self._form.observe(self._follow, "_verdict")
        self._form.observe(self._open_or_close_the_game, "playing")
        self._form.show(start)

    def _checked(self, position: Any, rules: Rules | str) -> Game:
        written = position.position() if isinstance(position, Game) else position
        return Game.from_position(written, rules, names=self._names)

    @traitlets.validate("position")
    def _checked_position(self, proposal: Any) -> object:
        return proposal.value if self._following else self._checked(proposal.value, self.rules).position()

    @traitlets.validate("rules")
    def _checked_rules(self, proposal: Any) -> Rules:
        return as_rules(proposal.value)

    @traitlets.observe("position", "rules")
    def _show(self, change: Any) -> None:
        if self._following:
            return
        if change.name == "rules":
            self._form.set_rules(self.rules)
        else:
            self._form.show(self._checked(self.position, self.rules))

    def _follow(self, _change: object) -> None:
        form = self._form
        self._following = True
        try:
            self.set_trait("problem", form.problem)
            self.rules = form.rules or self.rules
            self.position = form.possible and form.possible.position()
        finally:
            self._following = False

    def _open_or_close_the_game(self, change: Any) -> None:
        old_boards = self.children[1:]
        self.children = (self._form,) if change.new is None else (self._form, Board(change.new))
        for board in old_boards:
            board.close()
        if change.new is not None:
            self.set_trait("game", change.new)

    def close(self) -> None:
        """Close the editor, and the game under it."""
        for child in self.children:
            child.close()
        super().close()

    def _repr_svg_(self) -> str | None:
        return (
            None
            if self.position is None
            else board_svg(self.position, self._names.squares, self._names.currency)
        )

    def __repr__(self) -> str:
        return "<PositionEditor>"
