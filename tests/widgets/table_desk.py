"""A stand-in for the board's front end, which talks to a Board through its real message handler."""

import json

import monopoly_widget as mw


class FrontEnd:
    def __init__(self, *arguments, **options):
        self.board = mw.play(*arguments, **{"autosave": False, **options})
        self.replies = []
        self.board.send = self.replies.append

    @property
    def game(self):
        return self.board.game

    @property
    def view(self):
        """As a freshly loaded page would get it."""
        return json.loads(json.dumps(self.board.get_state("_view")["_view"], allow_nan=False))

    @property
    def table(self):
        return self.view["table"]

    @property
    def labels(self):
        return [choice["label"] for choice in self.table["prompt"]["choices"]]

    def send(self, content):
        message = {"content": {"data": {"method": "custom", "content": content}}, "buffers": []}
        self.board.comm.handle_msg(message)
        return self.replies.pop()

    def ask(self, kind, version=None, **fields):
        version = self.board._view["version"] if version is None else version
        reply = self.send({"id": "me", "version": version, "request": {"type": kind, **fields}})
        assert reply.pop("id") == "me"
        return reply

    def act(self, do, version=None, **arguments):
        return self.ask("act", version, action={"do": do, **arguments})

    def run_bots(self):
        while self.board._view["table"]["waiting"] == "bot":
            assert self.ask("step") == {}

    def start(self, *seats, **changes):
        """Start from the lobby. Each seat is a name, or a (name, bot level) pair."""
        pairs = [(seat, None) if isinstance(seat, str) else seat for seat in seats]
        plans = [{"name": name, "bot": bot, "token": 7 - at} for at, (name, bot) in enumerate(pairs)]
        return self.ask("start", **{"seats": plans, "rules": self.view["lobby"]["rules"], **changes})
