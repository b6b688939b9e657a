"""Reading files."""

import os
from collections.abc import Iterable
from typing import Literal

from . import _native
from ._arguments import integer
from ._cover import AsLabels
from ._forms import as_text
from ._puzzle import Kind, Puzzle, Record, from_native


def read(
    path: str | os.PathLike[str],
    *,
    kind: Kind | None = None,
    format: str | None = None,
    size: int | None = None,
    alphabet: Literal["digits", "hex", "letters", "numbers"] | None = None,
    column: str | None = None,
    answer_column: str | None = None,
    ignore: Iterable[str] = (),
) -> list[Record]:
    """The puzzles of a file in any format that the command reads, told from its content.

    A damaged record keeps its place, and has an `error`. Other faults get a warning.

    Args:
        kind: The problem that the file poses.
        format: Such as `text`, `csv`, `json` or `npy`.
        size: The side of its boards.
        alphabet: The symbols of its values.
        column: The column or key that holds the puzzles.
        answer_column: The one that holds the stored solutions.
        ignore: Columns and keys that are no rule and no puzzle, whatever they seem.

    Raises:
        OSError: The file cannot be opened.
        ValueError: It holds no puzzle, could be read in two ways, or breaks off.
    """
    words = {"kind": kind, "format": format, "alphabet": alphabet}
    words |= {"column": column, "answer_column": answer_column}
    if os.fspath(path).endswith(".parquet"):
        raise ValueError(
            f"{path}: read Parquet with pandas or Polars, and pass a column to solve_many"
        )
    reader = _native.Reader(
        path,
        {name: word for name, word in words.items() if word is not None},
        None if size is None else integer("size", size, 4, 25),
        [ignore] if isinstance(ignore, str) else list(ignore),
    )
    return [
        Record(None if native is None else _puzzle(native), error, line, name, solution, columns)
        for native, error, line, name, solution, columns in reader
    ]


def _puzzle(native: _native.Puzzle) -> Puzzle:
    return from_native(native, AsLabels(None) if native.kind == "cover" else as_text)
