"""Making puzzles."""

from collections.abc import Iterable
from typing import Any, SupportsIndex

from . import _native
from ._arguments import integer, rating_of, seed_of, workers
from ._puzzle import Puzzle, PuzzleLike, from_native, parts
from ._results import Difficulty


def generate(
    *,
    seed: SupportsIndex | None = None,
    size: int | None = None,
    variant: str | Iterable[str] = (),
    rules: PuzzleLike | None = None,
    symmetry: str | None = None,
    difficulty: Difficulty | None = None,
    rating: float | tuple[float, float] | None = None,
    clues: int | tuple[int, int] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """A new Sudoku with exactly one solution: the first that the command makes from this `seed`.

    Args:
        size: The side of the board. The default is 9.
        variant: `killer`, `jigsaw` or `diagonal`, or several of them.
        rules: A setter's own layout, to which few givens are added.
        symmetry: That of the givens, such as `rotate180`.
        rating: For a classic 9×9: a number, or a pair of least and most.
        clues: How many givens: a number, or a pair of least and most.

    Raises:
        ValueError: No such puzzle exists, or none was found.
    """
    wanted = request(seed, size, variant, rules, symmetry, difficulty, rating, clues, False)
    return from_native(_native.generate(workers(1, timeout), wanted))


def request(
    seed: SupportsIndex | None,
    size: int | None,
    variant: str | Iterable[str],
    rules: PuzzleLike | None,
    symmetry: str | None,
    difficulty: Difficulty | None,
    rating: float | tuple[float, float] | None,
    clues: int | tuple[int, int] | None,
    grade: bool,
) -> dict[str, Any]:
    if difficulty is not None and rating is not None:
        raise ValueError("give a difficulty or a rating, not both")
    return {
        "seed": seed_of(seed),
        "size": None if size is None else integer("size", size, 4, 25),
        "variants": [variant] if isinstance(variant, str) else list(variant or ()),
        "rules": None if rules is None else parts(rules)[0],
        "symmetry": symmetry,
        "difficulty": difficulty,
        "ratings": None
        if rating is None
        else tuple(rating_of("rating", r) for r in _pair("rating", rating)),
        "clues": None
        if clues is None
        else tuple(integer("clues", c, 0) for c in _pair("clues", clues)),
        "grade": grade,
    }


def _pair(name: str, bounds: Any) -> tuple[Any, ...]:
    pair = tuple(bounds) if isinstance(bounds, tuple | list) else (bounds, bounds)
    if len(pair) != 2 or None in pair:
        raise ValueError(f"{name} must be a number, or a pair of least and most")
    return pair
