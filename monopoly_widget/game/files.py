"""Reading text as editors save it, and writing it so that a crash loses nothing."""

import codecs
import json
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

FilePath = str | os.PathLike[str]

SMALL_FILE = 1_000_000

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data[:2]:
        return ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    return ["utf-8", "cp1252"]


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252 text, with any line ending."""
    for encoding in _encodings(data):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text.replace("\r\n", "\n").replace("\r", "\n")
    raise ValueError("It is not a text file. Save it as plain UTF-8 text.")


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise ValueError(f"It is larger than the limit of {limit // 1_000_000} MB.")


def read_bytes(path: FilePath, limit: int) -> bytes:
    with Path(path).expanduser().open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        check_size(size, limit)
        # A pipe or a device reports no size.
        data = file.read() if size else file.read(limit + 1)
    check_size(len(data), limit)
    return data


def read_text(path: FilePath, limit: int = SMALL_FILE) -> str:
    return decode(read_bytes(path, limit))


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """Put the file's name in front of any complaint about its contents."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"Cannot read {os.fspath(path)}: {error}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        keys = sorted(key for key, _ in pairs)
        repeated = next(key for key, following in pairwise(keys) if key == following)
        raise ValueError(f"It gives {repeated[:60]!r} twice: remove one.")
    return found


def parse_json(text: str) -> Any:
    try:
        return json.loads(text.removeprefix("\ufeff"), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"It is cut short, or is not JSON ({error.msg}: {where}).") from None
    except RecursionError:
        raise ValueError("It is nested too deeply.") from None


def write_atomically(path: FilePath, text: str) -> None:
    """The file holds either its old contents or all of the new, whatever happens meanwhile."""
    target = Path(path).expanduser().resolve()
    draft = target.with_name(f".{uuid.uuid4().hex[:12]}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
