"""How long exact odds take with nothing cached, against the 50 ms in which a slider feels live."""

import statistics
import time
from collections.abc import Callable

import monopoly_widget as mw
from monopoly_widget.odds import chain, jail_values, rents

RUNS = 15
LIVE_MS = 50
LEVELS = {16: 4, 18: 4, 19: 5, 31: 5, 32: 5, 34: 5, 37: 0, 39: 0, 5: 0, 15: 0, 12: 0, 1: 2, 3: 2}


def milliseconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        chain._shared_chain.cache_clear()
        rents._visits_per_roll.cache_clear()
        jail_values._count.cache_clear()
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def main() -> None:
    deeds = {str(square): {"owner": 0, "level": level} for square, level in LEVELS.items()}
    game = mw.Game.from_position({"players": [{"name": name} for name in "ABCD"], "deeds": deeds})
    rules = mw.Rules.preset("family", jail_doubles_roll_again=True)
    jobs: dict[str, Callable[[], object]] = {
        "`landing`, leaving jail": lambda: mw.odds.landing(rules),
        "`landing`, staying, per turn": lambda: mw.odds.landing(rules, "stay", "turn"),
        "`expected_rent`": lambda: mw.odds.expected_rent(rules),
        "`next_rent`, 4 seats": lambda: mw.odds.next_rent(game),
        "`jail_choices`, 10 rounds": lambda: mw.odds.jail_choices(game),
        "`raise_cash`, $1,500 from 13 deeds": lambda: mw.odds.raise_cash(game, 1500),
    }
    print(f"| odds for new rules | median of {RUNS}, ms | against {LIVE_MS} ms |\n|---|--:|--:|")
    for name, job in jobs.items():
        taken = milliseconds(job)
        print(f"| {name} | {taken:.1f} | {taken / LIVE_MS:.2f}× |")


if __name__ == "__main__":
    main()
