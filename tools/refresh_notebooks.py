"""Run notebooks and store their outputs: no widget state, no timings, and a still copy of each widget."""

import argparse
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from monopoly_widget._fastpath import why_not_compiled
from monopoly_widget.lessons.outputs import WIDGET_VIEW

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    resources = {"metadata": {"path": str(path.parent)}}
    NotebookClient(
        notebook, resources=resources, store_widget_state=False, record_timing=False, coalesce_streams=True
    ).execute()
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # Without its state, a widget would show as an error in place of its still copy.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    text = nbformat.writes(notebook)  # type: ignore[no-untyped-call]
    path.write_text(f"{text}\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, metavar="NOTEBOOK", help="default: all of them")
    parser.add_argument("--uncompiled", action="store_true", help="store the shorter uncompiled simulations")
    arguments = parser.parse_args()
    if (reason := why_not_compiled()) and not arguments.uncompiled:
        sys.exit(f"Stored simulations come from the compiled core, but {reason}. Run tools/compile_core.py.")
    for path in arguments.paths or sorted(NOTEBOOKS.glob("*.ipynb")):
        refresh(path)
        print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
