"""Times the package beside the command. `cargo xtask bench --part python` runs it.

Arguments: the command, a file with a puzzle a line, and the number of rounds.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import gridsolve

SINGLES = 2000
CTRL_C_AFTER = 0.3


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best(entrants: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    laps = [[seconds(work) for work in entrants.values()] for _ in range(rounds)]
    return dict(zip(entrants, np.min(laps, axis=0), strict=True))


def memory(field: str) -> int:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) * 1024 for line in lines if line.startswith(field))


def print_memory(puzzles: NDArray[np.uint8]) -> None:
    gridsolve.solve_many(puzzles[:10])
    # This makes Linux forget the peak so far.
    Path("/proc/self/clear_refs").write_text("5")
    before = memory("VmRSS")
    solutions = gridsolve.solve_many(puzzles).solutions
    peak, arrays = memory("VmHWM") - before + puzzles.nbytes, puzzles.nbytes + solutions.nbytes
    print(f"\nPeak memory of `solve_many`: {peak / arrays:.2f} times its puzzles and solutions.")


def wait_after_ctrl_c(work: Callable[[], object]) -> float:
    try:
        due = time.perf_counter() + CTRL_C_AFTER
        threading.Timer(CTRL_C_AFTER, os.kill, [os.getpid(), signal.SIGINT]).start()
        while True:
            work()
    except KeyboardInterrupt:
        # From when it was due, since the timer itself has to wait for the GIL.
        return time.perf_counter() - due


def main(command: str, path: str, rounds: int) -> None:
    lines = Path(path).read_text().split()
    symbols = np.frombuffer("".join(lines).replace(".", "0").encode(), np.uint8)
    puzzles = (symbols - ord("0")).reshape(-1, 81)
    if sys.platform == "linux":
        print_memory(puzzles)

    solve = [command, "solve", "--quiet", path]
    entrants: dict[str, Callable[[], object]] = {
        "the command": partial(subprocess.run, solve, stdout=subprocess.DEVNULL, check=False),
        "`uint8` array": partial(gridsolve.solve_many, puzzles),
        "`int64` array": partial(gridsolve.solve_many, puzzles.astype(np.int64)),
        "list of strings": partial(gridsolve.solve_many, lines),
    }
    times = best(entrants, rounds)
    print(f"\n| solving {len(lines)} puzzles | time | to the command's |\n|---|--:|--:|")
    for name, taken in times.items():
        print(f"| {name} | {taken * 1e3:.0f} ms | {taken / times['the command']:.2f} |")

    easy = gridsolve.generate_many(SINGLES, seed=1, difficulty="easy").puzzles
    texts = ["".join(map(str, row)) for row in easy]
    forms = {"string": texts, "lists": easy.reshape(-1, 9, 9).tolist(), "array": list(easy)}
    entrants = {name: partial(solve_each, boards) for name, boards in forms.items()}
    print("\n| one `solve` of an easy puzzle | time |\n|---|--:|")
    for name, taken in best(entrants, rounds).items():
        print(f"| {name} | {taken / SINGLES * 1e6:.1f} µs |")

    killer = str(gridsolve.generate(seed=1, variant="killer"))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    calls: dict[str, Callable[[], object]] = {
        "solve_many": partial(gridsolve.solve_many, puzzles),
        "solve_many of strings": partial(gridsolve.solve_many, lines),
        "solve_many of killers": partial(gridsolve.solve_many, [killer] * len(lines)),
        "count_many": partial(gridsolve.count_many, np.zeros_like(puzzles)),
        "grade_many": partial(gridsolve.grade_many, puzzles),
        "check_many": partial(gridsolve.check_many, puzzles, puzzles),
        "minlex_many": partial(gridsolve.minlex_many, puzzles),
        "augment_many": partial(gridsolve.augment_many, puzzles, n=5),
        "steps_many": partial(gridsolve.steps_many, puzzles),
        "generate_many": partial(gridsolve.generate_many, len(puzzles)),
    }
    print("\n| wait after Ctrl-C | longest |\n|---|--:|")
    for name, call in calls.items():
        print(f"| {name} | {max(wait_after_ctrl_c(call) for _ in range(rounds)) * 1e3:.0f} ms |")


def solve_each(puzzles: list[str]) -> None:
    for puzzle in puzzles:
        gridsolve.solve(puzzle)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
