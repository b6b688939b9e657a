"""The forms in which a board may come, and its solution goes back."""

import json
import math
import numbers
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from . import _native

Form = Callable[[_native.Solution], Any]
SIZES = range(4, 26)
# Stands for every value that no board has.
OUT_OF_RANGE = 255


@dataclass(frozen=True)
class Numbers:
    """Integers that are meant as a board, whatever their shape and size."""

    values: list[int]
    shape: tuple[int, ...]

    def narrowed(self) -> bytes:
        return bytes(value if 0 <= value < OUT_OF_RANGE else OUT_OF_RANGE for value in self.values)


def as_text(solution: _native.Solution) -> str:
    return solution.text()


def as_array(shape: tuple[int, ...], dtype: Any, solution: _native.Solution) -> Any:
    import numpy as np

    return np.array(solution.values(), dtype).reshape(shape)


def as_sudoku_array(shape: tuple[int, ...], dtype: Any, solution: _native.Solution) -> Any:
    """Quicker than `as_array`, but by way of bytes, which a queen's numbers do not fit."""
    import numpy as np

    return np.ndarray(shape, np.uint8, solution.digits()).astype(dtype)


def as_list(solution: _native.Solution) -> list[int]:
    return solution.values()


def as_lists(solution: _native.Solution) -> list[list[int]]:
    return solution.rows()


def as_cells(outer: type, is_spelt: bool, solution: _native.Solution) -> Any:
    return outer(solution.symbols() if is_spelt else solution.values())


def as_rows(
    outer: type, inner: Callable[[Any], Any], width: int, is_spelt: bool, solution: _native.Solution
) -> Any:
    cells = as_cells(list, is_spelt, solution)
    return outer(inner(cells[start : start + width]) for start in range(0, len(cells), width))


def joined(symbols: list[str]) -> str:
    return ("" if all(len(symbol) == 1 for symbol in symbols) else " ").join(symbols)


def is_array(source: object) -> bool:
    return hasattr(source, "__array__") and not isinstance(source, str | bytes)


def is_null(kind: type) -> bool:
    """Whether this is the type of None or of `pandas.NA`."""
    return kind.__name__ in ("NoneType", "NAType")


def array_of(source: Any) -> Any:
    """`source` as a NumPy array, with 0 for whatever is masked."""
    import numpy as np

    return source.filled(0) if isinstance(source, np.ma.MaskedArray) else np.asarray(source)


def refuse_dtype(dtype: Any) -> TypeError:
    advice = ": fill any blanks with 0, then use .astype(int)" if dtype.kind == "f" else ""
    return TypeError(f"expected an array of integers, not of {dtype}{advice}")


def to_json(source: object) -> str:
    def plain(value: Any) -> Any:
        if isinstance(value, Mapping):
            return dict(value)
        if is_array(value):
            return array_of(value).tolist()
        advice = "; see exact_cover" if isinstance(value, set) else ""
        raise TypeError(f"a board cannot hold a {type(value).__name__}{advice}")

    return json.dumps(source, default=plain)


def is_board(shape: tuple[int, ...]) -> bool:
    size = math.isqrt(math.prod(shape))
    return size in SIZES and shape in ((size, size), (size * size,))


def numbers_of(source: object) -> Numbers | None:
    """The values of an array or a list of cells or rows, unless it has text. None is 0."""
    if is_array(source):
        array = array_of(source)
        if array.dtype.kind in "iu":
            return Numbers(array.ravel().tolist(), array.shape)
        if array.dtype.kind not in "OUT":
            raise refuse_dtype(array.dtype)
        source = array.tolist()
    if not isinstance(source, list | tuple):
        return None
    cells, shape = _cells(source)
    types = set(map(type, cells))
    if any(issubclass(kind, str) for kind in types):
        return None
    for kind in types - {int}:
        if kind is bool or not (issubclass(kind, numbers.Integral) or is_null(kind)):
            advice = (
                "; the _many calls take several" if kind.__module__.startswith("gridsolve") else ""
            )
            raise TypeError(f"a cell is an integer, None or a string, not {kind.__name__}{advice}")
    if types <= {int}:
        return Numbers(cells, shape)
    return Numbers([0 if is_null(type(cell)) else int(cell) for cell in cells], shape)


