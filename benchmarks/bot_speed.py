"""This checkout's speed against the last release's, and a core compiled by Zig against this one.

    python benchmarks/bot_speed.py [--release PATH] [--zig]

PATH is a checkout of that release, with its core compiled by its own tools/compile_core.py. --zig needs the
`ziglang` package. The same bot has all four seats. The two sides take turns at short slices of CPU time, so
that a busy machine slows both alike, and each figure is the median slice's.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from student_bots import STUDENTS

import monopoly_widget as mw
from monopoly_widget._fastpath import why_not_compiled

HERE = Path(mw.__file__).parent.parent
SLICES = 30
SECONDS = 0.15
BUILT_IN = {kind.__name__: kind for kind in (mw.bots.BuyAll, mw.bots.Trader, mw.bots.Expert)}
BOTS = BUILT_IN | {kind.__name__: kind for kind in STUDENTS}


def play_slices(name: str) -> None:
    """Runs in either checkout. For each line read, it prints turns a second, and turns a game so far."""
    assert not why_not_compiled(), why_not_compiled()
    run = mw.lab.Run([BOTS[name]()] * 4, 10**6, round_limit=1000 if name in BUILT_IN else 100)
    for _ in sys.stdin:
        before, began = run.played, time.process_time()
        run.advance(SECONDS)
        # Stopping just after a game leaves little play uncounted.
        played = run.played
        while run.played == played:
            run.advance(0)
        seconds, turns = time.process_time() - began, run.values("turns")
        print(turns[before:].sum() / seconds, turns.mean(), flush=True)


def next_slice(child: subprocess.Popen) -> list[float]:
    print(file=child.stdin, flush=True)
    return [float(word) for word in child.stdout.readline().split()]


def compare(title: str, names: list[str], base: Path, other: Path) -> None:
    print(f"\n| {title} | base, turns/s | turns/s | ratio | ratio of games/s |\n|---|--:|--:|--:|--:|")
    for name in names:
        with ExitStack() as stack:
            children = [
                stack.enter_context(
                    subprocess.Popen(
                        [sys.executable, __file__, "--play", name],
                        env={**os.environ, "PYTHONPATH": str(checkout)},
                        stdin=subprocess.PIPE,
                        stdout=subprocess.PIPE,
                        text=True,
                    )
                )
                for checkout in (base, other)
            ]
            slices = [[*next_slice(children[0]), *next_slice(children[1])] for _ in range(SLICES)]
        then, then_length, now, length = zip(*slices, strict=True)
        ratio = median(new / old for old, new in zip(then, now, strict=True))
        games = ratio * then_length[-1] / length[-1]
        print(
            f"| {name} | {median(then):,.0f} | {median(now):,.0f} | {ratio:.2f}× | {games:.2f}× |", flush=True
        )


def compile_with_zig(folder: Path) -> None:
    for part in ("monopoly_widget", "tools"):
        shutil.copytree(HERE / part, folder / part, ignore=shutil.ignore_patterns("_compiled"))
    no_compiler = {**os.environ, "CC": str(folder / "missing")}
    subprocess.run([sys.executable, folder / "tools" / "compile_core.py"], env=no_compiler, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--release", type=Path)
    parser.add_argument("--zig", action="store_true")
    parser.add_argument("--play", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if not (given.release or given.zig or given.play):
        parser.error("give --release PATH, --zig or both")
    # Cores can differ in speed by a fifth, so both sides get the same one. Only Linux can ask for that.
    if given.play and sys.platform == "linux":
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    if given.play:
        play_slices(given.play)
    if given.release:
        compare("against the last release", list(BOTS), given.release.resolve(), HERE)
    if given.zig:
        with tempfile.TemporaryDirectory() as folder:
            compile_with_zig(Path(folder))
            compare("Zig against the usual compiler", list(BUILT_IN), HERE, Path(folder))


if __name__ == "__main__":
    main()
