"""pandas objects that also carry their model's notes and their own chart.

Whatever is derived from one loses the notes and the chart, which may no longer be true of it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from html import escape
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np
import pandas as pd

from .labels import Labels

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    _Series = pd.Series[Any]
else:
    _Series = pd.Series

Chart = Callable[..., "Axes"]


class _Plot(pd.plotting.PlotAccessor):
    """`plot()` and `plot(ax=ax)` draw the result's own chart. Any other call is pandas'."""

    def __init__(self, result: Column | Table) -> None:
        super().__init__(result)
        self._result = result

    def __call__(self, *args: Any, ax: Axes | None = None, **kwargs: Any) -> Any:
        if args or kwargs:
            return super().__call__(*args, ax=ax, **kwargs)
        return self._result._chart(self._result, ax)


class _Described:
    notes: list[str]
    _chart: Chart

    def _described(self, chart: Chart, notes: Sequence[str] = ()) -> Self:
        self._chart = chart
        self.notes = list(notes)
        return self

    def __repr__(self) -> str:
        return "\n".join([super().__repr__(), *(f"Note: {note}" for note in self.notes)])


class Column(_Described, _Series):
    """A Series with `notes` on what its model leaves out, and a finished chart from `plot()`."""

    _metadata: ClassVar = ["_name", "_chart", "notes"]
    plot = property(_Plot)


class _NoSuchSquareError(KeyError, ValueError):
    """A ValueError as for any unknown square, and the KeyError that pandas expects of `[]`."""


class SquareSeries(_Series):
    """A Series in whose `[]` a square's number or name will do for its label, also after arithmetic."""

    _metadata: ClassVar = ["_name", "_labels"]
    _labels: Labels | None = None

    @property
    def _constructor(self) -> type[SquareSeries]:
        return SquareSeries

    def _label(self, key: Any) -> Any:
        if isinstance(key, list):
            return [self._label(each) for each in key]
        is_square = isinstance(key, int | np.integer | str) and not isinstance(key, bool)
        if not (self._labels and is_square) or key in self.index:
            return key
        try:
            return self._labels.places[self._labels.find(key)]
        except ValueError as error:
            raise _NoSuchSquareError(*error.args) from None

    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(self._label(key))

    def __setitem__(self, key: Any, value: Any) -> None:
        # A new label, such as "total", is added as pandas would add it.
        with suppress(_NoSuchSquareError):
            key = self._label(key)
        super().__setitem__(key, value)


class BySquare(Column, SquareSeries):
    """A value for each square and for jail."""

    _metadata: ClassVar = [*Column._metadata, "_labels"]


class Table(_Described, pd.DataFrame):
    """A DataFrame with `notes` on what its model leaves out, and a finished chart from `plot()`."""

    _metadata: ClassVar = ["_chart", "notes"]
    plot = property(_Plot)

    def _repr_html_(self) -> str:
        limits = {
            "max_rows": pd.get_option("display.max_rows"),
            "max_cols": pd.get_option("display.max_columns"),
        }
        table = self.to_html(na_rep="", float_format=_rounded, border=0, **limits)
        notes = "".join(f"<p><small>Note: {escape(note)}</small></p>" for note in self.notes)
        # Without these classes, Jupyter would set whatever lies between two dollar signs as a formula.
        return f'<div class="tex2jax_ignore mathjax_ignore">{table}{notes}</div>'


class Plan(Table):
    """A table of steps, with the `actions` that carry them out: give each to `game.apply`, in order."""

    _metadata: ClassVar = [*Table._metadata, "actions"]
    actions: list[dict[str, object]]


def _rounded(value: float) -> str:
    return f"{value:.4f}" if 0 < abs(value) < 1 else f"{value:,.2f}"
