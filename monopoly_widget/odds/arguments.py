"""Checks on what callers pass in, so that a slip gets a message and never a plausible number."""

from numbers import Integral, Real

import numpy as np


def one_of(name: str, value: object, *choices: str) -> str:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r:.60}.")
    return value


def switch(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise ValueError(f"{name} must be True or False, not {value!r:.60}.")
    return bool(value)


def whole_number(name: str, value: object, low: int, high: int) -> int:
    """A float slider's 10.0 will do for 10."""
    whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    if not whole or not _within(value, low, high):
        raise ValueError(f"{name} must be a whole number from {low:,} to {high:,}, not {value!r:.60}.")
    return int(number(name, value, low, high))


def number(name: str, value: object, low: int, high: int) -> float:
    if not isinstance(value, Real) or not _within(value, low, high):
        raise ValueError(f"{name} must be a number from {low:,} to {high:,}, not {value!r:.60}.")
    return float(value)


def _within(value: object, low: int, high: int) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and not value < low and value <= high
