"""What the models leave out. A result notes each of these options that its rules switch on."""

from typing import Final

from ..engine.options import Options

# For each option, the value at which there is nothing to leave out, and what is assumed otherwise.
_ASSUMED: Final[dict[str, tuple[object, str]]] = {
    "ride_hops": (0, "no one rides the railroad"),
    "jail_card_at_once": (False, "no jail card is used on the turn of the arrest"),
    "rent_claims": (False, "every rent is claimed"),
    "craps": ("off", "no one shoots craps"),
    "promises": (False, "no free land or net rent applies"),
    "strict_jail": (False, "owners are out of jail"),
    "auctions": (False, "everything is bought at its printed price"),
    "build_limit": ("none", "buildings go up all at once"),
    "round_limit": (None, "the game does not stop at its round limit"),
}

MOVING: Final = ("ride_hops", "jail_card_at_once")
RENTING: Final = (*MOVING, "rent_claims", "craps", "promises", "strict_jail")
BORROWING: Final = (*RENTING, "round_limit")
INVESTING: Final = (*BORROWING, "auctions", "build_limit")


def left_out(rules: Options, options: tuple[str, ...]) -> list[str]:
    on = [name for name in options if getattr(rules, name) != _ASSUMED[name][0]]
    return [f"{name} is left out: {_ASSUMED[name][1]}." for name in on]
