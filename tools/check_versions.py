"""Run the tests in a copy of the checkout, under another Python or the lowest dependencies allowed."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STAGES = ["compiled", "unit", "notebooks", "browser"]


def copy_checkout(destination: Path) -> Path:
    """Copy what a commit of the whole working tree would hold: nothing that git ignores."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in map(os.fsdecode, subprocess.check_output(listing, cwd=ROOT).split(b"\0")):
        if (ROOT / name).is_file():
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, destination / name)
    return destination


def pin_to_lowest(pyproject: str) -> str:
    """Turn each `>=` that a user's install obeys into `==`."""
    project = tomllib.loads(pyproject)["project"]
    for requirement in [*project["dependencies"], *project["optional-dependencies"]["lab"]]:
        if ">=" not in requirement:
            raise ValueError(f"{requirement} has no lowest version: give it one in pyproject.toml")
        pyproject = pyproject.replace(f'"{requirement}"', f'"{requirement.replace(">=", "==")}"')
    return pyproject


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stages", nargs="*", default=STAGES, help=f"default: {' '.join(STAGES)}")
    parser.add_argument("--python", default=sys.executable, help="default: this one")
    parser.add_argument("--lowest", action="store_true", help="install the lowest versions allowed")
    options = parser.parse_args()
    python = shutil.which(options.python) or parser.error(f"there is no program {options.python}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        pyproject = copy_checkout(Path(scratch)) / "pyproject.toml"
        if options.lowest:
            pyproject.write_text(pin_to_lowest(pyproject.read_text(encoding="utf-8")), encoding="utf-8")
        return subprocess.call([python, Path(scratch, "run.py"), "test", *options.stages])


if __name__ == "__main__":
    sys.exit(main())
