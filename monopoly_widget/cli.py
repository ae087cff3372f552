"""The `monopoly-widget` command: copy the notebooks to a folder, and open JupyterLab there."""

import argparse
import os
import runpy
import sys
from importlib.util import find_spec
from pathlib import Path

from .lessons import hand_out

NO_LAB = """\
JupyterLab is not installed, so the notebooks were not opened. The [lab] extra brings it: install this
package again with [lab] after its path or wheel, as in
    python -m pip install ".[lab]"
"""


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="monopoly-widget",
        description="Copy the game and the lessons to a folder, and open JupyterLab there. "
        "A file that is already there is never replaced.",
        epilog="Options after -- go to JupyterLab, as in: monopoly-widget -- --port=9000",
    )
    parser.add_argument("folder", nargs="?", type=Path, default="monopoly", help="default: %(default)s")
    parser.add_argument("--solutions", action="store_true", help="add the teacher's copy of each lesson")
    parser.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    split = arguments.index("--") if "--" in arguments else len(arguments)
    return parser.parse_args(arguments[:split], argparse.Namespace(for_lab=arguments[split + 1 :]))


def _open_lab(notebook: Path, options: list[str]) -> None:
    # JupyterLab refuses to start as root, which is the only user in many containers.
    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    # As the default page, it opens from the printed address too, where no browser starts by itself.
    sys.argv[1:] = [
        str(notebook.parent),
        f"--LabApp.default_url=/lab/tree/{notebook.name}",
        *as_root,
        *options,
    ]
    runpy.run_module("jupyterlab", run_name="__main__")


def main(arguments: list[str] | None = None) -> None:
    options = _parse(sys.argv[1:] if arguments is None else arguments)
    folder = options.folder.expanduser().resolve()
    try:
        handout = hand_out(folder, solutions=options.solutions)
    except OSError as error:
        sys.exit(f"Could not copy the notebooks to {folder}: {error.strerror or error}. Name another folder.")
    report = f"{folder}: {len(handout.written)} copied, {len(handout.kept)} already there and left unchanged."
    # A console may not have the letters of the folder's name.
    print(report.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding), flush=True)
    if options.copy_only:
        return
    if find_spec("jupyterlab") is None:
        sys.exit(NO_LAB.strip())
    _open_lab(folder / "start-here.ipynb", options.for_lab)


if __name__ == "__main__":
    main()
