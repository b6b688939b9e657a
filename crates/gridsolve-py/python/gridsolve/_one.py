"""The calls for one puzzle.

Each takes whatever `Puzzle` does, releases the GIL and stops on Ctrl-C. With a `timeout` in
seconds, a search that outlasts it raises `TimeoutError`.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal, SupportsIndex

from . import _native
from ._arguments import integer, limit_of, rating_of, workers
from ._cover import AsLabels
from ._forms import Form, array_of, is_array, numbers_of
from ._puzzle import Puzzle, PuzzleLike, parts
from ._results import Answer, Check, Grade, Hint, Step


def solve(puzzle: PuzzleLike, *, first: bool = False, timeout: float | None = None) -> Answer:
    """Solves a puzzle and proves the solution the only one, or says why there is no such thing.

    The solution has the puzzle's form: a line or a grid of text, lists of integers or of strings,
    or an array of its shape and type. A dict gets rows of integers, and a link a line of digits.

    >>> solve([[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]).solution
    [[1, 2, 4, 3], [3, 4, 2, 1], [4, 3, 1, 2], [2, 1, 3, 4]]

    Args:
        first: Stop at the first solution, though there may be others. Its status is `solved`.
    """
    native, form = parts(puzzle)
    status, solution, cause, stalled = _native.solve(native, first, timeout)
    answer = Answer(status, None if solution is None else form(solution), cause, stalled)
    object.__setattr__(answer, "_drawn", (native, solution))
    return answer


def solutions(puzzle: PuzzleLike) -> Iterator[Any]:
    """Each solution in the puzzle's form, found when it is asked for. Ctrl-C ends it for good."""
    native, form = parts(puzzle)
    return map(form, _native.Solutions(native))


def count(
    puzzle: PuzzleLike,
    *,
    limit: SupportsIndex | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """The number of solutions, or `limit` if there are that many or more.

    Args:
        threads: How many share the count of an exact cover problem. The default is every core.
    """
    return _native.count(parts(puzzle)[0], limit_of(limit), workers(threads, timeout))


def cheapest(
    puzzle: PuzzleLike, n: SupportsIndex = 1, *, timeout: float | None = None
) -> list[tuple[int, list[Any]]]:
    """The cost and options of the `n` cheapest solutions of an exact cover problem, in order."""
    native, form = parts(puzzle)
    found = _native.cheapest(native, integer("n", n, 1), timeout)
    return [(cost, form(solution)) for cost, solution in found]


def candidates(puzzle: PuzzleLike, *, timeout: float | None = None) -> list[list[set[int]]]:
    """The digits that each cell of a Sudoku takes in some solution, by row and column.

    If there is no solution, every set is empty.
    """
    native, _ = parts(puzzle)
    found, size = _native.candidates(native, timeout), len(native.rows())
    cells = iter(found or [b""] * size**2)
    return [[set(next(cells)) for _ in range(size)] for _ in range(size)]


def grade(
    puzzle: PuzzleLike, *, max_rating: float | None = None, timeout: float | None = None
) -> Grade:
    """Rates a classic 9×9 by the hardest step that it needs.

    Past `max_rating` or `timeout` it stops, and the rating is a lower bound.

    Raises:
        NotUniqueError: The puzzle has no solution, or several.
    """
    return Grade(**_native.grade(parts(puzzle)[0], rating_of("max_rating", max_rating), timeout))


def steps(puzzle: PuzzleLike, *, timeout: float | None = None) -> list[Step]:
    """Every step that solves a Sudoku as a person would, or a queen's moves.

    Raises:
        NotUniqueError: The puzzle has no solution, or several.
    """
    return [Step(**step) for step in _native.steps(parts(puzzle)[0], timeout)]


def hint(
    puzzle: PuzzleLike,
    progress: PuzzleLike | None = None,
    *,
    level: Literal["where", "technique", "steps"] = "steps",
    timeout: float | None = None,
) -> Hint:
    """The steps to the next digit, or what is wrong if there is no such thing.

    Args:
        progress: The board as a player has filled it in, perhaps with pencil marks.
        level: How much to give away: where to look, what for too, or everything.
    """
    played = None if progress is None else parts(progress)[0]
    status, text, found = _native.hint(parts(puzzle)[0], played, level, timeout)
    return Hint(status, text, [Step(**step) for step in found])


def check(puzzle: PuzzleLike, answer: Any, *, timeout: float | None = None) -> Check:
    """Judges `answer` by the rules, so that any solution is right.

    It may be in any form of a solution, unfinished, None, or the word `none` or `multiple`.
    """
    native, form = parts(puzzle)
    offer, cause = _offer(answer.solution if isinstance(answer, Answer) else answer, native, form)
    found = Check(**_native.check(native, offer, timeout))
    return replace(found, cause=cause) if cause else found


def _offer(answer: Any, puzzle: _native.Puzzle, form: Form) -> tuple[str | bytes | list[str], str]:
    """Text, a Sudoku's values or a cover's options; and what is wrong with its shape."""
    if answer is None or isinstance(answer, str | Puzzle):
        return "" if answer is None else str(answer), ""
    if isinstance(answer, bytes):
        return answer.decode(errors="replace"), ""
    if not isinstance(answer, list | tuple | set | frozenset) and not is_array(answer):
        raise TypeError(f"an answer is a string, a list or an array, not {type(answer).__name__}")
    if puzzle.kind == "cover":
        chosen = array_of(answer).tolist() if is_array(answer) else answer
        return (form if isinstance(form, AsLabels) else AsLabels(None)).names(chosen), ""
    try:
        found = numbers_of(answer)
        if puzzle.kind != "queen":
            found = found or numbers_of(Puzzle(answer).rows)
    except ValueError as error:
        return b"", str(error)
    if found is None:
        raise TypeError("a queen's walk is a string, or rows of integers")
    rows = puzzle.rows()
    shape = len(rows), len(rows[0])
    if found.shape not in (shape, (shape[0] * shape[1],)):
        return b"", f"expected the shape {shape}, found {found.shape}"
    if puzzle.kind == "queen":
        starts = range(0, len(found.values), shape[1])
        return "\n".join(" ".join(map(str, found.values[i : i + shape[1]])) for i in starts), ""
    return found.narrowed(), ""


def minlex(puzzle: PuzzleLike) -> str:
    """The line that a classic 9×9 shares with its equivalent forms, and with no other."""
    return _native.minlex(parts(puzzle)[0])
