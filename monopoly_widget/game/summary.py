"""A game at a glance: standings, and net worth over time."""

from collections.abc import Sequence

from ..drawing.plurals import counted
from ..engine import money, snapshot
from ..engine.board import count
from ..engine.state import Seat, State
from ..engine.steps import NOBODY
from .history import Move
from .saves import Record


def net_worth_by_round(record: Record) -> list[list[int]]:
    def worth() -> list[int]:
        state = snapshot.restore(record.rules, then)
        return [money.net_worth(state, seat) for seat in state.seats]

    then = dict(record.state)
    rows = [worth()]
    for move in reversed(record.history):
        if "round" in move.changes:
            rows.append(worth())
        then.update((key, old) for key, (old, _) in move.changes.items())
    rows.append(worth())
    return rows[::-1]


def ranking(state: State, history: Sequence[Move]) -> list[int]:
    def left_at(seat: Seat) -> int:
        key = f"seats.{seat.number}.bankrupt"
        return next(
            (number for number in reversed(range(len(history))) if key in history[number].changes), -1
        )

    def standing(seat: Seat) -> tuple[bool, int]:
        return (True, -left_at(seat)) if seat.bankrupt else (False, -money.net_worth(state, seat))

    return [seat.number for seat in sorted(state.seats, key=standing)]


def summary(state: State, record: Record) -> str:
    if state.winner != NOBODY:
        status = f"{record.players[state.winner]} won"
    else:
        status = "ended with no winner" if state.over else f"{record.players[state.waiting_for()]} to act"
    preset = record.rules.nearest_preset
    rules = f"{preset} rules{' with changes' if record.rules.differences(preset) else ''}"
    width = max(map(len, record.players))
    lines = [f"Monopoly, {rules}, round {state.round}: {status}"]
    for seat, name in zip(state.seats, record.players, strict=True):
        deeds = counted(count(seat.owned), "deed")
        place = "in jail" if seat.in_jail else f"on {record.names.squares[seat.square]}"
        holds = f"{record.names.money(seat.cash):>7}, {deeds}, {place}"
        lines.append(f"  {name:<{width}}  {'bankrupt' if seat.bankrupt else holds}")
    return "\n".join(lines)
