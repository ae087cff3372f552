"""The game board: a lobby, and a `Game` that clicks and code both play."""

from .board import Board, play

__all__ = ["Board", "play"]
