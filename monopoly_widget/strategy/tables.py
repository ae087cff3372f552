"""What squares and groups earn in the long run, in whole numbers, worked out once for each set of rules."""

from typing import Final, final

from mypy_extensions import i64

from ..engine.board import GROUPS, HOTEL, RAILROAD, SQUARES, STREET, Square
from ..engine.rent import TYPICAL_ROLL

# Landings and earnings are counted over this many turns of one rival.
TURNS: Final = 10_000
# Rent rises most steeply up to the third house.
SWEET_SPOT: Final = 3


def printed_rent(square: Square, step: i64) -> i64:
    """The rent in a whole group at a level, or for a railroad or utility with `step` others."""
    rate: i64 = square.rents[step]
    if square.kind == STREET:
        return rate if step else 2 * rate
    return rate if square.kind == RAILROAD else rate * TYPICAL_ROLL


@final
class SquareOdds:
    """`returns[level]` is what the next building earns for each dollar, looking ahead to the third house."""

    def __init__(self, square: Square, landings: i64) -> None:
        self.landings = landings
        self.returns: list[int] = []
        if square.kind == STREET:
            for level in range(HOTEL):
                aim = max(level + 1, SWEET_SPOT)
                added = printed_rent(square, aim) - printed_rent(square, level)
                self.returns.append(landings * added // (square.house_cost * (aim - level)))


@final
class GroupOdds:
    """`earnings[n]` is with n buildings on a colour group, or with n railroads or utilities owned."""

    def __init__(self, members: list[int], landings: list[int]) -> None:
        first = SQUARES[members[0]]
        self.index = first.group
        self.mask = first.group_mask
        self.size: i64 = len(members)
        self.house_cost = first.house_cost
        self.earnings: list[int] = []
        if first.kind == STREET:
            for built in range(HOTEL * len(members) + 1):
                # An odd building goes on the last street, which is the dearest.
                levels = [(built + place) // len(members) for place in range(len(members))]
                rents = [printed_rent(SQUARES[index], levels[place]) for place, index in enumerate(members)]
                self.earnings.append(
                    sum([landings[index] * rents[place] for place, index in enumerate(members)])
                )
        else:
            each = sum([landings[index] for index in members]) // len(members)
            self.earnings = [0] + [each * (n + 1) * printed_rent(first, n) for n in range(len(members))]

    def payback(self) -> int:
        """Rivals' turns until three houses on each street have paid for themselves."""
        houses = SWEET_SPOT * self.size
        return TURNS * houses * self.house_cost // self.earnings[houses]


@final
class Tables:
    """`landings` has, for each square, the rents that it charges one rival in TURNS turns."""

    def __init__(self, landings: list[int]) -> None:
        self.squares = [SquareOdds(square, landings[square.index]) for square in SQUARES]
        self.groups = [GroupOdds(members, landings) for members in GROUPS]
        colours = [group for group in self.groups if group.house_cost]
        self.by_payback = sorted(colours, key=lambda group: group.payback())
