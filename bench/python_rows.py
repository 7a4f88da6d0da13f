"""python_rows.py BASELINES: `margins` on a million games, beside the textbook's table in NumPy."""

import os
import runpy
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy

import tuppence

GAMES = 1_000_000


def race(label: str, rounds: int, runners: dict[str, Callable[[], Any]]) -> None:
    """Prints each runner's best time, and how many times faster that is than the first's."""
    best = dict.fromkeys(runners, float("inf"))
    for _ in range(rounds):
        answers = []
        for name, run in runners.items():
            start = time.perf_counter()
            answers.append(run())
            best[name] = min(best[name], time.perf_counter() - start)
        assert all(numpy.array_equal(answer, answers[0]) for answer in answers)
    for name, seconds in best.items():
        speed = next(iter(best.values())) / seconds
        print(f"{f'{label}, {name}':60} {seconds:9.4f} s {speed:7.1f} times", flush=True)


def margins(threads: int, games: Any, loop: bool = False) -> Any:
    os.environ["TUPPENCE_THREADS"] = str(threads)
    return tuppence.margins(games, loop)


def on_threads(games: Any, loop: bool = False) -> dict[str, Callable[[], Any]]:
    return {f"{count} thread(s)": partial(margins, count, games, loop) for count in (1, 2)}


baseline = Path(sys.argv[1], "rows_numpy.py")
table = runpy.run_path(str(baseline))["margins"] if baseline.exists() else None
generator = numpy.random.default_rng(1)
for length, rounds in (10, 9), (100, 2):
    for largest in 100, 10**9:
        games = generator.integers(1, largest, (GAMES, length), endpoint=True)
        label = f"10^6 games of {length} coins up to {largest:,}"
        yardstick = {"the baseline": partial(table, games)} if table else {}
        race(label, rounds, {**yardstick, **on_threads(games)})

race("10^6 loops of 10 coins", 5, on_threads(games[:, :10].copy(), loop=True))
row = games[:, 0].copy()
forms = {"as text": " ".join(map(str, row)), "as an array": row}
race("solve_row, 10^6 coins", 5, {k: partial(tuppence.solve_row, v) for k, v in forms.items()})
