"""The shape of every value in a saved game, so that a damaged file is refused before any of it is used."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ..engine import action, board, dice, jail, notation
from ..engine.snapshot import RECORDS
from ..engine.steps import DEED, EVERYONE, HOTEL_PIECE, HOUSE, NOBODY
from .log import EVENT_TYPES

Shape = Callable[[Any], bool]

_MOST = 10**15
_LONGEST_LIST = 10_000


def whole(low: int, high: int) -> Shape:
    return lambda value: type(value) is int and low <= value <= high


def one_of(*words: str) -> Shape:
    known = frozenset(words)
    return lambda value: type(value) is str and value in known


def either(first: Shape, second: Shape) -> Shape:
    return lambda value: first(value) or second(value)


def many(item: Shape, least: int = 0, most: int = _LONGEST_LIST) -> Shape:
    return lambda value: type(value) is list and least <= len(value) <= most and all(map(item, value))


def record(required: dict[str, Shape], optional: dict[str, Shape] | None = None) -> Shape:
    known = required | (optional or {})
    return lambda value: (
        type(value) is dict
        and required.keys() <= value.keys() <= known.keys()
        and all(known[key](item) for key, item in value.items())
    )


def flag(value: Any) -> bool:
    return type(value) is bool


def text(value: Any) -> bool:
    return type(value) is str and len(value) <= 2000 and (value.isascii() or _is_encodable(value))


def _is_encodable(value: str) -> bool:
    return not any("\ud800" <= letter <= "\udfff" for letter in value)


def _deed_mask(value: Any) -> bool:
    return type(value) is int and value >= 0 and not value & ~board.EVERY_DEED


def _scope(value: Any) -> bool:
    return _deed_mask(value) and (board.count(value) == 1 or value in (board.EVERY_DEED, *board.GROUP_MASKS))


def _deed(value: Any) -> bool:
    return type(value) is int and value in board.DEEDS


_amount = whole(0, _MOST)
_square = whole(0, board.SIZE - 1)
_stream = many(whole(0, dice.WORD), 4, 4)


def _live_stream(value: Any) -> bool:
    # A stream of zeros would never give a fair throw, and drawing from it would never end.
    return _stream(value) and any(value)


def _records(seats: int) -> dict[str, Shape]:
    seat = whole(0, seats - 1)
    fields: dict[str, Shape] = {
        **dict.fromkeys(["seat", "owner", "lander", "grantor", "holder", "first", "second"], seat),
        **dict.fromkeys(["moves", "negotiable", "asked", "begun", "looked", "chosen"], flag),
        **dict.fromkeys(["amount", "opening", "bid", "price", "cash"], _amount),
        **dict.fromkeys(["first_squares", "second_squares", "deeds", "net_rent"], _deed_mask),
        "squares": _scope,
        "square": whole(board.NOWHERE, board.SIZE - 1),
        "payee": whole(EVERYONE, seats - 1),
        "leader": whole(NOBODY, seats - 1),
        "bidders": whole(0, (1 << seats) - 1),
        "cause": text,
        "piece": one_of(DEED, HOUSE, HOTEL_PIECE),
        "uses": whole(1, notation.MOST_USES),
        "jail_cards": whole(0, 2),
    }
    shapes = {
        kind: {"type": one_of(kind)} | {name: fields[name] for name in names}
        for kind, (_, names) in RECORDS.items()
    }
    shapes["purchase"]["square"] = shapes["claim"]["square"] = _deed
    shapes["side"]["free_lands"] = many(record(shapes["free_land"]))
    return {kind: record(shape) for kind, shape in shapes.items()}


@cache
def state_shapes(seats: int) -> dict[str, Shape]:
    """A shape for each field of a snapshot."""
    records = _records(seats)
    steps = [records[kind] for kind in ("debt", "purchase", "auction", "placement", "throw", "release")]
    offer = record({"give": records["side"], "take": records["side"], "note": text, "mortgaged": _deed_mask})
    shapes: dict[str, Shape] = {
        **dict.fromkeys(["over", "rolled", "may_roll", "just_jailed"], flag),
        **dict.fromkeys(["round", "turns"], whole(1, _MOST)),
        "seats": whole(seats, seats),
        "pot": _amount,
        "winner": whole(NOBODY, seats - 1),
        "turn": whole(0, seats - 1),
        "doubles": whole(0, jail.DOUBLES_TO_JAIL),
        "throw": whole(-1, 35),
        "polled": whole(-1, _MOST),
        "side_throws": _live_stream,
        "scripted_throws": many(whole(0, 35)),
        "steps": many(lambda step: any(fits(step) for fits in steps)),
        "claims": many(records["claim"]),
        "free_lands": many(records["free_land"]),
        "pacts": many(records["pact"]),
        "offer": lambda value: value is None or offer(value),
    }
    for deck in ("chance", "chest"):
        shapes |= {f"{deck}.order": many(whole(0, 15), 15, 16), f"{deck}.unseen": whole(0, 16)}
    per_seat: dict[str, Shape] = {
        **dict.fromkeys(["in_jail", "bankrupt", "away", "sold_building"], flag),
        **dict.fromkeys(["cash", "offers_made"], _amount),
        **dict.fromkeys(["fee_paid", "built_on"], _deed_mask),
        **dict.fromkeys(["dice", "whims"], _live_stream),
        "square": _square,
        "jail_misses": whole(0, jail.TRIES),
        "jail_cards": whole(0, 3),
        "memory": many(whole(-(2**62), 2**62)),
    }
    per_deed = {"owner": whole(NOBODY, seats - 1), "level": whole(0, board.HOTEL), "mortgaged": flag}
    shapes |= {f"seats.{seat}.{name}": fits for seat in range(seats) for name, fits in per_seat.items()}
    return shapes | {f"deeds.{deed}.{name}": fits for deed in board.DEEDS for name, fits in per_deed.items()}


@cache
def move_shape(seats: int) -> Shape:
    seat = whole(0, seats - 1)
    party = either(seat, one_of("bank", "pot", "everyone"))
    scope = either(_deed, one_of("all", *board.GROUP_NAMES))
    land = record({"on": scope, "uses": _amount, "when": one_of("next", "chosen")})
    deeds = many(_deed)
    side = record(
        {},
        {"deeds": deeds, "cash": _amount, "jail_cards": _amount, "free_lands": many(land), "net_rent": deeds},
    )
    offer: dict[str, Shape] = {"to": seat, "give": side, "take": side, "note": text}
    numbers = dict.fromkeys(["amount", "level", "hops"], _amount)
    written = record(
        {"do": one_of(*action.NAMES), "seat": seat}, {"square": _square, "away": flag, **numbers, **offer}
    )
    event = record(
        {"type": one_of(*EVENT_TYPES)},
        {
            **dict.fromkeys(["other", "payer", "payee"], party),
            **dict.fromkeys(["square", "origin"], _square),
            **dict.fromkeys(["detail", "cause"], text),
            "seat": seat,
            "amount": _amount,
            "dice": many(whole(1, 6), 2, 2),
            "offer": record({}, offer),
        },
    )
    fields = state_shapes(seats)

    def changes(value: Any) -> bool:
        return type(value) is dict and all(
            key in fields and type(pair) is list and len(pair) == 2 and all(map(fields[key], pair))
            for key, pair in value.items()
        )

    return record(
        {"action": written, "events": many(event), "changes": changes}, {"by_bot": flag, "reason": text}
    )
