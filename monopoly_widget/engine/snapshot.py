"""A state as plain data with named fields, such as `"seats.0.cash"`.

This one form is saved, compared for undo, and passed to the compiled engine and to worker processes.
Masks that can be worked out, and the lab's tallies, are left out.
"""

from typing import Any, Final

from .board import DEEDS
from .deals import Claim, FreeLand, Offer, Pact, Side
from .dice import Stream
from .options import Options
from .state import State
from .steps import Auction, Debt, Placement, Purchase, Release, Throw

Snapshot = dict[str, Any]

GAME_FIELDS: Final = [
    "pot",
    "round",
    "turns",
    "over",
    "winner",
    "turn",
    "rolled",
    "may_roll",
    "doubles",
    "throw",
    "just_jailed",
    "polled",
]
SEAT_FIELDS: Final = [
    "cash",
    "square",
    "in_jail",
    "jail_misses",
    "jail_cards",
    "bankrupt",
    "away",
    "fee_paid",
    "built_on",
    "sold_building",
    "offers_made",
]

# Each record's class, and its fields in the order that its constructor takes them.
RECORDS: Final[dict[str, tuple[Any, list[str]]]] = {
    "throw": (Throw, ["seat"]),
    "release": (Release, ["seat", "moves"]),
    "purchase": (Purchase, ["seat", "square"]),
    "debt": (Debt, ["seat", "payee", "amount", "cause", "square", "negotiable", "asked"]),
    "auction": (Auction, ["seat", "piece", "square", "opening", "bidders", "leader", "bid", "begun"]),
    "placement": (Placement, ["seat", "piece", "price"]),
    "claim": (Claim, ["owner", "lander", "square", "amount", "looked"]),
    "free_land": (FreeLand, ["grantor", "holder", "squares", "uses", "chosen"]),
    "pact": (Pact, ["first", "first_squares", "second", "second_squares"]),
    "side": (Side, ["seat", "deeds", "cash", "jail_cards", "net_rent"]),
}
_RECORD_NAMES: Final = {record[0]: name for name, record in RECORDS.items()}
_DEED_KEYS: Final = [(i, f"deeds.{i}.owner", f"deeds.{i}.level", f"deeds.{i}.mortgaged") for i in DEEDS]


def _data(record: object) -> dict[str, Any]:
    kind = _RECORD_NAMES[type(record)]
    return {"type": kind, **{name: getattr(record, name) for name in RECORDS[kind][1]}}


def _record(data: dict[str, Any]) -> Any:
    make, names = RECORDS[data["type"]]
    return make(*[data[name] for name in names])


def _side_data(side: Side) -> dict[str, Any]:
    return {**_data(side), "free_lands": [_data(land) for land in side.free_lands]}


def _side(data: dict[str, Any]) -> Side:
    side: Side = _record(data)
    side.free_lands = [_record(land) for land in data["free_lands"]]
    return side


def _offer_data(offer: Offer) -> dict[str, Any]:
    give, take = _side_data(offer.give), _side_data(offer.take)
    return {"give": give, "take": take, "note": offer.note, "mortgaged": offer.mortgaged}


def _offer(data: dict[str, Any]) -> Offer:
    offer = Offer(_side(data["give"]), _side(data["take"]), data["note"])
    offer.mortgaged = data["mortgaged"]
    return offer


def _words(stream: Stream) -> list[int]:
    return [stream.a, stream.b, stream.c, stream.d]


def _set_words(stream: Stream, words: list[int]) -> None:
    stream.a, stream.b, stream.c, stream.d = words[0], words[1], words[2], words[3]


def take(state: State) -> Snapshot:
    data: Snapshot = {"seats": len(state.seats)}
    for name in GAME_FIELDS:
        data[name] = getattr(state, name)
    for seat in state.seats:
        prefix = f"seats.{seat.number}."
        for name in SEAT_FIELDS:
            data[prefix + name] = getattr(seat, name)
        data[prefix + "dice"] = _words(seat.dice)
        data[prefix + "whims"] = _words(seat.whims)
        data[prefix + "memory"] = list(seat.memory)
    for index, owner, level, mortgaged in _DEED_KEYS:
        lot = state.lots[index]
        data[owner], data[level], data[mortgaged] = lot.owner, lot.level, lot.mortgaged
    for deck in (state.chance, state.chest):
        data[deck.name + ".order"] = list(deck.order)
        data[deck.name + ".unseen"] = deck.unseen
    data["side_throws"] = _words(state.side_throws)
    data["scripted_throws"] = list(state.scripted_throws)
    data["steps"] = [_data(step) for step in state.steps]
    data["claims"] = [_data(claim) for claim in state.claims]
    data["free_lands"] = [_data(land) for land in state.free_lands]
    data["pacts"] = [_data(pact) for pact in state.pacts]
    data["offer"] = None if state.offer is None else _offer_data(state.offer)
    return data


def restore(rules: Options, data: Snapshot) -> State:
    """A new state from a snapshot that is known to be sound. It shares nothing with the snapshot."""
    state = State(rules, data["seats"], 0)
    for name in GAME_FIELDS:
        setattr(state, name, data[name])
    for seat in state.seats:
        prefix = f"seats.{seat.number}."
        for name in SEAT_FIELDS:
            setattr(seat, name, data[prefix + name])
        _set_words(seat.dice, data[prefix + "dice"])
        _set_words(seat.whims, data[prefix + "whims"])
        seat.memory = list(data[prefix + "memory"])
    for index, owner, level, mortgaged in _DEED_KEYS:
        lot = state.lots[index]
        state.set_owner(lot, data[owner])
        state.set_level(lot, data[level])
        state.set_mortgaged(lot, data[mortgaged])
    for deck in (state.chance, state.chest):
        deck.order = list(data[deck.name + ".order"])
        deck.unseen = data[deck.name + ".unseen"]
    _set_words(state.side_throws, data["side_throws"])
    state.scripted_throws = list(data["scripted_throws"])
    state.steps = [_record(step) for step in data["steps"]]
    state.claims = [_record(claim) for claim in data["claims"]]
    state.free_lands = [_record(land) for land in data["free_lands"]]
    state.pacts = [_record(pact) for pact in data["pacts"]]
    state.offer = None if data["offer"] is None else _offer(data["offer"])
    return state
