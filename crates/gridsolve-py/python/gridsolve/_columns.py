"""From arrays, lists and columns to the two kinds of input that the native calls read in place."""

import math
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._forms import (
    OUT_OF_RANGE,
    Numbers,
    array_of,
    is_array,
    is_board,
    is_null,
    numbers_of,
    refuse_dtype,
)
from ._puzzle import ArrayLike, Puzzle, Record

Many: TypeAlias = Iterable[Any] | ArrayLike
# Other libraries do not stop on Ctrl-C, so they convert this many rows at a time.
BLOCK = 1 << 13
# No board has no cells, so as a puzzle this is unreadable, and as an answer malformed.
NO_BOARD = b""


@dataclass(frozen=True)
class Rows:
    """Integers by board, row and cell; or a list of strings, bytes of values, puzzles and None."""

    native: NDArray[np.integer[Any]] | list[Any]
    board_shape: tuple[int, ...] | None = None
    """That of each board as it came, if all that are readable are integers of one shape."""
    other_kind: str | None = None
    """The kind of a `Puzzle` among them that is no Sudoku."""

    def __len__(self) -> int:
        return len(self.native)

    def blank_boards(self, length: int) -> NDArray[Any]:
        """Room for so many boards of this kind, for a native call to fill."""
        if self.board_shape is None:
            return np.full(length, "", object)
        return np.zeros((length, math.prod(self.board_shape)), np.uint8)

    def shaped(self, boards: NDArray[Any]) -> NDArray[Any]:
        return boards.reshape(len(boards), *self.board_shape or ())

    def only_classic(self, call: str) -> "Rows":
        """Refuses an array of which no row could be answered."""
        if self.board_shape is not None and math.prod(self.board_shape) != 81:
            raise ValueError(f"{call} takes only 9×9 Sudoku, not the shape {self.board_shape}")
        return self

    def only_sudoku(self, call: str) -> "Rows":
        """Refuses puzzles whose solutions fit in no array."""
        if self.other_kind:
            raise ValueError(f"{call} takes only Sudoku; ask about each {self.other_kind} alone")
        return self


def rows_of(source: Any, name: str = "puzzles", *, may_all_be_bad: bool = False) -> Rows:
    """A list in which nothing is like a board is an error, unless it `may_all_be_bad`."""
    is_one = isinstance(source, str | bytes | Mapping | Puzzle | Record | os.PathLike)
    if is_one or not (is_array(source) or isinstance(source, Iterable)):
        raise TypeError(f"{name} must be an array, a list or a column, not {type(source).__name__}")
    if isinstance(source, set | frozenset):
        raise TypeError(f"{name} must have an order, which a set has not")
    is_column = hasattr(source, "to_list") or hasattr(source, "to_pylist")
    if is_array(source) and (hasattr(source, "columns") or not is_column):
        array = array_of(source)
        if array.dtype.kind not in "OUST" or array.ndim == 0:
            return _of_array(array, name)
        if array.ndim > 1 and not is_board(array.shape[1:]):
            raise TypeError(f"{name} must be one column, not a table of shape {array.shape}")
        source = array
    elif not is_column:
        source = list(source)
    by_place = getattr(source, "iloc", source)
    blocks = [by_place[start : start + BLOCK] for start in range(0, len(source), BLOCK)]
    stacked = _stacked(blocks, name)
    return _of_items(blocks, name, may_all_be_bad) if stacked is None else stacked


def _of_array(array: NDArray[Any], name: str) -> Rows:
    if array.shape == (0,):
        return Rows([])
    if array.dtype.kind not in "iu":
        raise refuse_dtype(array.dtype)
    if not is_board(array.shape[1:]):
        raise _refuse_shape(name, array.shape)
    # Only an array in the other byte order, or cut from packed records, is copied.
    array = np.require(array, array.dtype.newbyteorder("="), "A")
    return Rows(array if array.ndim == 3 else array[:, None, :], array.shape[1:])


