"""Exact cover, Tudoku and the queen's trace."""

import itertools
import pickle
import random
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from samples import EASY, SMALL, SOLVED

import gridsolve
from gridsolve import exact_cover

OPTIONS = {
    "A": {1, 4, 7},
    "B": {1, 4},
    "C": {4, 5, 7},
    "D": {3, 5, 6},
    "E": {2, 3, 6, 7},
    "F": {2, 7},
}
MATRIX = [[int(item in option) for item in range(1, 8)] for option in OPTIONS.values()]


@pytest.mark.parametrize(
    ("options", "solution"),
    [
        (OPTIONS, ["B", "D", "F"]),
        (list(OPTIONS.values()), [1, 3, 5]),
        (MATRIX, [1, 3, 5]),
        (np.array(MATRIX, bool), [1, 3, 5]),
        ({1: [1], "1": ["1"], (0, 1): [None]}, [1, "1", (0, 1)]),
        ("a b c\na b\nb c\nc\n", ["a b", "c"]),
    ],
)
def test_a_cover_names_the_callers_own_options(options, solution):
    problem = pickle.loads(pickle.dumps(exact_cover(options)))
    assert gridsolve.solve(problem).solution == solution
    assert gridsolve.check(problem, solution[::-1]).verdict == "right"
    assert gridsolve.check(problem, solution[1:]).verdict == "partial"
    assert gridsolve.check(problem, [*solution, "Z"]).verdict == "wrong"
    assert problem._repr_svg_() is None


def test_an_item_in_no_option_cannot_be_covered():
    assert gridsolve.solve(exact_cover([[1, 0], [1, 0]])).status == "none"
    assert "b" in gridsolve.solve(exact_cover({"A": ["a"]}, primary=["a", "b"])).cause


def test_pandas_is_matched_by_label():
    matrix = pd.DataFrame({"early": [1, 1, 0], "late": [1, 0, 1]}, index=[2, 0, 1])
    costs, times = pd.Series({0: 50, 1: 50, 2: 1}), pd.Series({"late": 1})
    problem = exact_cover(matrix, costs=costs, multiplicities=times)
    assert gridsolve.cheapest(problem, 2) == [(1, [2]), (100, [0, 1])]


def test_a_multiplicity_may_have_no_most_or_no_option():
    options = {name: {"shift"} for name in "ABC"}
    assert gridsolve.count(exact_cover(options, multiplicities={"shift": (1, None)})) == 7
    assert gridsolve.count(exact_cover(options, multiplicities={"night": 1})) == 0


def test_eight_queens_have_92_places():
    squares = itertools.product(range(8), repeat=2)
    options = {(r, c): [("r", r), ("c", c), ("/", r + c), ("\\", r - c)] for r, c in squares}
    diagonals = {item for items in options.values() for item in items[2:]}
    assert gridsolve.count(exact_cover(options, secondary=diagonals)) == 92


def test_colours_must_agree():
    options = {"A": {"a": None, "x": 0}, "B": {"b": None, "x": 0}, "C": {"b": None, "x": 1}}
    assert list(gridsolve.solutions(exact_cover(options, secondary=["x"]))) == [["A", "B"]]


@pytest.mark.parametrize("seed", range(20))
def test_multiplicities_and_costs_agree_with_trying_every_set(seed):
    rng = random.Random(seed)
    options = [set(rng.sample(range(4), rng.randint(1, 3))) for _ in range(9)]
    costs = [rng.randrange(50) for _ in options]
    bounds = {item: (rng.randint(0, 2), rng.randint(2, 3)) for item in range(4)}
    expected = []
    for taken in itertools.product([False, True], repeat=len(options)):
        chosen = list(itertools.compress(range(len(options)), taken))
        times = Counter(item for option in chosen for item in options[option])
        if all(least <= times[item] <= most for item, (least, most) in bounds.items()):
            expected.append((sum(costs[option] for option in chosen), chosen))
    problem = exact_cover(options, primary=bounds, multiplicities=bounds, costs=costs)
    assert sorted(gridsolve.solutions(problem)) == sorted(chosen for _, chosen in expected)
    cheapest = gridsolve.cheapest(problem, 3)
    assert [cost for cost, _ in cheapest] == sorted(cost for cost, _ in expected)[:3]
    assert all(found in expected for found in cheapest)


