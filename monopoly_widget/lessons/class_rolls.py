"""A class's real dice rolls, from a CSV file as a spreadsheet saves it."""

import csv
import io
import re
from dataclasses import dataclass
from itertools import islice

from ..game.files import FilePath, naming, read_text

MOST_ROLLS = 100_000
_SIDES = 6
_DELIMITERS = ",;\t|"
_TITLE_ROWS = 20

_NTH = r"(?:[1-9a-c]|one|two|three|first|second|third|1st|2nd|3rd|red|blue|white|green|black|yellow)"
_HEADINGS = {
    "die": re.compile(rf"(?:die|dice|d){_NTH}|{_NTH}(?:die|dice)|die"),
    "total": re.compile(r"(?:dice|roll)?(?:total|sum|score|result)s?(?:of(?:the|two|both)?dice)?"),
    "roll": re.compile(r"(?:dice)?rolls?"),
    "count": re.compile(r"count|frequency|freq|tally|times|howmany|numberof(?:rolls|times)"),
}
_WHOLE = re.compile(r"'?\+?(\d{1,9})(?:[.,]0{1,2}|\.0*)?")
_HOW = 'Head one column "total", or two columns "die 1" and "die 2".'

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Columns:
    """Where the numbers are, counted from 0."""

    dice: tuple[int, ...] = ()
    total: int | None = None
    count: int | None = None


def _rows(text: str, delimiter: str) -> list[Row]:
    """The rows that hold anything, each with its number in the spreadsheet."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = []
    try:
        for number, cells in enumerate(reader, 1):
            cells = [cell.strip() for cell in cells]
            if any(cells[1:]) or (any(cells) and not cells[0].startswith("#")):
                rows.append((number, cells))
    except csv.Error:
        raise ValueError(f"A quotation mark is out of place, at or above line {reader.line_num}.") from None
    return rows


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:10_000].replace("\r", " ")], delimiter=delimiter, skipinitialspace=True))


def _refuse_extra_cells(rows: list[Row], width: int) -> None:
    for number, cells in rows:
        if any(cells[width:]):
            raise ValueError(
                f"Row {number} has more cells than there are headings. Put one roll in each row."
            )


def _headings(cells: list[str]) -> dict[str, list[int]]:
    words = [re.sub(r"\(.*\)|[\W_]", "", cell[:60].casefold()) for cell in cells]
    found = {
        kind: [i for i, word in enumerate(words) if form.fullmatch(word)] for kind, form in _HEADINGS.items()
    }
    return {kind: places for kind, places in found.items() if places}


def _has_roll(cells: list[str], found: dict[str, list[int]]) -> bool:
    headed = {place for places in found.values() for place in places}
    return any(_WHOLE.fullmatch(cell.strip()) for place, cell in enumerate(cells) if place in headed)


def _find_headings(text: str) -> tuple[str, int, dict[str, list[int]]] | None:
    """The delimiter, the line and the meaning of the best row of headings near the top."""
    lines = list(islice(((n, line) for n, line in enumerate(text.split("\n")) if line.strip()), _TITLE_ROWS))
    best, best_score = None, (0, 0, 0)
    for number, line in lines:
        # Once the rolls have begun, any further headings are those of a sheet pasted below.
        if best and _has_roll(_split(line, best[0]), best[2]):
            break
        for delimiter in _DELIMITERS:
            cells = _split(line, delimiter)
            found = _headings(cells)
            score = (sum(map(len, found.values())), number, len(cells))
            if found.keys() - {"count"} and not any(map(_WHOLE.fullmatch, cells)) and score > best_score:
                best, best_score = (delimiter, number, found), score
    return best


def _named_columns(found: dict[str, list[int]]) -> Columns:
    dice, counts = found.get("die", []), found.get("count", [])
    # Beside dice or a total, a column headed "roll" numbers the rolls.
    totals = found.get("total", [] if dice else found.get("roll", []))
    if len(dice) not in (0, 2) or len(totals) > 1 or len(counts) > 1:
        raise ValueError(f"Its headings do not describe one roll of two dice in each row. {_HOW}")
    return Columns(tuple(dice), next(iter(totals), None), next(iter(counts), None))


def _unnamed_columns(text: str) -> tuple[Columns, list[Row]]:
    """With no headings, one column of numbers holds totals and two hold dice."""
    rows = _rows(text, max(_DELIMITERS, key=text.count))
    while rows and not any(map(_WHOLE.fullmatch, rows[0][1])):
        if sum(map(bool, rows.pop(0)[1])) > 1:
            raise ValueError(f"None of its headings names a roll. {_HOW}")
    numeric = tuple(i for i, cell in enumerate(rows[0][1]) if _WHOLE.fullmatch(cell)) if rows else ()
    if len(numeric) > 2:
        raise ValueError(f"It has {len(numeric)} columns of numbers and no headings. {_HOW}")
    for number, cells in rows:
        if any(_WHOLE.fullmatch(cell) for i, cell in enumerate(cells) if i not in numeric):
            raise ValueError(f"Row {number} has a number in a column that the first row leaves out. {_HOW}")
    return Columns(total=numeric[0]) if len(numeric) == 1 else Columns(dice=numeric), rows


def _read_row(row: Row, columns: Columns) -> tuple[int, int]:
    """A row's total, and how many times it was rolled."""
    number, cells = row

    def cell(column: int | None) -> str:
        return cells[column] if column is not None and column < len(cells) else ""

    def whole(column: int | None, what: str, low: int, high: int) -> int:
        found = _WHOLE.fullmatch(cell(column))
        if found and low <= int(found[1]) <= high:
            return int(found[1])
        given = repr(cell(column)[:40]) if cell(column) else "nothing"
        raise ValueError(
            f"Row {number} has {given} for {what}, which must be a whole number from {low} to {high:,}."
        )

    if columns.total is None or any(map(cell, columns.dice)):
        total = sum(whole(column, "a die", 1, _SIDES) for column in columns.dice)
        if cell(columns.total) and whole(columns.total, "the total", 2, 2 * _SIDES) != total:
            raise ValueError(
                f"Row {number} has dice that add up to {total}, and a total of {cell(columns.total)}."
            )
    else:
        total = whole(columns.total, "the total", 2, 2 * _SIDES)
    return total, 1 if columns.count is None else whole(columns.count, "the count", 0, MOST_ROLLS)


