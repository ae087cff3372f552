"""How long each lesson takes from a cold kernel to its last cell, compiled and not."""

import os
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from monopoly_widget._fastpath import SWITCH
from monopoly_widget.lessons.handouts import source_folder

GOAL_SECONDS = 20


def seconds(path: Path, mode: str) -> float:
    client = NotebookClient(nbformat.read(path, 4), resources={"metadata": {"path": str(path.parent)}})
    began = time.perf_counter()
    client.execute(env={**os.environ, SWITCH: mode})
    return time.perf_counter() - began


def main() -> None:
    print(
        f"| lesson | compiled, s | uncompiled, s | the slower, against {GOAL_SECONDS} s |\n|---|--:|--:|--:|"
    )
    for number, path in enumerate(sorted(source_folder().glob("lesson-*.ipynb")), 1):
        fast, slow = seconds(path, "require"), seconds(path, "never")
        print(f"| {number} | {fast:.1f} | {slow:.1f} | {max(fast, slow) / GOAL_SECONDS:.2f}× |", flush=True)


if __name__ == "__main__":
    main()
