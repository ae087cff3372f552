"""Real nbgrader, set up as docs/teaching.md says."""

import csv
import os
import re
import shutil
import subprocess
import sys

import nbformat
from lesson_files import LESSONS, grading
from prerequisites import ROOT

ANSWERS = {"one_roll": "10 / 36", "casino_four": "0.333", "endless": "21 / 64"}


def test_generate_then_autograde(tmp_path):
    guide = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    settings = "\n".join(re.findall(r"^c\.\w+\.\w+ = .*", guide, re.MULTILINE))
    (tmp_path / "nbgrader_config.py").write_text(settings, encoding="utf-8")
    homes = {f"JUPYTER_{kind}_DIR": str(tmp_path / "home") for kind in ("CONFIG", "DATA", "RUNTIME")}

    def nbgrader(*arguments):
        command = [sys.executable, "-m", "nbgrader", *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | homes, capture_output=True)
        assert done.returncode == 0, done.stderr.decode(errors="replace")

    for folder in ("source/craps", "submitted/ada/craps"):
        (tmp_path / folder).mkdir(parents=True)
    shutil.copy(LESSONS[4], tmp_path / "source/craps")
    nbgrader("generate_assignment", "craps")

    notebook = nbformat.read(tmp_path / "release/craps" / LESSONS[4].name, as_version=4)
    assert not re.search("SOLUTION|reveal=True|NotImplemented", "".join(c.source for c in notebook.cells))
    for cell in notebook.cells:
        if answer := ANSWERS.get(grading(cell).get("grade_id")):
            cell.source = cell.source.replace("...", answer)
    nbformat.write(notebook, tmp_path / "submitted/ada/craps" / LESSONS[4].name)
    nbgrader("autograde", "craps")
    nbgrader("export")

    with (tmp_path / "grades.csv").open(encoding="utf-8") as grades:
        [ada] = csv.DictReader(grades)
    # Two right, one wrong, one left out, and 2 points for the open question that is not yet marked.
    assert (float(ada["score"]), float(ada["max_score"])) == (2, 6)
