"""Keeps None and JavaScript's null the same thing under Pyodide.

JupyterLite passes messages as objects, not JSON. None would arrive as undefined, and null as `jsnull`.
"""

import sys
from typing import Any

# Pyodide has loaded this module before any package runs. Anywhere else there is nothing to convert.
_JS_NULL: object = getattr(sys.modules.get("pyodide.ffi"), "jsnull", None)


def _swapped(data: Any, old: object, new: object) -> Any:
    if isinstance(data, dict):
        return {key: _swapped(value, old, new) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_swapped(value, old, new) for value in data]
    return new if data is old else data


def for_page(data: Any) -> Any:
    return data if _JS_NULL is None else _swapped(data, None, _JS_NULL)


def from_page(data: Any) -> Any:
    return data if _JS_NULL is None else _swapped(data, _JS_NULL, None)
