"""The package within a process: signals, threads, forks, and the command."""

import signal
import subprocess
import sys
import sysconfig
import threading
from pathlib import Path

import pytest
from samples import BLANK, EASY, SOLVED

import gridsolve

COMMAND = Path(sysconfig.get_path("scripts")) / "gridsolve"
# Only a search that ignores the signal lasts this long. The benchmark times the others.
PATIENCE = 120

INTERRUPT = """
import os, signal, sys, threading, gridsolve
signal.signal(signal.SIGINT, signal.default_int_handler)
blank = "." * 81
# An odd number of items cannot be covered in pairs, but the search cannot see that.
pairs = gridsolve.exact_cover([{{a, b}} for a in range(61) for b in range(a)])
gridsolve.solve_many([])
try:
    # That this thread gets to run shows that the search does not hold the GIL.
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    {call}
except KeyboardInterrupt:
    print(gridsolve.count("." * 16))
"""


def python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True, timeout=PATIENCE)


@pytest.mark.parametrize(
    "call",
    [
        "gridsolve.count(blank)",
        "gridsolve.count(pairs)",
        "gridsolve.solve(pairs)",
        "next(gridsolve.solutions(pairs))",
        "gridsolve.cheapest(pairs)",
        "gridsolve.count_many([blank] * 100)",
        "gridsolve.count_many([pairs] * 100)",
        "gridsolve.generate_many(10**6, difficulty='diabolical')",
    ],
)
def test_ctrl_c_stops_an_endless_search(call):
    assert python(INTERRUPT.format(call=call)) == "288\n"


def test_an_interrupted_list_does_not_seem_complete():
    code = INTERRUPT.format(call="found = gridsolve.solutions(pairs); next(found)")
    code += "try: list(found)\nexcept RuntimeError as error: print(error)"
    assert "interrupted" in python(code)


def test_threads_may_call_at_once():
    found = []

    def solve():
        found.append(
            {*gridsolve.solve_many([EASY] * 2000).solutions, gridsolve.solve(EASY).solution}
        )

    threads = [threading.Thread(target=solve) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [{SOLVED}] * 4


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
def test_a_forked_process_has_threads_too():
    code = f"""
import multiprocessing, gridsolve
puzzles = [{EASY!r}] * 100
gridsolve.solve_many(puzzles)
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply(gridsolve.solve_many, [puzzles]).solutions[-1])
"""
    assert python(code) == f"{SOLVED}\n"


def test_one_puzzle_needs_no_numpy():
    assert python(
        f"import sys, gridsolve as g; g.solve({EASY!r}); print('numpy' in sys.modules)"
    ) == ("False\n")


@pytest.mark.parametrize(
    ("puzzle", "output", "status"),
    [(EASY, SOLVED, 0), (BLANK, "multiple", 1), (EASY[1:], "unreadable", 2)],
)
def test_the_command_is_installed(puzzle, output, status):
    run = subprocess.run(
        [COMMAND, "solve"], input=puzzle, capture_output=True, text=True, check=False
    )
    assert (run.stdout, run.returncode) == (f"{output}\n", status)


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
def test_the_command_dies_of_ctrl_c():
    with subprocess.Popen(
        [COMMAND, "solve"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        run.stdin.write(f"{EASY}\n".encode())
        run.stdin.flush()
        assert run.stdout.readline().decode() == f"{SOLVED}\n"
        run.send_signal(signal.SIGINT)
        assert run.wait(PATIENCE) == -signal.SIGINT


def test_the_command_makes_the_same_puzzles():
    def run(*arguments):
        return subprocess.check_output([COMMAND, "-q", *arguments], text=True).split()

    assert run("generate", "--seed=3") == [str(gridsolve.generate(seed=3))]
    forms = gridsolve.augment_many([EASY], n=3, seed=9).puzzles
    assert run("augment", "-n3", "--seed=9", EASY) == forms.tolist()
