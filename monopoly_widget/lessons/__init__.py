"""The teacher's kit: predictions, self-checking exercises, class dice and handing out the notebooks."""

from . import diagrams
from .board_facts import BOARD, find
from .class_rolls import read_rolls
from .handouts import Handout, hand_out
from .leaderboard import Leaderboard, class_tournament
from .lesson import Lesson
from .pictures import chart, picture
from .text import table

__all__ = [
    "BOARD",
    "Handout",
    "Leaderboard",
    "Lesson",
    "chart",
    "class_tournament",
    "diagrams",
    "find",
    "hand_out",
    "picture",
    "read_rolls",
    "table",
]