def parse_rolls(text: str) -> list[int]:
    if headed := _find_headings(text):
        delimiter, line, found = headed
        columns = _named_columns(found)
        body = "\n" * (line + 1) + "\n".join(text.split("\n")[line + 1 :])
        # Sheets that were pasted together repeat their headings.
        rows = [row for row in _rows(body, delimiter) if _headings(row[1]) != found]
        _refuse_extra_cells(rows, len(_split(text.split("\n")[line], delimiter)))
    else:
        columns, rows = _unnamed_columns(text)
    totals: list[int] = []
    for row in rows:
        total, times = _read_row(row, columns)
        totals += [total] * times
        if len(totals) > MOST_ROLLS:
            raise ValueError(f"It has more than the limit of {MOST_ROLLS:,} rolls.")
    if not totals:
        raise ValueError(f"It has no rolls. {_HOW}")
    return totals


def read_rolls(path: FilePath) -> list[int]:
    """The total of each roll of two dice in a CSV file of up to 1 MB and 100,000 rolls.

    The file has a "total" column, or "die 1" and "die 2", or all three. A "count" column makes it a tally.
    Other columns, a title and empty rows are passed over. A bad roll raises ValueError, naming its row.

    >>> from monopoly_widget.lessons.handouts import source_folder
    >>> len(read_rolls(source_folder() / "class-rolls.csv"))
    120
    """
    with naming(path):
        return parse_rolls(read_text(path))
