"""Reading one value for each square from whatever a user has: a list, an array, a dict or a Series."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from typing import Any

from ..engine.board import JAIL_SQUARE, SIZE, find_square
from .layout import IN_JAIL

_WANTED = "A heat map takes 40 values in board order, 41 with the last for in jail, or a dict by square"
# As mw.odds labels its results: the two halves of the jail square, and "Chance (7)".
_JAIL_LABELS = {"just visiting": JAIL_SQUARE, "in jail": IN_JAIL, str(IN_JAIL): IN_JAIL}
_NUMBERED = re.compile(r".+ \(([0-9]{1,2})\)")


def read_values(values: object, names: Sequence[str] = ()) -> tuple[float | None, ...]:
    """40 or 41 numbers in board order, with None where there is no value."""
    if hasattr(values, "columns"):
        raise ValueError(f"{_WANTED}, not a whole table. Pick one of its columns.")
    if hasattr(values, "items"):
        pairs = list(values.items())
        if isinstance(values, Mapping) or not _only_in_order(pairs, names):
            return _by_square(pairs, names)
        values = [value for _, value in pairs]
    if isinstance(values, str | bytes | Set) or not isinstance(values, Iterable):
        raise ValueError(f"{_WANTED}, not {values!r:.60}.")
    listed = list(islice(values, IN_JAIL + 2))
    if len(listed) not in (SIZE, SIZE + 1):
        raise ValueError(f"{_WANTED}. This has {len(listed) if len(listed) < SIZE else 'more'}.")
    return tuple(_number(value, place) for place, value in enumerate(listed))


def find_place(key: Any, names: Sequence[str] = ()) -> int:
    """A square by number or name, or 40 for in jail."""
    text = str(key).strip().casefold()
    if text in _JAIL_LABELS:
        return _JAIL_LABELS[text]
    numbered = _NUMBERED.fullmatch(text)
    return find_square(numbered[1] if numbered else key, list(names))


def _only_in_order(pairs: list[tuple[object, object]], names: Sequence[str]) -> bool:
    """Whether this is a whole board whose labels leave doubt, as three called "Chance" do."""
    if len(pairs) not in (SIZE, SIZE + 1):
        return False
    found = {}
    for position, (key, _) in enumerate(pairs):
        try:
            found[position] = find_place(key, names)
        except ValueError:
            continue
    if len(found) == len(pairs):
        return False
    if any(position != place for position, place in found.items()):
        raise ValueError(
            "These values are not in board order. Put them in order, or label each by its number."
        )
    return True


def _by_square(pairs: list[tuple[object, object]], names: Sequence[str]) -> tuple[float | None, ...]:
    found: dict[int, float | None] = {}
    for key, value in pairs:
        place = find_place(key, names)
        if place in found:
            raise ValueError(f"Square {place} has two values. Give it one.")
        found[place] = _number(value, place)
    return tuple(found.get(place) for place in range(SIZE + (IN_JAIL in found)))


def _number(value: Any, place: int) -> float | None:
    if value is None or type(value).__name__ == "NAType":  # pandas.NA, without importing pandas
        return None
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(
            f"The value for square {place} must be a number, not this {type(value).__name__}."
        ) from None
    return None if math.isnan(number) else number
