"""Short ways to stage a moment of a game and read the result."""

import pytest

import monopoly_widget as mw

ADA, BO, CY, DI = range(4)
BROWN, LIGHT_BLUE, ORANGE, DARK_BLUE = (1, 3), (6, 8, 9), (16, 18, 19), (37, 39)
RAILROADS, UTILITIES = (5, 15, 25, 35), (12, 28)
JAILED = {"in_jail": True}

# From GO, this lands on Just Visiting, where nothing happens.
HARMLESS = (4, 6)


def held(owner, squares, level=0, mortgaged=False):
    squares = [squares] if isinstance(squares, int) else squares
    return {square: {"owner": owner, "level": level, "mortgaged": mortgaged} for square in squares}


def stage(*seats, deeds=None, dice=(), chance=(), chest=(), turn=0, preset="online", **options):
    """At least two seats, called Ada, Bo, Cy and Di. Keyword arguments beyond these are options."""
    seats = [*seats, *[{}] * (2 - len(seats))]
    players = [{"name": name, **seat} for name, seat in zip(["Ada", "Bo", "Cy", "Di"], seats, strict=False)]
    position = {"players": players, "deeds": deeds or {}, "turn": turn}
    rules = mw.Rules.preset(preset, **options)
    return mw.Game.from_position(position, rules, dice=dice, chance=chance, chest=chest)


def play(game, moves):
    """Play actions that take no argument, given as one string."""
    for name in moves.split():
        game.apply({"do": name})
    return game


def each(game, key):
    return [player[key] for player in game.position()["players"]]


def cash(game):
    return each(game, "cash")


def deed(game, square):
    """Its owner, level and mortgage, or None while the bank has it."""
    found = game.position()["deeds"].get(str(square))
    return found and tuple(found.values())


def options(game, seat=None):
    return {action["do"] for action in game.legal_actions(seat)}


def refuse(game, reason, do, **arguments):
    before = game.to_json(), game.position()
    with pytest.raises(mw.IllegalAction, match=reason):
        game.apply({"do": do, **arguments})
    assert (game.to_json(), game.position()) == before
