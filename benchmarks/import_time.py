"""How long `import monopoly_widget` takes in a new process, against `import anywidget`."""

import statistics
import subprocess
import sys

RUNS = 9
STATEMENTS = [
    "import anywidget",
    "import monopoly_widget",
    "import monopoly_widget; monopoly_widget.play()",
]


def seconds(statement: str) -> float:
    script = f"import time; start = time.perf_counter(); {statement}; print(time.perf_counter() - start)"
    return float(subprocess.check_output([sys.executable, "-c", script]).split()[-1])


def main() -> None:
    # The statements take turns, so that a busy moment slows them alike. The first round warms the caches.
    rounds = [[seconds(statement) for statement in STATEMENTS] for _ in range(RUNS + 1)][1:]
    medians = [statistics.median(column) for column in zip(*rounds, strict=True)]
    print(f"| statement | median of {RUNS}, ms | against anywidget |\n|---|--:|--:|")
    for statement, median in zip(STATEMENTS, medians, strict=True):
        print(f"| `{statement}` | {median * 1000:.0f} | {median / medians[0]:.2f}× |")


if __name__ == "__main__":
    main()
