"""A puzzle that has been read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, Protocol, TypeAlias

from . import _native
from ._arguments import integer
from ._forms import Form, array_of, as_array, as_rows, as_text, board_of, is_array

Kind = Literal["sudoku", "tudoku", "queen", "cover"]


class ArrayLike(Protocol):
    def __array__(self) -> Any: ...


# A static method of the native `Puzzle`, by name, and its arguments.
Recipe = tuple[Any, ...]


class Puzzle:
    """A puzzle of any kind. Jupyter shows its picture, and `str` gives it with all its rules.

    Every call takes what this takes, so one is needed only to read a puzzle once, or to look at it:

    - a string in any format that the command reads, such as a line, a grid, JSON or a link;
    - a list of rows or of cells, which are integers (0 or None for a blank) or strings;
    - an array of integers, of shape (9, 9) or (81,) or the like;
    - a dict, as f-puzzles or the command writes it.

    Raises:
        ValueError: It is no puzzle, or more than one.
        TypeError: It is of none of those types.
    """

    __slots__ = ("_form", "_inner", "_recipe")
    _inner: _native.Puzzle
    _form: Form
    # For pickling, where the puzzle's own text would lose a layout or labels.
    _recipe: Recipe | None

    def __init__(self, source: "PuzzleLike") -> None:
        if isinstance(source, Record):
            if source.puzzle is None:
                raise ValueError(source.error)
            source = source.puzzle
        if isinstance(source, Puzzle):
            self._inner, self._form, self._recipe = source._inner, source._form, source._recipe
        else:
            self._inner, self._form = board_of(source)
            self._recipe = ("parse", source) if isinstance(source, str) else None

    @property
    def kind(self) -> Kind:
        """Which problem it is."""
        return self._inner.kind

    @property
    def rows(self) -> list[list[int]]:
        """A Sudoku's givens or a queen's marks, with 0 for a blank."""
        return self._inner.rows()

    def to_svg(self) -> str:
        """A picture of the board and its rules."""
        return self._inner.svg(None)

    def _repr_svg_(self) -> str | None:
        return picture(self._inner, None)

    def __eq__(self, other: object) -> bool:
        return self._inner == other._inner if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return str(self._inner)

    def __repr__(self) -> str:
        text = str(self)
        is_short_sudoku = self.kind == "sudoku" and not text.startswith("{")
        return f"Puzzle({text!r})" if is_short_sudoku else f"<Puzzle: {self.kind} {text[:40]!r}…>"

    def __reduce__(self) -> tuple[Any, ...]:
        recipe = self._recipe or ("restore", str(self), self.kind, self._inner.alphabet)
        return from_recipe, (recipe, self._form)


@dataclass(frozen=True, slots=True)
class Record:
    """One puzzle of a file. Every call takes a record in the place of its puzzle."""

    puzzle: Puzzle | None
    """None if the record is damaged."""
    error: str | None
    """How it is damaged."""
    line: int
    """Where it starts, counted from 1."""
    id: str | None
    """The name that the file gave it."""
    solution: str | None
    """The solution stored beside it, unchecked."""
    columns: dict[str, str]
    """The row of the table, or the scalars of the object, that held it."""

    def _repr_svg_(self) -> str | None:
        return None if self.puzzle is None else self.puzzle._repr_svg_()


PuzzleLike: TypeAlias = (
    Puzzle | Record | str | bytes | Sequence[Any] | Mapping[str, Any] | ArrayLike
)


def from_native(native: _native.Puzzle, form: Form = as_text) -> Puzzle:
    puzzle = Puzzle.__new__(Puzzle)
    puzzle._inner, puzzle._form, puzzle._recipe = native, form, None
    return puzzle


def from_recipe(recipe: Recipe, form: Form) -> Puzzle:
    method, *arguments = recipe
    puzzle = from_native(getattr(_native.Puzzle, method)(*arguments), form)
    puzzle._recipe = recipe
    return puzzle


def parts(source: PuzzleLike) -> tuple[_native.Puzzle, Form]:
    """What `Puzzle(source)` would hold, without the cost of making one."""
    if isinstance(source, Puzzle | Record):
        puzzle = Puzzle(source)
        return puzzle._inner, puzzle._form
    return board_of(source)


def picture(puzzle: _native.Puzzle, solution: _native.Solution | None) -> str | None:
    """None where there is no picture, so that Jupyter shows text."""
    try:
        return puzzle.svg(solution)
    except ValueError:
        return None


def tudoku(board: PuzzleLike) -> Puzzle:
    """A 9×9 as a Tudoku, which filling in units of eight digits is meant to finish.

    Where that rule stalls, `solve` searches on and says so in `Answer.stalled`.
    """
    native, form = parts(board)
    return from_native(native.as_tudoku(), form)


def queen(marks: Sequence[Sequence[int]] | ArrayLike, moves: int) -> Puzzle:
    """A queen's trace: she made `moves` moves, and wrote a larger number wherever she stood.

    Its solution numbers her squares from 1, and has 0 elsewhere.

    >>> from gridsolve import solve
    >>> solve(queen([[9, 0, 4]], 1)).solution
    [[2, 0, 1]]
    """
    array = array_of(marks) if is_array(marks) else None
    rows = marks if array is None else array.tolist()
    if not isinstance(rows, list | tuple) or not all(isinstance(r, list | tuple) for r in rows):
        raise TypeError("marks must be a list of rows, or an array of two dimensions")
    width = len(rows[0]) if rows else 0
    if any(len(row) != width for row in rows):
        raise ValueError("the rows of marks differ in length")
    largest = 2**32 - 1
    values = [integer("a mark", mark, 0, largest) for row in rows for mark in row]
    native = _native.Puzzle.queen(len(rows), width, integer("moves", moves, 0, largest), values)
    if array is None:
        return from_native(native, partial(as_rows, list, list, width, False))
    return from_native(native, partial(as_array, array.shape, array.dtype))