def _cells(source: Sequence[Any]) -> tuple[list[Any], tuple[int, ...]]:
    """The cells of a list of cells or of rows, and its shape."""
    if not (source and (isinstance(source[0], list | tuple) or _is_row_array(source[0]))):
        return list(source), (len(source),)
    cells: list[Any] = []
    for number, row in enumerate(source, 1):
        if not isinstance(row, list | tuple):
            if not _is_row_array(row):
                raise TypeError(f"row {number} is a {type(row).__name__}, not a list like row 1")
            row = array_of(row).tolist()
        if len(row) != len(source[0]):
            raise ValueError(f"row {number} has {len(row)} cells, but row 1 has {len(source[0])}")
        cells += row
    return cells, (len(source), len(source[0]))


def _is_row_array(source: object) -> bool:
    return is_array(source) and array_of(source).ndim > 0


def board_of(source: Any) -> tuple[_native.Puzzle, Form]:
    """The board that `source` is, and how to give a solution in the same form."""
    if isinstance(source, str):
        return _native.Puzzle.parse(source), as_text
    if type(source) is list and (board := _native.Puzzle.of_plain_list(source)):
        return board, as_lists if type(source[0]) is list else as_list
    if isinstance(source, bytes):
        return _native.Puzzle.parse(source.decode()), as_text
    if isinstance(source, Mapping):
        board = _native.Puzzle.parse(to_json(source))
        return board, partial(as_rows, list, list, len(board.rows()[0]), False)
    if is_array(source):
        source = array_of(source)
        if source.dtype.kind in "OUT":
            return board_of(source.tolist())
        if source.dtype.kind in "iu" and (board := _of_plain_array(source)):
            return board, partial(as_sudoku_array, source.shape, source.dtype)
    elif not isinstance(source, list | tuple):
        forms = "a string, a list, an array, a dict or a Puzzle"
        raise TypeError(f"a puzzle is {forms}, not {type(source).__name__}")
    found = numbers_of(source)
    if found is None:
        return _of_symbols(source)
    if is_array(source):
        return _of_numbers(found), partial(as_sudoku_array, source.shape, source.dtype)
    return _of_numbers(found), _list_form(source, found.shape, False)


def _of_plain_array(array: Any) -> _native.Puzzle | None:
    return _native.Puzzle.of_plain_list(array.tolist()) if array.ndim else None


def _of_numbers(found: Numbers) -> _native.Puzzle:
    _check_shape(found.shape)
    size = math.isqrt(len(found.values))
    if min(found.values) < 0 or max(found.values) > size:
        index, value = next(pair for pair in enumerate(found.values) if not 0 <= pair[1] <= size)
        cell = f"r{index // size + 1}c{index % size + 1}"
        raise ValueError(f"{cell} holds {value}, not a value from 0 (a blank) to {size}")
    return _native.Puzzle.of_values(bytes(found.values))


def _of_symbols(source: Sequence[Any]) -> tuple[_native.Puzzle, Form]:
    """A list with strings, whose blanks and alphabet the library's reader knows."""
    _, shape = _cells(source)
    if len(shape) == 2:
        _check_shape(shape)
    board = _native.Puzzle.parse(to_json(source), size=shape[0] if len(shape) == 2 else None)
    size = len(board.rows())
    if shape == (size,):
        return board, partial(as_rows, _list_type(source), joined, size, True)
    if math.prod(shape) != size * size:
        raise ValueError("expected one board's rows or cells; the _many calls take several boards")
    return board, _list_form(source, shape, True)


def _check_shape(shape: tuple[int, ...]) -> None:
    if not is_board(shape):
        advice = "; the _many calls take several" if is_board(shape[1:]) else ""
        raise ValueError(f"one board has a shape such as (9, 9) or (81,), not {shape}{advice}")


def _list_form(source: Sequence[Any], shape: tuple[int, ...], is_spelt: bool) -> Form:
    if len(shape) == 1:
        return partial(as_cells, _list_type(source), is_spelt)
    return partial(as_rows, _list_type(source), _list_type(source[0]), shape[1], is_spelt)


def _list_type(source: object) -> type:
    return tuple if isinstance(source, tuple) else list
