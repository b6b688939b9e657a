"""Fast, exact solvers for Sudoku and exact cover, on one puzzle or a million.

>>> import gridsolve
>>> gridsolve.solve("1.....2..3.....4")
Answer(status='unique', solution='1243342143122134', cause=None, stalled=None)

The calls whose names end in `_many` take arrays, lists and columns, and use every core.
"""

from typing import TYPE_CHECKING

from ._cover import exact_cover
from ._generate import generate
from ._native import VERSION, NotUniqueError
from ._one import candidates, cheapest, check, count, grade, hint, minlex, solutions, solve, steps
from ._puzzle import Puzzle, PuzzleLike, Record, queen, tudoku
from ._read import read
from ._results import Answer, Check, Difficulty, Grade, Hint, Status, Step, Verdict

if TYPE_CHECKING:
    from ._many import (
        augment_many,
        check_many,
        count_many,
        generate_many,
        grade_many,
        minlex_many,
        solve_many,
        steps_many,
    )
    from ._many_results import Answers, Augmented, Checks, Counts, Generated, Traces
else:
    # NumPy takes longer to load than the command takes to run, so it waits until it is needed.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _many

        return getattr(_many, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = VERSION
del VERSION

__all__ = [
    "Answer",
    "Answers",
    "Augmented",
    "Check",
    "Checks",
    "Counts",
    "Difficulty",
    "Generated",
    "Grade",
    "Hint",
    "NotUniqueError",
    "Puzzle",
    "PuzzleLike",
    "Record",
    "Status",
    "Step",
    "Traces",
    "Verdict",
    "augment_many",
    "candidates",
    "cheapest",
    "check",
    "check_many",
    "count",
    "count_many",
    "exact_cover",
    "generate",
    "generate_many",
    "grade",
    "grade_many",
    "hint",
    "minlex",
    "minlex_many",
    "queen",
    "read",
    "solutions",
    "solve",
    "solve_many",
    "steps",
    "steps_many",
    "tudoku",
]
