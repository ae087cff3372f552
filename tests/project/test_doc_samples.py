"""Every code sample in the README and docs/ runs, and every link between them leads somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from prerequisites import ROOT

from monopoly_widget.game.log import EVENT_TYPES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The API reference's samples are the docstrings' own, which run as doctests.
WRITTEN_PAGES = [page for page in PAGES if page.name != "api.md"]


def run_samples(page, folder):
    script = "import sys, pathlib, page_runner; page_runner.run_page(pathlib.Path(sys.argv[1]))"
    path = os.pathsep.join(filter(None, [str(Path(__file__).parent), os.environ.get("PYTHONPATH")]))
    return subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script, page],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": path, "MPLBACKEND": "agg"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


@pytest.mark.parametrize("page", WRITTEN_PAGES, ids=lambda page: page.name)
def test_samples_run(page, tmp_path):
    run = run_samples(page, tmp_path)
    assert run.returncode == 0, run.stdout


@pytest.mark.parametrize(
    ("sample", "complaint"),
    [
        ("```python\nx / 0\n```", 'page.md", line 6'),
        ("  ```python\n  x / 0\n  ```", "ZeroDivisionError"),
        ("```pycon\n>>> x\n2\n```", "Got:\n    1"),
        ("```toml\nx = \n```", "TOMLDecodeError"),
        ("```json\n{x}\n```", "JSONDecodeError"),
    ],
)
def test_a_broken_sample_is_caught(sample, complaint, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"```python\nx = 1\n```\nThen:\n{sample}\n", encoding="utf-8")
    run = run_samples(page, tmp_path)
    assert run.returncode == 1
    assert complaint in run.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!\w+:)([^)#\s]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_event_is_documented():
    rows = re.findall(
        r"^\| (`.*?) \|", (ROOT / "docs" / "events.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    assert sorted(re.findall(r"\w+", " ".join(rows))) == sorted(EVENT_TYPES)
