"""Walking a set of squares without making a list."""

from typing import Final

from mypy_extensions import i64

from ..engine.board import SIZE, SQUARES

# Powers of two leave different remainders by this prime, so the remainder names the power.
_PRIME: Final = 53
_SQUARE_BY_REMAINDER: Final = bytes(
    [next((index for index in range(SIZE) if (1 << index) % _PRIME == left), 0) for left in range(_PRIME)]
)


def lowest_square(mask: i64) -> i64:
    """The first square of a mask that is not empty. `mask &= mask - 1` then drops it."""
    return _SQUARE_BY_REMAINDER[(mask & -mask) % _PRIME]


def groups_of(deeds: i64) -> i64:
    """Every deed of each group that has one of these."""
    groups: i64 = 0
    while deeds:
        groups |= SQUARES[lowest_square(deeds)].group_mask
        deeds &= ~groups
    return groups
