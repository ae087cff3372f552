"""How fast the lab plays four-seat games: compiled and not, with a student's bot, on workers, at scale.

One-core figures are in CPU time, and a goal's is the best of a few alternating runs. Workers are timed by
the wall clock, so that row needs two idle cores.
"""

import json
import os
import random
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from typing import NamedTuple

import monopoly_widget as mw
from monopoly_widget._fastpath import SWITCH, why_not_compiled
from monopoly_widget.bots import BuyAll, Trader
from monopoly_widget.bots.built_in import BUILT_IN
from monopoly_widget.engine.presets import PRESETS
from monopoly_widget.lab import Run

SECONDS = 1
REPEATS = 3


class Rate(NamedTuple):
    games: float
    turns: float


class ThriftyTrader(Trader):
    def buy(self, view, deed):
        return view.me.cash - deed.price >= 50


class Careful(mw.Bot):
    def buy(self, view, deed):
        return view.me.cash - deed.price >= 200


def rate_of(players: list[mw.Bot], rules: str = "online") -> Rate:
    Run(players, games=1, rules=rules, round_limit=20).advance(60)
    run = Run(players, 10**8, rules=rules)
    began = time.process_time()
    while time.process_time() - began < SECONDS:
        played = run.played
        # Stopping just after a game leaves little play uncounted.
        while run.played == played:
            run.advance(0)
    seconds = time.process_time() - began
    return Rate(run.played / seconds, int(run.values("turns").sum()) / seconds)


def bare_turns_a_second(turns: int = 200_000) -> float:
    """The yardstick: plain Python that only rolls two dice and moves."""
    square = 0
    began = time.process_time()
    for _ in range(turns):
        square = (square + random.randint(1, 6) + random.randint(1, 6)) % 40
    return turns / (time.process_time() - began)


def best(*measures: Callable[[], float]) -> list[float]:
    rounds = [[measure() for measure in measures] for _ in range(REPEATS)]
    return [max(column) for column in zip(*rounds, strict=True)]


def every_table() -> dict[str, Rate]:
    return {
        f"{name} | {preset}": rate_of([kind()] * 4, preset)
        for name, kind in BUILT_IN.items()
        for preset in PRESETS
    }


def compiled_against_interpreted() -> float:
    environment = {**os.environ, SWITCH: "never"}
    child = subprocess.run(
        [sys.executable, __file__, "--rates"], env=environment, stdout=subprocess.PIPE, check=True
    )
    slow = {table: Rate(*rate) for table, rate in json.loads(child.stdout).items()}
    print("| 4 bots | rules | games/s | turns/s | uncompiled games/s | uncompiled turns/s | turns ratio |")
    print("|---|---|--:|--:|--:|--:|--:|")
    ratios = []
    for table, fast in every_table().items():
        ratios.append(fast.turns / slow[table].turns)
        figures = " | ".join(f"{figure:,.0f}" for figure in (*fast, *slow[table]))
        print(f"| {table} | {figures} | {ratios[-1]:.1f}× |")
    return min(ratios)


def seconds_for(games: int, clock: Callable[[], float], workers: int = 1) -> float:
    began = clock()
    mw.simulate(games=games, workers=workers, progress=False)
    return clock() - began


def peak_bytes(games: int) -> int:
    tracemalloc.start()
    mw.simulate(games=games, round_limit=5, progress=False)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    if reason := why_not_compiled():
        sys.exit(f"This benchmark needs the compiled core, but {reason}.")
    rows = [
        (
            "compiled against uncompiled, the lowest above",
            f"{compiled_against_interpreted():.1f}×",
            "20× or more",
        )
    ]

    for bot, student in ((BuyAll(), Careful()), (Trader(), ThriftyTrader())):
        bare, alone, hooked = best(
            bare_turns_a_second,
            lambda bot=bot: rate_of([bot] * 4).turns,
            lambda bot=bot, student=student: rate_of([student, *[bot] * 3]).turns,
        )
        work = f"{bot.name}, online, against a bare dice loop of {bare:,.0f} turns/s"
        rows.append((work, f"{alone / bare:.2f}×", "2× or more"))
        rows.append(
            (f"the same, one seat overriding `buy` ({student.name})", f"{hooked / alone:.0%}", "75% or more")
        )

    games = int(rate_of([Trader()] * 4).games)
    one, two = best(*(lambda n=n: 1 / seconds_for(6 * games, time.perf_counter, n) for n in (1, 2)))
    rows.append((f"2 workers against 1, {6 * games:,} games", f"{two / one:.2f}×", "1.7× or more"))
    few = games // 5
    short, long = best(*(lambda n=n: 1 / seconds_for(n, time.process_time) for n in (few, 10 * few)))
    rows.append((f"time for {10 * few:,} games against {few:,}", f"{short / long:.1f}×", "11× or less"))
    each = (peak_bytes(20_000) - peak_bytes(2_000)) / 18_000
    rows.append(("peak memory for each further game", f"{each:.0f} bytes", "its row"))

    print("\n| work | measured | goal |\n|---|--:|--:|")
    for row in rows:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    if "--rates" in sys.argv:
        print(json.dumps(every_table()))
    else:
        main()
