"""TOML as people type it: quotes are optional, and headings only group the lines."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from typing import Any

from .files import SMALL_FILE, check_size

FORMAT = 1

_SETTING = re.compile(r"""("[^"]*"|'[^']*'|[^\s=:#\["'][^=:#]*)\s*[=:](.*)""")
_HEADING = re.compile(r"\[[\w &-]+\]\s*(#.*)?")
_CURLY_QUOTED = re.compile(r"""[“„‘](.*)[”“’]""")
# "Room #4" holds no comment.
_COMMENT = re.compile(r"(?<!\S)#(?!\d)")
_LONGEST_LINE = 2000


def plain_key(key: str) -> str:
    """`Starting-Cash`, `starting cash` and `startingCash` are all `starting_cash`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key.strip())
    return re.sub(r"[\s_-]+", "_", spaced).lower()


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _load(text: str) -> dict[str, Any]:
    # Decimals stay as typed, so that "1.000" is never taken for 1.
    return tomllib.loads(text, parse_float=str)


def _value(text: str) -> Any:
    try:
        return _load(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        bare = _COMMENT.split(text)[0].strip()
        if bare.startswith(("[", "{", '"', "'")):
            raise ValueError("has a quote or bracket that does not close") from None
        if not bare:
            raise ValueError("has no value") from None
        curly = _CURLY_QUOTED.fullmatch(bare)
        return curly[1] if curly else bare


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines without blanks, comments and headings. A list may run over several."""
    lines = enumerate(text.split("\n"), start=1)
    for number, raw in lines:
        line = raw.strip()
        if len(line) > _LONGEST_LINE:
            raise ValueError(f"Line {number} is longer than the limit of {_LONGEST_LINE:,} characters.")
        if line and not line.startswith("#") and not _HEADING.fullmatch(line):
            if re.search(r"=\s*\[[^\]]*$", line):
                for _, more in lines:
                    line += "\n" + more
                    if "]" in more or len(line) > _LONGEST_LINE:
                        break
            yield number, line


def settings(text: str) -> list[tuple[str, Any]]:
    """Each key and value, in order. A `format` line is checked, and left out."""
    check_size(len(text), SMALL_FILE)
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff")).replace("\xa0", " ")
    found = []
    for number, line in _lines(text):
        match = _SETTING.match(line)
        try:
            if match is None:
                raise ValueError("should read name = value, or start with # if it is a remark")
            found.append((match[1].strip().strip("\"'“”‘’"), _value(line[match.start(2) :].strip())))
        except RecursionError:
            raise ValueError(f"Line {number} is nested too deeply.") from None
        except ValueError as error:
            raise ValueError(f"Line {number} {error}: {line[:60]}") from None
    if not found:
        raise ValueError("It holds no settings. Each is a line of the form name = value.")
    for key, value in found:
        if plain_key(key) == "format" and str(value).removesuffix(".0") != str(FORMAT):
            is_newer = isinstance(value, int) and value > FORMAT
            fix = "upgrade to open it" if is_newer else f"write format = {FORMAT}"
            raise ValueError(f"Its format is {value!s:.20}, and this release reads {FORMAT}: {fix}.")
    return [(key, value) for key, value in found if plain_key(key) != "format"]
