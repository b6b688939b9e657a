"""What the calls for one puzzle return. Rows and columns count from 0, but in words from `r1c1`."""

from dataclasses import dataclass
from typing import Any, Literal

from . import _native
from ._puzzle import picture

Status = Literal["unique", "solved", "multiple", "none", "invalid"]
Verdict = Literal["right", "wrong", "partial", "malformed", "missing"]
Difficulty = Literal["easy", "medium", "hard", "diabolical"]


class _Drawable:
    """Keeps what a picture needs apart from the fields, which are plain data."""

    _drawn: tuple[_native.Puzzle, _native.Solution | None] | None = None

    def _repr_svg_(self) -> str | None:
        return picture(*self._drawn) if self._drawn and self._drawn[1] else None

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_drawn"}


@dataclass(frozen=True)
class Answer(_Drawable):
    """What `solve` found. It is true if it has a solution, which Jupyter shows as a picture."""

    status: Status
    """`invalid` means that the givens clash, and `solved` that no second solution was sought."""
    solution: Any
    """In the form that the puzzle came in. None unless the status is `unique` or `solved`."""
    cause: str | None
    """Why there is no solution, where that is plain to see."""
    stalled: int | None
    """How many cells were blank when a Tudoku's rule stalled, and a search took over."""

    def __bool__(self) -> bool:
        return self.solution is not None


@dataclass(frozen=True)
class Grade:
    """How hard a classic 9×9 is, on the Sudoku Explainer scale."""

    rating: float
    """That of the hardest step."""
    technique: str | None
    """That of the hardest step, such as `x-wing`; None if the rating is a lower bound."""
    difficulty: Difficulty | None
    """The rating's band; None if it is a lower bound."""
    pearl: float
    """The highest rating up to the first placed digit."""
    diamond: float
    """The rating of the first step."""
    is_lower_bound: bool
    """Whether grading stopped at `max_rating` or `timeout`, so that the rating may be higher."""


@dataclass(frozen=True)
class Step:
    """One deduction, or one move of a queen. `str` gives its words."""

    technique: str
    """Such as `hidden-single`, or `move`."""
    text: str
    """The step in words."""
    rating: float | None
    """Only the steps of a classic 9×9 have one."""
    cells: list[tuple[int, int]]
    """The row and column of each cell that justifies it; or where a move starts and ends."""
    placements: list[tuple[int, int, int]]
    """The row, column and digit that it writes in, if any."""
    eliminations: list[tuple[int, int, int]]
    """The same for each candidate that it removes."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Hint:
    """Help to the next digit. `str` gives its words."""

    status: Status | Literal["mistake"]
    """As `Answer.status`, or `mistake` if the puzzle is sound but the player has gone wrong."""
    text: str
    """The hint, or else what is wrong."""
    steps: list[Step]
    """A Sudoku's steps, of which the last places a digit. The gentler levels keep them back."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Check:
    """The verdict on one answer. It is true if that is `right`."""

    verdict: Verdict
    """`partial` means that blanks remain, and nothing is wrong."""
    cause: str | None
    """Why the answer is wrong or malformed."""
    cells: list[tuple[int, int]]
    """The row and column of each cell at fault."""
    blanks: int | None
    """How many cells a Sudoku leaves blank."""
    correct: int | None
    """How many of those the answer fills as some solution does."""

    def __bool__(self) -> bool:
        return self.verdict == "right"
