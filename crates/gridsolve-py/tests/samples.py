"""Puzzles for the tests, and a checker that shares nothing with the package."""

import math
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[3]
FIXTURES = ROOT / "fixtures"

EASY = "....9....5..6.839..1..72...4.6..32....8...4....29..7.5...43..2..817.6..4....1...."
SOLVED = "643591872527648391819372546476153289958267413132984765765439128381726954294815637"
SMALL = "1.....2..3.....4"
SMALL_SOLVED = "1243342143122134"
BLANK = "." * 81
CLASHING = "11" + "." * 79
IMPOSSIBLE = "12345678." + "." * 8 + "9" + "." * 63
# Its ones and twos can be swapped.
AMBIGUOUS = SOLVED.replace("1", ".").replace("2", ".")
KILLER = {"givens": "12...4...1.34.2.", "cages": [{"sum": 6, "cells": [3, 7]}]}


def cells(line):
    return [0 if symbol == "." else int(symbol) for symbol in line]


def rows(line):
    size = math.isqrt(len(line))
    return [cells(line[start : start + size]) for start in range(0, len(line), size)]


def line(board):
    return "".join(str(value or ".") for value in np.ravel(board))


def array(*lines, dtype=np.uint8):
    return np.array([cells(line) for line in lines], dtype)


def solves(solution, puzzle):
    """Whether a 9×9 keeps the givens and has each digit once in each row, column and box."""
    full, givens = np.reshape(solution, (9, 9)), np.reshape(puzzle, (9, 9))
    boxes = full.reshape(3, 3, 3, 3).swapaxes(1, 2).reshape(9, 9)
    units = np.sort(np.concatenate([full, full.T, boxes]))
    return (units == np.arange(1, 10)).all() and ((givens == 0) | (givens == full)).all()
