"""The lesson notebooks, as the tests read them."""

import json

from prerequisites import ROOT

NOTEBOOKS = ROOT / "notebooks"
LESSONS = {int(path.name.split("-")[1]): path for path in sorted(NOTEBOOKS.glob("lesson-*.ipynb"))}


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def source(cell):
    return "".join(cell["source"])


def grading(cell):
    return cell["metadata"].get("nbgrader", {})


def stored_text(cell):
    return "\n".join("".join(out.get("data", {}).get("text/plain", "")) for out in cell.get("outputs", []))
