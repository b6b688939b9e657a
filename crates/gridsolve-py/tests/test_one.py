"""The calls for one Sudoku."""

import copy
import itertools
import json
import pickle
import subprocess
import sys
from dataclasses import asdict
from xml.etree import ElementTree

import numpy as np
import pytest
from samples import (
    AMBIGUOUS,
    BLANK,
    CLASHING,
    EASY,
    IMPOSSIBLE,
    KILLER,
    SMALL,
    SMALL_SOLVED,
    SOLVED,
    cells,
    line,
    rows,
    solves,
)

import gridsolve


def strings(text):
    return [text[start : start + 9] for start in range(0, 81, 9)]


FORMS = {
    "line": lambda text: text,
    "zeros": lambda text: text.replace(".", "0"),
    "grid": lambda text: "\n".join(strings(text)),
    "spaced": lambda text: "\n".join(" ".join(row) for row in strings(text)),
    "cells": cells,
    "rows": rows,
    "tuples": lambda text: tuple(map(tuple, rows(text))),
    "nones": lambda text: [[value or None for value in row] for row in rows(text)],
    "interview": lambda text: [list(row) for row in strings(text)],
    "row strings": strings,
    "symbols": list,
    "literal": lambda text: str(rows(text)),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_solution_has_the_form_of_its_puzzle(form):
    puzzle = form(EASY)
    before = copy.deepcopy(puzzle)
    answer = gridsolve.solve(puzzle)
    assert (answer.status, answer.solution) == ("unique", form(SOLVED))
    assert puzzle == before
    assert list(gridsolve.solutions(puzzle)) == [form(SOLVED)]
    assert gridsolve.check(puzzle, form(SOLVED))
    assert gridsolve.solve(pickle.loads(pickle.dumps(gridsolve.Puzzle(puzzle)))) == answer


@pytest.mark.parametrize("dtype", ["u1", "i1", ">i2", "u4", "i8"])
@pytest.mark.parametrize("shape", [(81,), (9, 9)])
def test_an_array_keeps_its_shape_and_type(shape, dtype):
    solution = gridsolve.solve(np.array(cells(EASY), dtype).reshape(shape)).solution
    assert (line(solution), solution.shape, solution.dtype) == (SOLVED, shape, np.dtype(dtype))


def test_masked_cells_are_blank():
    masked = np.ma.array(np.full(81, 7), mask=np.array(cells(EASY)) == 0)
    masked[~masked.mask] = [value for value in cells(EASY) if value]
    assert line(gridsolve.solve(masked).solution) == SOLVED


def test_a_large_board_is_answered_in_its_own_symbols():
    values = [[(4 * row + row // 4 + column) % 16 for column in range(16)] for row in range(16)]
    for symbols in ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP", [str(n) for n in range(1, 17)]]:
        full = [[symbols[value] for value in row] for row in values]
        assert gridsolve.solve([["."] * 16, *full[1:]]).solution == full


def test_a_dict_and_a_link_keep_their_rules():
    answer = gridsolve.solve(KILLER)
    assert gridsolve.check(KILLER, answer.solution)
    for layout in ["link", "fpuzzles"]:
        command = [sys.executable, "-m", "gridsolve", "convert", "-q", "--to", layout]
        text = subprocess.check_output(command, input=json.dumps(KILLER), text=True)
        puzzle = text if layout == "link" else json.loads(text)
        assert gridsolve.Puzzle(puzzle) == gridsolve.Puzzle(KILLER)
        solution = line(answer.solution) if layout == "link" else answer.solution
        assert gridsolve.solve(puzzle).solution == solution
    assert not gridsolve.solve({**KILLER, "cages": [{"sum": 3, "cells": [3, 7]}]})


@pytest.mark.parametrize(
    ("puzzle", "status"), [(BLANK, "multiple"), (CLASHING, "invalid"), (IMPOSSIBLE, "none")]
)
def test_a_puzzle_without_one_solution_says_so(puzzle, status):
    answer = gridsolve.solve(puzzle)
    assert (answer.status, answer.solution, bool(answer)) == (status, None, False)
    assert ("r1c2" in (answer.cause or "")) == (status == "invalid")
    assert gridsolve.hint(puzzle).status == status
    for call in [gridsolve.grade, gridsolve.steps]:
        with pytest.raises(gridsolve.NotUniqueError):
            call(puzzle)


def test_first_takes_any_solution():
    answer = gridsolve.solve(cells(BLANK), first=True)
    assert answer.status == "solved"
    assert solves(answer.solution, cells(BLANK))


def test_counts_lists_and_candidates_agree():
    found = list(gridsolve.solutions(rows(AMBIGUOUS)))
    assert len({line(board) for board in found}) == gridsolve.count(AMBIGUOUS) > 1
    assert all(solves(board, cells(AMBIGUOUS)) for board in found)
    taken = [[{board[r][c] for board in found} for c in range(9)] for r in range(9)]
    assert gridsolve.candidates(AMBIGUOUS) == taken
    assert gridsolve.candidates(IMPOSSIBLE) == [[set()] * 9] * 9
    assert gridsolve.count("." * 16) == 288
    assert gridsolve.count(BLANK, limit=1000) == 1000
    assert len(set(itertools.islice(gridsolve.solutions(BLANK), 50))) == 50


@pytest.mark.parametrize(("puzzle", "solved"), [(EASY, SOLVED), (SMALL, SMALL_SOLVED)])
def test_steps_lead_to_the_solution(puzzle, solved):
    board, steps = rows(puzzle), gridsolve.steps(puzzle)
    for step in steps:
        assert all(rows(solved)[r][c] != digit for r, c, digit in step.eliminations)
        for row, column, digit in step.placements:
            assert f"r{row + 1}c{column + 1}" in str(step)
            board[row][column] = digit
    assert line(board) == solved
    hint = gridsolve.hint(puzzle)
    assert hint.steps == steps[: len(hint.steps)]
    assert hint.steps[-1].placements


def test_a_grade_is_the_hardest_step():
    grade, steps = gridsolve.grade(EASY), gridsolve.steps(EASY)
    assert grade.rating == max(step.rating for step in steps)
    assert (grade.diamond, grade.is_lower_bound) == (steps[0].rating, False)
    bound = gridsolve.grade(EASY, max_rating=1)
    assert (bound.is_lower_bound, bound.difficulty) == (True, None)
    assert gridsolve.grade_many([EASY], max_rating=1).tolist() == [np.inf]


def test_hints_come_in_stages_and_name_a_wrong_digit():
    gentle = gridsolve.hint(EASY, level="where")
    assert str(gentle).startswith("Look at")
    assert gentle.steps == []
    assert gridsolve.hint(EASY, SOLVED[:80] + ".").steps[-1].placements == [(8, 8, 7)]
    mistaken = gridsolve.hint(EASY, "2" + EASY[1:])
    assert mistaken.status == "mistake"
    assert "r1c1" in mistaken.text
    marks = "".join("123456789" if d == "." else f"{d:.>{int(d)}}".ljust(9, ".") for d in EASY)
    assert gridsolve.hint(EASY, marks).status == "unique"
    assert gridsolve.hint(EASY, marks.replace("6", ".", 1)).status == "mistake"


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (np.array(rows(SOLVED)), "right"),
        (SOLVED[:40] + EASY[40:], "partial"),
        ("4" + SOLVED[1:], "wrong"),
        ("none", "wrong"),
        (SOLVED[1:], "malformed"),
        ([256 + 6, *cells(SOLVED)[1:]], "malformed"),
        ([64, *cells(SOLVED)[2:]], "malformed"),
        (np.reshape(cells(SOLVED), (3, 27)), "malformed"),
        ([*rows(SOLVED)[:8], [2, 9]], "malformed"),
        (FORMS["nones"](EASY), "partial"),
        ([[cell.strip(".") for cell in row] for row in strings(EASY)], "partial"),
        (None, "missing"),
    ],
)
def test_an_answer_gets_its_verdict(answer, verdict):
    check = gridsolve.check(EASY, answer)
    assert (check.verdict, bool(check)) == (verdict, verdict == "right")
    assert check.blanks == EASY.count(".")
    assert gridsolve.check_many([EASY], [answer]).verdict.tolist() == [verdict]


@pytest.mark.parametrize(
    ("puzzle", "error", "cause"),
    [
        (EASY[1:], ValueError, "expected 81 cells, found 80"),
        (f"{EASY}\n{EASY}", ValueError, "line 2: a second puzzle"),
        ("", ValueError, "no puzzle"),
        ([], ValueError, r"not \(0,\)"),
        ([265, *cells(EASY)[1:]], ValueError, "r1c1 holds 265"),
        ([*cells(EASY)[:80], 2**70], ValueError, "r9c9 holds"),
        (np.full(81, -1), ValueError, "r1c1 holds -1"),
        ([10, *cells(EASY)[1:]], ValueError, "r1c1 holds 10"),
        (rows(EASY)[:8], ValueError, r"not \(8, 9\)"),
        ([[0] * 8] * 2, ValueError, r"not \(2, 8\)"),
        ([[0] * 4, [0] * 3, [0] * 5, [0] * 4], ValueError, "row 2 has 3 cells"),
        ([[False] * 4] * 4, TypeError, "not bool"),
        (np.zeros((1, 9, 9), int), ValueError, "_many"),
        (np.zeros((), int), ValueError, r"not \(\)"),
        (np.zeros((2, 81), int), ValueError, "_many"),
        (np.zeros((3, 27), int), ValueError, "shape"),
        (np.zeros(81), TypeError, "astype"),
        ([True] * 81, TypeError, "not bool"),
        ({**KILLER, "sandwich": True}, ValueError, "sandwich"),
        ({"grid": object()}, TypeError, "object"),
        ([gridsolve.Puzzle(EASY)] * 81, TypeError, "_many"),
        (None, TypeError, "NoneType"),
        (5, TypeError, "int"),
    ],
)
def test_what_is_no_puzzle_is_refused(puzzle, error, cause):
    with pytest.raises(error, match=cause):
        gridsolve.solve(puzzle)


@pytest.mark.parametrize(
    ("call", "keywords", "error"),
    [
        (gridsolve.count, {"limit": 0}, ValueError),
        (gridsolve.count, {"limit": 2**64}, ValueError),
        (gridsolve.count, {"limit": 1.5}, TypeError),
        (gridsolve.count, {"threads": -1}, ValueError),
        (gridsolve.solve, {"timeout": float("nan")}, ValueError),
        (gridsolve.grade, {"max_rating": 265}, ValueError),
        (gridsolve.hint, {"level": "all"}, ValueError),
        (gridsolve.hint, {"progress": SMALL}, ValueError),
        (gridsolve.cheapest, {}, ValueError),
    ],
)
def test_a_wrong_argument_is_refused(call, keywords, error):
    with pytest.raises(error):
        call(EASY, **keywords)


def test_giving_up_is_no_answer():
    with pytest.raises(TimeoutError):
        gridsolve.count(BLANK, timeout=0.01)


def test_a_board_has_a_picture():
    def digits(svg):
        return sorted(text.text for text in ElementTree.fromstring(svg).findall(".//{*}text"))

    assert digits(gridsolve.Puzzle(EASY)._repr_svg_()) == sorted(EASY.replace(".", ""))
    assert digits(gridsolve.solve(EASY)._repr_svg_()) == sorted(SOLVED)
    assert gridsolve.solve(BLANK)._repr_svg_() is None


def test_results_are_plain_data():
    answer = gridsolve.solve(EASY)
    assert json.loads(json.dumps(asdict(answer)))["solution"] == SOLVED
    for result in [answer, gridsolve.hint(EASY), gridsolve.grade(EASY), gridsolve.Puzzle(KILLER)]:
        assert pickle.loads(pickle.dumps(result)) == result
