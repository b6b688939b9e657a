"""From arrays, lists and columns to the two kinds of input that the native calls read in place."""

import math
import numbers
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._forms import SIZES, array_of, is_array, refuse_dtype
from ._puzzle import ArrayLike, Puzzle, Record

Many: TypeAlias = Iterable[Any] | ArrayLike
# Other libraries do not stop on Ctrl-C, so they convert this many rows at a time.
BLOCK = 1 << 16
# Stands for every value that no board has.
OUT_OF_RANGE = 255


@dataclass(frozen=True)
class Rows:
    """Integers by board, row and cell; or a list of strings, puzzles and None."""

    native: NDArray[np.integer[Any]] | list[Any]
    board_shape: tuple[int, ...] | None = None
    """That of each board of integers, as it came."""

    def __len__(self) -> int:
        return len(self.native)

    def blank_boards(self, length: int) -> NDArray[Any]:
        """Room for so many boards of this kind, for a native call to fill."""
        if self.board_shape is None:
            return np.full(length, "", object)
        return np.zeros((length, math.prod(self.board_shape)), np.uint8)

    def shaped(self, boards: NDArray[Any]) -> NDArray[Any]:
        return boards.reshape(len(boards), *self.board_shape or ())

    def classic(self, call: str) -> "Rows":
        """Refuses an array of which no row could be answered."""
        if self.board_shape is not None and math.prod(self.board_shape) != 81:
            raise ValueError(
                f"{call} takes only 9×9 Sudoku, not boards of shape {self.board_shape}"
            )
        return self


def rows_of(source: Many, name: str = "puzzles") -> Rows:
    if isinstance(source, str | bytes | Mapping | Puzzle | Record | os.PathLike) or not (
        is_array(source) or isinstance(source, Iterable)
    ):
        raise TypeError(f"{name} must be an array, a list or a column, not {type(source).__name__}")
    if isinstance(source, set | frozenset):
        raise TypeError(f"{name} must have an order, which a set has not")
    if not is_array(source):
        return _of_items(list(source), name)  # type: ignore[arg-type]
    # A column of a table has one dimension, unless its cells are arrays of one length.
    if hasattr(source, "to_numpy") and not hasattr(source, "columns") and len(source):  # type: ignore[arg-type]
        return _of_column(source, name)
    return _of_array(array_of(source), name)


def _of_column(column: Any, name: str) -> Rows:
    by_place = getattr(column, "iloc", column)
    blocks = [array_of(by_place[start : start + BLOCK]) for start in range(0, len(column), BLOCK)]
    if all(block.ndim > 1 and block.dtype.kind in "iu" for block in blocks):
        return _of_array(np.concatenate(blocks), name)
    return _of_items([item for block in blocks for item in _listed(block)], name)


def _listed(array: NDArray[Any]) -> list[Any]:
    return list(array) if array.ndim > 1 else array.tolist()


def _of_array(array: NDArray[Any], name: str) -> Rows:
    if array.dtype.kind in "OUST" and array.ndim > 1 and not _is_board(array.shape[1:]):
        raise TypeError(f"{name} must be one column, not a table of shape {array.shape}")
    if array.dtype.kind in "OUST" and array.ndim > 0:
        return _of_items(array.tolist(), name)
    if array.shape == (0,):
        return Rows([])
    if array.dtype.kind not in "iu":
        raise refuse_dtype(array.dtype)
    if not _is_board(array.shape[1:]):
        raise ValueError(
            f"{name} must have a shape such as (N, 81) or (N, 9, 9), not {array.shape}"
        )
    # Only an array in the other byte order, or cut from packed records, is copied.
    array = np.require(array, array.dtype.newbyteorder("="), "A")
    return Rows(array if array.ndim == 3 else array[:, None, :], array.shape[1:])


def _is_board(shape: tuple[int, ...]) -> bool:
    size = math.isqrt(math.prod(shape))
    return size in SIZES and shape in ((size, size), (size * size,))


def _of_items(items: list[Any], name: str) -> Rows:
    types: set[type] = set()
    for start in range(0, len(items), BLOCK):
        types.update(map(type, items[start : start + BLOCK]))
    if types <= {str, type(None)}:
        return Rows(items)
    present = [item for item in items if not _is_missing(item)]
    if present and not any(_could_be_board(item) for item in present):
        advice = ""
        if isinstance(present[0], numbers.Number):
            advice = "; a table's lines of digits must be read as text, as by dtype=str"
        kind = type(present[0]).__name__
        raise TypeError(f"each of the {name} must be a string or a board, not {kind}{advice}")
    if not any(isinstance(item, str | bytes | Mapping | Puzzle | Record) for item in present):
        boards = [_numbers(item) for item in items]
        if any(board is not None for board in boards):
            return _stacked(boards, items, name)
    return Rows([_item(item) for item in items])


def _is_missing(item: Any) -> bool:
    """None, NaN, or pandas' NA."""
    is_nan = isinstance(item, float) and math.isnan(item)
    return item is None or is_nan or type(item).__name__ == "NAType"


def _could_be_board(item: Any) -> bool:
    forms = (str, bytes, list, tuple, Mapping, Puzzle, Record)
    return isinstance(item, forms) or (is_array(item) and np.ndim(item) > 0)


def _numbers(item: Any) -> NDArray[Any] | None:
    """The row as an array, if it holds numbers alone. None is a blank, as is Arrow's null."""
    if not _could_be_board(item):
        return None
    try:
        board: NDArray[Any] = array_of(item)
        if board.dtype.kind == "O":
            # Arrow gives a list of lists as an array of arrays.
            board = np.array([row.tolist() if is_array(row) else row for row in board])
        if board.dtype.kind == "O":
            board = np.array(np.where(np.equal(board, np.array(None)), 0, board).tolist())
    except ValueError:
        return None
    if board.dtype.kind == "f":
        # One null turns all of a column's integers into floats.
        board = np.nan_to_num(board)
        return board.clip(-1, OUT_OF_RANGE).astype(int) if (board % 1 == 0).all() else None
    return board if board.dtype.kind in "iu" else None


def _stacked(boards: list[NDArray[Any] | None], items: list[Any], name: str) -> Rows:
    """One array of the commonest shape. A row that is no board is unreadable."""
    shapes = Counter(board.shape for board in boards if board is not None)
    shape = next((shape for shape, _ in shapes.most_common() if _is_board(shape)), None)
    if shape is None:
        found = next(iter(shapes))
        raise ValueError(
            f"each of the {name} must have a shape such as (81,) or (9, 9), not {found}"
        )
    if sum(map(_is_board, shapes)) > 1 or any(map(_is_spelt, items)):
        return Rows([_item(item) for item in items])
    stack = np.full((len(boards), *shape), OUT_OF_RANGE, np.int64)
    for index, board in enumerate(boards):
        if board is not None and board.shape == shape:
            stack[index] = board
    return _of_array(stack, name)


def _is_spelt(item: Any) -> bool:
    while isinstance(item, list | tuple) and item:
        item = item[0]
    return isinstance(item, str)


def _item(item: Any) -> str | _native.Puzzle | None:
    if isinstance(item, str):
        return item
    if _is_missing(item):
        return None
    try:
        return Puzzle(item)._inner
    except (TypeError, ValueError):
        # As an answer it is malformed, not missing.
        return "?"
