"""Setting up a position by clicking, then playing on or asking who wins."""

from .editor import PositionEditor

__all__ = ["PositionEditor"]