def _refuse_shape(name: str, shape: tuple[int, ...]) -> ValueError:
    return ValueError(f"{name} must have a shape such as (N, 81) or (N, 9, 9), not {shape}")


def _listed(block: Any) -> list[Any]:
    """Plain Python values, with None for a null of Arrow or Polars at any depth."""
    methods = (getattr(block, name, None) for name in ["to_pylist", "to_list", "tolist"])
    items: list[Any] = next(filter(None, methods), lambda: block)()
    return items


def _stacked(blocks: list[Any], name: str) -> Rows | None:
    """The quick way for rows that are all whole boards of integers, as in a Parquet list column."""
    stacks: list[NDArray[np.uint8]] = []
    for block in blocks:
        first = _listed(getattr(block, "iloc", block)[:1])[0]
        if type(first) not in (list, tuple, np.ndarray):
            return None
        try:
            array: Any = block if isinstance(block, list) else array_of(block)
            if isinstance(array, list) or array.dtype.kind == "O":
                items = _listed(array)
                if not _are_integers(items):
                    return None
                array = np.array(items)
        except ValueError:
            return None
        shape = (stacks[0] if stacks else array).shape[1:]
        if array.dtype.kind not in "iu" or array.shape[1:] != shape or not is_board(shape):
            return None
        narrow = array.astype(np.uint8)
        narrow[(array < 0) | (array > np.uint8(OUT_OF_RANGE))] = OUT_OF_RANGE
        stacks.append(narrow)
    return _of_array(np.concatenate(stacks), name) if stacks else None


def _are_integers(items: list[Any], depth: int = 2) -> bool:
    """Whether boards hold nothing else. In stacking, NumPy drops a mask and takes True for 1."""
    types = set(map(type, items))
    if types == {np.ndarray}:
        return all(item.dtype.kind in "iu" for item in items)
    if depth and types <= {list, tuple}:
        return _are_integers(list(chain.from_iterable(items)), depth - 1)
    return all(kind is int or issubclass(kind, np.integer) for kind in types)


def _of_items(blocks: list[Any], name: str, may_all_be_bad: bool) -> Rows:
    items: list[Any] = []
    shapes, kinds = set(), set()
    fault: Exception | None = None
    for block in map(_listed, blocks):
        if set(map(type, block)) <= {str, type(None)}:
            items += block
            continue
        for item in block:
            try:
                read: object = _read(item)
                if isinstance(read, Numbers):
                    if not is_board(read.shape):
                        raise _refuse_shape(name, (sum(map(len, blocks)), *read.shape))
                    shapes.add(read.shape)
                    read = read.narrowed()
                elif isinstance(read, _native.Puzzle):
                    kinds.add(read.kind)
            except (TypeError, ValueError) as error:
                # A damaged record is a bad row, and no sign of a wrong argument.
                fault = fault or (None if isinstance(item, Record) else error)
                read = NO_BOARD
            items.append(read)
    if fault and not any(items) and (isinstance(fault, TypeError) or not may_all_be_bad):
        raise fault
    is_uniform = len(shapes) == 1 and not kinds and not any(map(_is_readable_text, items))
    other_kind = min(kinds - {"sudoku", "tudoku"}, default=None)
    return Rows(items, shapes.pop() if is_uniform else None, other_kind)


def _read(item: Any) -> str | Numbers | _native.Puzzle | None:
    if item is None or isinstance(item, str):
        return item
    if isinstance(item, bytes):
        return item.decode()
    # pandas has two ways to say None.
    if (isinstance(item, float) and math.isnan(item)) or is_null(type(item)):
        return None
    if isinstance(item, int | float | np.number):
        advice = "a table's lines of digits must be read as text, as by dtype=str"
        raise TypeError(
            f"each row must be a string or a board, not {type(item).__name__}; {advice}"
        )
    return numbers_of(item) or Puzzle(item)._inner


def _is_readable_text(item: object) -> bool:
    try:
        return isinstance(item, str) and bool(Puzzle(item))
    except ValueError:
        return False
