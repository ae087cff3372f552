"""The lobby: the table that it offers, and the unfinished games that it can resume."""

import inspect
import json
import time
from contextlib import suppress
from pathlib import Path

from ...bots.built_in import BUILT_IN
from ...game import autosave, files
from ...game.game import Game
from ...game.names import LONGEST_NAME, Names
from ...game.rules import Rules
from ..rules_form import rules_from_form, rules_schema, rules_to_form
from .messages import Start, read_request
from .protocol import Lobby, SavedGame, SeatPlan
from .seating import check_plans, planned_game

DEFAULT_LEVEL = "Trader"
_MEMORY = "last-table.json"
_MOST_LISTED = 50


class Setup:
    """What the next game will be, until the lobby's user says otherwise. `folder` holds the autosaves."""

    def __init__(self, folder: Path | None, rules: Rules | None, seed: int | None, names: Names) -> None:
        self.folder, self.names, self._seed = folder, names, seed
        self._seats: list[SeatPlan] = [
            {"name": "", "bot": DEFAULT_LEVEL if token else None, "token": token} for token in range(3)
        ]
        self._form = rules_to_form(Rules())
        self._recall()
        if rules is not None:
            self._form = rules_to_form(rules)

    def _recall(self) -> None:
        """The last seats and rules are a convenience, so a missing or damaged note of them is passed over."""
        if self.folder is None:
            return
        with suppress(OSError, ValueError):
            last = read_request(files.parse_json(files.read_text(self.folder / _MEMORY)))
            if last["type"] == "start":
                check_plans(last["seats"])
                self._keep(last, rules_from_form(last["rules"]))

    def _keep(self, start: Start, rules: Rules) -> None:
        self._seats, self._form = start["seats"], rules_to_form(rules, start["rules"].get("preset"))

    def start(self, request: Start) -> Game:
        rules = rules_from_form(request["rules"])
        game = planned_game(request["seats"], rules, self._seed, self.names)
        self._keep(request, rules)
        self._seed = None
        if self.folder is not None:
            with suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                files.write_atomically(self.folder / _MEMORY, json.dumps(request))
        return game

    def _journals(self) -> list[autosave.Resumable]:
        return [] if self.folder is None else autosave.resumable(self.folder, _MOST_LISTED)

    def journal(self, key: str) -> Path:
        for journal in self._journals():
            if journal.path.name == key:
                return journal.path
        raise ValueError("That game is no longer there. It may have been resumed on another board.")

    def view(self) -> Lobby:
        return {
            "seats": self._seats,
            "levels": [{"name": name, "about": _summary(kind)} for name, kind in BUILT_IN.items()],
            "default_level": DEFAULT_LEVEL,
            "rules": self._form,
            "schema": rules_schema(),
            "names": "us"
            if self.names == Names()
            else "uk"
            if self.names == Names.preset("uk")
            else "custom",
            "longest_name": LONGEST_NAME,
            "autosaves": [_saved_game(journal) for journal in self._journals()],
        }


def _summary(kind: type) -> str:
    return " ".join((inspect.getdoc(kind) or "").split("\n\n")[0].split())


def _saved_game(journal: autosave.Resumable) -> SavedGame:
    when = time.strftime("%d %b, %H:%M", time.localtime(journal.saved_at))
    details = [f"{journal.rules.title()} rules", journal.round and f"round {journal.round}", when]
    detail = " \N{MIDDLE DOT} ".join(part for part in details if part)
    return {"key": journal.path.name, "title": ", ".join(journal.players), "detail": detail}
