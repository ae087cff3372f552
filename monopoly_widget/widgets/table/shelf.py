"""Files that the board saves and opens: those beside the notebook, and uploads."""

import base64
import binascii
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ...game import files
from ...game.game import Game
from .messages import Save, Upload
from .protocol import Reply

Read = TypeVar("Read")

_SUFFIX = ".json"
_MOST_LISTED = 100
# No folder part, and nothing that Windows refuses.
_PLAIN_NAME = re.compile(r'(?!\.)[^\\/:*?"<>|\x00-\x1f\ud800-\udfff]{1,100}')


def beside_notebook(name: str) -> Path:
    name = name.strip()
    if not _PLAIN_NAME.fullmatch(name):
        raise ValueError('Give a plain file name, such as saturday.json, without \\ / : * ? " < > or |.')
    return Path(name if name.lower().endswith(_SUFFIX) else name + _SUFFIX)


def saved_games() -> list[str]:
    """Newest first."""
    paths = [
        path for path in Path().glob(f"*{_SUFFIX}") if _PLAIN_NAME.fullmatch(path.name) and path.is_file()
    ]
    paths.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    return [path.name for path in paths[:_MOST_LISTED]]


def save(game: Game, request: Save) -> Reply:
    path = beside_notebook(request["name"])
    if path.exists() and not request["replace"]:
        return {"taken": True, "text": f"There is already a file called {path}."}
    game.save(path)
    return {"text": f"Saved as {path}."}


def read_upload(upload: Upload, parse: Callable[[str], Read]) -> Read:
    with files.naming(upload["name"][:100]):
        try:
            data = base64.b64decode(upload["data"], validate=True)
        except binascii.Error:
            raise ValueError("It did not arrive whole. Choose it again.") from None
        return parse(files.decode(data))
