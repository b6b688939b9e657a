"""What the calls for many puzzles return. Row N of each array is for puzzle N.

Boards are `uint8` in the input's shape if that held integers, and else an array of strings. Where
there is no board, they have zeros or the empty string.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Answers:
    """What `solve_many` found."""

    solutions: NDArray[Any]
    """Zeros or the empty string, unless the status is `unique` or `solved`."""
    status: NDArray[np.str_]
    """As `Answer.status`, or `unreadable` or `timeout`."""


@dataclass(frozen=True, eq=False)
class Counts:
    """What `count_many` found."""

    counts: NDArray[np.int64]
    """Up to the limit; -1 where the status is `unreadable` or `timeout`."""
    status: NDArray[np.str_]
    """What the count proves, in the words of `Answers.status`."""


@dataclass(frozen=True, eq=False)
class Checks:
    """What `check_many` found."""

    verdict: NDArray[np.str_]
    """As `Check.verdict`; or `unreadable` for the puzzle, or `timeout`."""
    blanks: NDArray[np.int32]
    """How many cells each puzzle leaves blank; 0 where there is no verdict."""
    correct: NDArray[np.int32]
    """How many of those the answer fills as some solution does."""

    @property
    def puzzle_accuracy(self) -> float:
        """The share of all rows that are `right`, from 0 to 1; NaN if there are none."""
        return _share(int((self.verdict == "right").sum()), len(self.verdict))

    @property
    def cell_accuracy(self) -> float:
        """The share of all blanks that are correctly filled. Givens do not count.

        A malformed or missing answer fills none. An unreadable puzzle has none to count.
        """
        return _share(int(self.correct.sum(dtype=np.int64)), int(self.blanks.sum(dtype=np.int64)))


def _share(part: int, whole: int) -> float:
    return part / whole if whole else math.nan


@dataclass(frozen=True, eq=False)
class Augmented:
    """What `augment_many` made: `n` rows for the first puzzle, then `n` for the next."""

    puzzles: NDArray[Any]
    solutions: NDArray[Any] | None
    """Changed to match, if any were given."""
    source: NDArray[np.int64]
    """The row of the input that each comes from, for carrying other columns along."""
    readable: NDArray[np.bool_]
    """False where the puzzle or its solution is no classic 9×9, and is left empty."""


@dataclass(frozen=True, eq=False)
class Generated:
    """What `generate_many` made."""

    puzzles: NDArray[Any]
    """Of shape (N, cells) with 0 for a blank; or a `Puzzle` each, if they have further rules."""
    solutions: NDArray[np.uint8]
    """Of shape (N, cells)."""
    rating: NDArray[np.float64]
    """NaN unless grading was asked for and the puzzles are classic 9×9."""
    difficulty: NDArray[np.str_]
    """The empty string unless grading was asked for."""


@dataclass(frozen=True, eq=False)
class Traces:
    """What `steps_many` found."""

    table: dict[str, NDArray[Any]]
    """Columns for `pandas.DataFrame` and the like, with a row for each digit placed or eliminated.

    They are `puzzle`, `step`, `row` and `column`, all from 0; `digit`; `placed`, which is false for
    an elimination; and the step's `technique` and `rating`.
    """
    status: NDArray[np.str_]
    """For each puzzle, as `Answers.status`. Only a `unique` Sudoku has steps."""