@pytest.mark.parametrize(
    ("options", "keywords", "error", "cause"),
    [
        ([[1, 4], [2, 3]], {}, ValueError, "make it a set"),
        ([[1, 0], [1]], {}, ValueError, "make it a set"),
        ({"A": "ab"}, {}, TypeError, "option 'A'"),
        ({"A": [1, 1]}, {}, ValueError, "twice"),
        ({"A": [1], "B": []}, {}, ValueError, "option B"),
        (OPTIONS, {"primary": [1]}, ValueError, "no item"),
        (OPTIONS, {"multiplicities": {1: 2}, "secondary": [1]}, ValueError, "no primary item"),
        (OPTIONS, {"multiplicities": {1: (3, 2)}}, ValueError, "at least 3"),
        (OPTIONS, {"multiplicities": {1: 2**32 + 1}}, ValueError, "at most"),
        (OPTIONS, {"costs": dict.fromkeys(OPTIONS, -1)}, ValueError, "cost of 'A'"),
        (OPTIONS, {"costs": [0.5] * 6}, TypeError, "cost of 'A'"),
        (OPTIONS, {"costs": {"A": 1}}, ValueError, "'B' has no cost"),
        (OPTIONS, {"costs": set(range(6))}, TypeError, "order"),
        ([{1}, {1}], {"costs": pd.Series([5, 3, 1], [1, 0, 1])}, ValueError, "twice"),
        ([{1}, {1}], {"multiplicities": pd.Series([1, 2], [1, 1])}, ValueError, "twice"),
        (OPTIONS, {"costs": [1]}, ValueError, "1 costs for 6"),
        (7, {}, TypeError, "not int"),
    ],
)
def test_a_wrong_problem_is_refused(options, keywords, error, cause):
    with pytest.raises(error, match=cause):
        exact_cover(options, **keywords)


def test_tudoku_says_where_its_rule_stalls():
    finished = gridsolve.solve(gridsolve.tudoku(SOLVED.replace("1", ".")))
    assert (finished.solution, finished.stalled) == (SOLVED, None)
    stalled = gridsolve.solve(pickle.loads(pickle.dumps(gridsolve.tudoku(EASY))))
    assert (stalled.solution, stalled.stalled) == (SOLVED, EASY.count("."))
    with pytest.raises(ValueError, match="classic 9×9"):
        gridsolve.tudoku(SMALL)


def test_a_queen_is_traced():
    marks, walk = [[5, 0, 0], [0, 300, 1000]], [[1, 0, 0], [0, 2, 3]]
    board = gridsolve.queen(marks, 2)
    assert gridsolve.solve(pickle.loads(pickle.dumps(board))).solution == walk
    assert gridsolve.solve(str(board)).solution == "1 0 0\n0 2 3"
    assert [step.cells for step in gridsolve.steps(board)] == [[(0, 0), (1, 1)], [(1, 1), (1, 2)]]
    assert gridsolve.check(board, walk)
    assert not gridsolve.check(board, walk[::-1])
    wrong = gridsolve.solve(gridsolve.queen([[5, 0, 0], [0, 0, 7]], 1))
    assert wrong.status == "none"
    assert "r2c3" in wrong.cause


def test_a_long_walk_does_not_wrap_in_a_small_type():
    with pytest.raises(ValueError, match="mark"):
        gridsolve.queen(np.array([[-1, 1]], np.int8), 1)
    marks = np.arange(1, 256, dtype=np.uint8).reshape(1, 255)
    assert np.array_equal(gridsolve.solve(gridsolve.queen(marks, 254)).solution, marks)
