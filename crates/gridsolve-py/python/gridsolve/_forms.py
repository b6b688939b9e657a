"""The forms in which a board may come, and its solution goes back."""

import json
import math
import numbers
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from . import _native

Form = Callable[[_native.Solution], Any]
SIZES = range(4, 26)


def as_text(solution: _native.Solution) -> str:
    return solution.text()


def as_array(shape: tuple[int, ...], dtype: Any, solution: _native.Solution) -> Any:
    import numpy as np

    return np.array(solution.values(), dtype).reshape(shape)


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


def array_of(source: Any) -> Any:
    """`source` as a NumPy array, with 0 for whatever is masked."""
    import numpy as np

    return source.filled(0) if isinstance(source, np.ma.MaskedArray) else np.asarray(source)


def refuse_dtype(dtype: Any) -> TypeError:
    advice = ": convert it with .astype(int)" if dtype.kind == "f" else ""
    return TypeError(f"expected an array of integers, not of {dtype}{advice}")


def to_json(source: object) -> str:
    def plain(value: Any) -> Any:
        if isinstance(value, Mapping):
            return dict(value)
        if is_array(value):
            return array_of(value).tolist()
        raise TypeError(f"a board cannot hold a {type(value).__name__}")

    return json.dumps(source, default=plain)


def board_of(source: object) -> tuple[_native.Puzzle, Form]:
    """The board that `source` is, and how to give a solution in the same form."""
    if isinstance(source, str):
        return _native.Puzzle.parse(source), as_text
    if isinstance(source, bytes):
        return _native.Puzzle.parse(source.decode()), as_text
    if isinstance(source, Mapping):
        board = _native.Puzzle.parse(to_json(source))
        return board, partial(as_rows, list, list, len(board.rows()[0]), False)
    if isinstance(source, list | tuple):
        return _of_list(source)
    if is_array(source):
        return _of_array(array_of(source))
    raise TypeError(
        f"a puzzle is a string, a list, an array, a dict or a Puzzle, not {type(source).__name__}"
    )


def _of_array(array: Any) -> tuple[_native.Puzzle, Form]:
    if array.dtype.kind in "OUT":
        return board_of(array.tolist())
    if array.dtype.kind not in "iu":
        raise refuse_dtype(array.dtype)
    size = math.isqrt(array.size)
    if size not in SIZES or array.shape not in ((size, size), (size * size,)):
        raise ValueError(
            f"expected one board, such as of shape (9, 9) or (81,), not {array.shape}"
            + ("; the _many calls take several" if array.ndim > 1 else "")
        )
    return _of_values(array.ravel().tolist()), partial(as_array, array.shape, array.dtype)


def _of_list(source: Sequence[Any]) -> tuple[_native.Puzzle, Form]:
    outer, size = _list_type(source), len(source)
    rows = [array_of(row).tolist() if is_array(row) else row for row in source]
    is_nested = any(isinstance(row, list | tuple) for row in rows)
    if is_nested:
        _check_square(rows)
    cells = [cell for row in rows for cell in row] if is_nested else rows
    is_spelt = any(isinstance(cell, str) for cell in cells)
    if is_spelt:
        board = _native.Puzzle.parse(to_json(rows), size=size if is_nested else None)
    else:
        board = _of_values(cells)
    if is_nested:
        return board, partial(as_rows, outer, _list_type(rows[0]), size, is_spelt)
    if size == len(board.rows()):
        return board, partial(as_rows, outer, joined, size, True)
    if size != len(board.rows()) ** 2:
        raise ValueError("expected a list of one board's rows or cells")
    return board, partial(as_cells, outer, is_spelt)


def _list_type(source: object) -> type:
    return tuple if isinstance(source, tuple) else list


def _check_square(rows: Sequence[Any]) -> None:
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list | tuple):
            raise TypeError(f"row {number} is a {type(row).__name__}, not a list like the others")
        if len(row) != len(rows):
            raise ValueError(f"there are {len(rows)} rows, but row {number} has {len(row)} cells")
    if len(rows) not in SIZES:
        raise ValueError(f"a board has 4 to 25 rows, not {len(rows)}")


def _of_values(cells: Sequence[Any]) -> _native.Puzzle:
    size = math.isqrt(len(cells))
    if size not in SIZES or size * size != len(cells):
        raise ValueError(f"{len(cells)} cells make no square board from 4×4 to 25×25")
    values = [0 if cell is None else cell for cell in cells]
    for index, value in enumerate(values):
        is_integer = type(value) is int or (
            isinstance(value, numbers.Integral) and not isinstance(value, bool)
        )
        if not (is_integer and 0 <= value <= size):
            cell = f"r{index // size + 1}c{index % size + 1}"
            error = ValueError if is_integer else TypeError
            raise error(f"{cell} holds {value!r}, not an integer from 0 (a blank) to {size}")
    return _native.Puzzle.of_values(values)
