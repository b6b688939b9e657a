"""The calls for many puzzles.

Each takes an array of integers of shape (N, 81) or (N, 9, 9), or the like for other sizes; a list
of whatever `Puzzle` takes; or a pandas, Polars or Arrow column. A bad row keeps its place. Each
releases the GIL, uses every core unless `threads` says fewer, and stops on Ctrl-C. A `timeout` is
in seconds for each puzzle.
"""

from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import integer, limit_of, rating_of, seed_of, workers
from ._columns import Many, Rows, rows_of
from ._generate import request
from ._many_results import Answers, Augmented, Checks, Counts, Generated, Traces
from ._puzzle import PuzzleLike, from_native
from ._results import Difficulty

WORDS = np.array(_native.words())


def solve_many(
    puzzles: Many, *, first: bool = False, timeout: float | None = None, threads: int | None = None
) -> Answers:
    """Solves each puzzle of an array, a list or a column, and proves its solution the only one.

    >>> result = solve_many(["1.....2..3.....4", "11..............", "12"])
    >>> result.solutions.tolist(), result.status.tolist()
    (['1243342143122134', '', ''], ['unique', 'invalid', 'unreadable'])

    Args:
        first: Stop at each first solution, though there may be others. Its status is `solved`.
    """
    team, rows = workers(threads, timeout), rows_of(puzzles).only_sudoku("solve_many")
    solutions = rows.blank_boards(len(rows))
    status = _native.solve_many(team, rows.native, first, solutions)
    return Answers(rows.shaped(solutions), WORDS.take(status))


def count_many(
    puzzles: Many,
    *,
    limit: SupportsIndex | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Counts:
    """Counts each puzzle's solutions, up to `limit`. With none, a sparse puzzle never ends."""
    team, most = workers(threads, timeout), limit_of(limit)
    status, counts = _native.count_many(team, rows_of(puzzles).native, most)
    return Counts(counts, WORDS.take(status))


def grade_many(
    puzzles: Many, *, max_rating: float | None = None, threads: int | None = None
) -> NDArray[np.float64]:
    """Each rating on the Sudoku Explainer scale; NaN for all but a classic 9×9 with one solution.

    Args:
        max_rating: Saves time on the hardest puzzles. Those that rate higher get infinity.
    """
    team, most = workers(threads), rating_of("max_rating", max_rating)
    return _native.grade_many(team, rows_of(puzzles).only_classic("grade_many").native, most)


def check_many(
    puzzles: Many, answers: Many, *, timeout: float | None = None, threads: int | None = None
) -> Checks:
    """Judges each answer by its puzzle's rules, so that any solution is right.

    The two may be in different forms. The result has `puzzle_accuracy` and `cell_accuracy`.
    """
    team, rows = workers(threads, timeout), rows_of(puzzles).only_sudoku("check_many")
    offered = _beside(rows, answers, "answers")
    verdict, blanks, correct = _native.check_many(team, rows.native, offered.native)
    return Checks(WORDS.take(verdict), blanks, correct)


def minlex_many(puzzles: Many, *, threads: int | None = None) -> NDArray[np.str_]:
    """Each classic 9×9's `minlex` line: a key that equivalent puzzles share, in every release.

    Use it with `numpy.unique` and `numpy.isin`. Any other row gets the empty string, so leave
    those out before you compare.
    """
    team, rows = workers(threads), rows_of(puzzles).only_classic("minlex_many")
    keys = np.zeros((len(rows), 81), np.uint32)
    _native.minlex_many(team, rows.native, keys)
    return keys.view("U81").reshape(len(rows))


def augment_many(
    puzzles: Many,
    solutions: "Many | None" = None,
    *,
    n: SupportsIndex = 1,
    seed: SupportsIndex | None = None,
    threads: int | None = None,
) -> Augmented:
    """`n` random equivalent forms of each classic 9×9, and of its solution to match.

    Digits are relabelled; rows, columns, bands and stacks are swapped; and half are transposed.
    For one `seed`, a puzzle gets the same forms wherever it stands, and from the command too.
    """
    team, rows = workers(threads), rows_of(puzzles).only_classic("augment_many")
    n, start = integer("n", n, 0), seed_of(seed)

    def disguise(boards: Rows) -> tuple[NDArray[Any], NDArray[np.bool_]]:
        made = boards.blank_boards(len(rows) * n)
        is_made = _native.augment_many(team, rows.native, boards.native, n, start, made)
        return boards.shaped(made), is_made

    given = None if solutions is None else _beside(rows, solutions, "solutions")
    forms, readable = disguise(rows)
    solved = None
    if given is not None:
        solved, is_solution_readable = disguise(given.only_classic("augment_many"))
        readable &= is_solution_readable
    return Augmented(forms, solved, np.arange(len(rows), dtype=np.int64).repeat(n), readable)


def generate_many(
    n: SupportsIndex,
    *,
    seed: SupportsIndex | None = None,
    size: int | None = None,
    variant: str | Iterable[str] = (),
    rules: PuzzleLike | None = None,
    symmetry: str | None = None,
    difficulty: Difficulty | None = None,
    rating: float | tuple[float, float] | None = None,
    clues: int | tuple[int, int] | None = None,
    grade: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> Generated:
    """`n` new Sudoku as `generate` describes them, with their solutions.

    Args:
        grade: Also give each puzzle's rating and difficulty, which takes longer.
        timeout: In seconds for all of them.
    """
    team, n = workers(threads, timeout), integer("n", n, 0)
    wanted = request(seed, size, variant, rules, symmetry, difficulty, rating, clues, grade)
    side = len(wanted["rules"].rows()) if wanted["rules"] else wanted["size"] or 9
    puzzles: NDArray[Any] = np.zeros((n, side * side), np.uint8)
    solutions = np.zeros((n, side * side), np.uint8)
    with_rules, ratings, bands = _native.generate_many(team, wanted, puzzles, solutions)
    if with_rules is not None:
        puzzles = np.fromiter(map(from_native, with_rules), object, n)
    return Generated(puzzles, solutions, ratings, np.array(bands, str))


def steps_many(
    puzzles: Many, *, timeout: float | None = None, threads: int | None = None
) -> Traces:
    """The steps that solve each Sudoku as a person would, in one table of numbers."""
    team = workers(threads, timeout)
    status, table, techniques = _native.steps_many(team, rows_of(puzzles).native)
    table["technique"] = np.array(techniques, object)[table["technique"]]
    return Traces(table, WORDS.take(status))


def _beside(puzzles: Rows, source: Many, name: str) -> Rows:
    rows = rows_of(source, name, may_all_be_bad=True)
    if len(rows) != len(puzzles):
        raise ValueError(f"there are {len(rows)} {name} for {len(puzzles)} puzzles")
    return rows
