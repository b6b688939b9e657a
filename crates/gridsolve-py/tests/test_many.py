"""The calls for many puzzles."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from samples import (
    AMBIGUOUS,
    BLANK,
    CLASHING,
    EASY,
    IMPOSSIBLE,
    KILLER,
    SMALL,
    SMALL_SOLVED,
    SOLVED,
    array,
    cells,
    line,
    rows,
    solves,
)

import gridsolve

MIXTURE = [EASY, BLANK, CLASHING, IMPOSSIBLE]
STATUS = ["unique", "multiple", "invalid", "none"]


@pytest.fixture(scope="module")
def collection():
    """More than a thread takes at once, and all different."""
    return gridsolve.augment_many(array(EASY), array(SOLVED), n=5000, seed=1)


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">i4", "q"])
@pytest.mark.parametrize("shape", [(4, 81), (4, 9, 9)])
def test_any_integer_type_is_read(shape, dtype):
    result = gridsolve.solve_many(array(*MIXTURE, dtype=dtype).reshape(shape))
    assert result.status.tolist() == STATUS
    assert (result.solutions.shape, line(result.solutions[0])) == (shape, SOLVED)
    assert not result.solutions[1:].any()


def packed(boards):
    records = np.zeros(len(boards), [("flag", "u1"), ("cells", "i8", (9, 9))])
    records["cells"] = boards
    return records["cells"]


@pytest.mark.parametrize(
    "view",
    [
        lambda boards: boards,
        lambda boards: boards[::-3],
        lambda boards: boards.swapaxes(1, 2),
        lambda boards: boards[:, ::-1, ::-1],
        lambda boards: np.broadcast_to(boards[7], (5, 9, 9)),
        lambda boards: boards[:0],
        np.asfortranarray,
        packed,
    ],
)
def test_any_stride_is_read(view, collection):
    puzzles, solutions = (
        view(boards.reshape(-1, 9, 9)) for boards in [collection.puzzles, collection.solutions]
    )
    for threads in [1, None]:
        assert np.array_equal(gridsolve.solve_many(puzzles, threads=threads).solutions, solutions)


@pytest.mark.parametrize("value", [265, 10, -1, -247, 2**32 + 9])
def test_no_value_wraps(value):
    puzzles, answers = array(EASY, EASY, dtype=np.int64), array(SOLVED, SOLVED, dtype=np.int64)
    puzzles[0, 4] = answers[1, 4] = value
    for form in [np.asarray, np.ndarray.tolist]:
        assert gridsolve.solve_many(form(puzzles)).status.tolist() == ["unreadable", "unique"]
        verdicts = gridsolve.check_many(form(puzzles), form(answers)).verdict
        assert verdicts.tolist() == ["unreadable", "malformed"]


COLUMNS = {
    "list": list,
    "iterator": iter,
    "objects": lambda items: np.array(items, object),
    "pandas": lambda items: pd.Series(items, index=range(len(items), 0, -1)),
    "polars": pl.Series,
    "arrow": pa.array,
    "chunks": lambda items: pa.chunked_array([pa.array(items)[:1], pa.array(items)[1:]]),
}
TEXT_COLUMNS = {
    "pandas NA": lambda items: pd.Series(items, dtype="string"),
    "category": lambda items: pd.Series(items, dtype="category"),
    "dictionary": lambda items: pa.array(items).dictionary_encode(),
    "bytes": lambda items: [item and item.encode() for item in items],
}


@pytest.mark.parametrize("column", (COLUMNS | TEXT_COLUMNS).values(), ids=COLUMNS | TEXT_COLUMNS)
def test_a_bad_string_keeps_its_place(column):
    result = gridsolve.solve_many(column([None, EASY[1:], *MIXTURE, "", SMALL]))
    assert result.status.tolist() == ["unreadable"] * 2 + STATUS + ["unreadable", "unique"]
    assert result.solutions.tolist() == ["", "", SOLVED, "", "", "", "", SMALL_SOLVED]


@pytest.mark.parametrize("column", COLUMNS.values(), ids=COLUMNS)
@pytest.mark.parametrize("form", [cells, rows])
def test_a_bad_list_keeps_its_place(column, form):
    result = gridsolve.solve_many(column([None, form(EASY)[1:], *map(form, MIXTURE)]))
    assert result.status.tolist() == ["unreadable"] * 2 + STATUS
    assert result.solutions[2].tolist() == form(SOLVED)


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame,
        pl.DataFrame,
        lambda boards: pd.DataFrame(boards).convert_dtypes(),
        lambda boards: pd.DataFrame(boards).convert_dtypes().mask(boards == 0),
        pl.Series,
        lambda boards: pa.array(boards.tolist(), pa.list_(pa.int8(), 81)),
        lambda boards: pa.array([[value or None for value in row] for row in boards.tolist()]),
    ],
)
def test_tables_of_cells_are_read(table):
    result = gridsolve.solve_many(table(array(*MIXTURE)))
    assert (result.status.tolist(), line(result.solutions[0])) == (STATUS, SOLVED)


def test_a_null_row_is_no_empty_board():
    boards = [cells(EASY), None]
    for column in [
        pl.Series(boards, dtype=pl.Array(pl.UInt8, 81)),
        pa.array(boards, pa.list_(pa.int8(), 81)),
        boards,
    ]:
        assert gridsolve.solve_many(column).status.tolist() == ["unique", "unreadable"]
        assert gridsolve.check_many([EASY] * 2, column).verdict.tolist() == ["partial", "missing"]


@pytest.mark.parametrize("column", [list, pd.Series])
def test_a_row_reads_the_same_beside_plain_ones(column):
    full = np.array(cells(SOLVED))
    masked = np.ma.array(full, mask=np.array(cells(EASY)) == 0)
    with_true = [value == 1 or value for value in cells(SOLVED)]
    for plain, other, verdict in [
        (full, masked, "partial"),
        (rows(SOLVED), list(masked.reshape(9, 9)), "partial"),
        (cells(SOLVED), with_true, "malformed"),
        (full, np.ones(81, bool), "malformed"),
    ]:
        verdicts = gridsolve.check_many([EASY] * 2, column([plain, other])).verdict
        assert verdicts.tolist() == ["right", verdict]


def test_bad_rows_among_thousands_keep_their_places(collection):
    puzzles, solutions = collection.puzzles.copy(), collection.solutions.copy()
    is_bad = np.random.default_rng(1).random(len(puzzles)) < 0.3
    puzzles[is_bad, 5], solutions[is_bad] = 10, 0
    result = gridsolve.solve_many(puzzles)
    assert np.array_equal(result.solutions, solutions)
    assert np.array_equal(result.status, np.where(is_bad, "unreadable", "unique"))
    texts = [None if bad else line(puzzle) for puzzle, bad in zip(puzzles, is_bad, strict=True)]
    expected = [line(solution).strip(".") for solution in solutions]
    assert gridsolve.solve_many(texts).solutions.tolist() == expected


def test_a_bad_row_does_not_change_the_form_of_the_rest():
    assert gridsolve.solve_many([cells(EASY), "oops"]).solutions.shape == (2, 81)
    assert gridsolve.solve_many([cells(EASY), SMALL]).solutions.tolist() == [SOLVED, SMALL_SOLVED]


def test_a_long_column_keeps_its_order(collection):
    puzzles, solutions = (np.tile(it, (2, 1)) for it in [collection.puzzles, collection.solutions])
    for column in [pa.array(list(puzzles)), pd.Series(list(puzzles))]:
        assert np.array_equal(gridsolve.solve_many(column).solutions, solutions)


def test_results_go_back_into_tables():
    result = gridsolve.solve_many([BLANK, EASY])
    columns = {"solution": result.solutions, "status": result.status}
    expected = {"solution": ["", SOLVED], "status": ["multiple", "unique"]}
    assert pd.DataFrame(columns).to_dict("list") == expected
    assert pl.DataFrame(columns).to_arrow().to_pydict() == expected
    assert pa.table(columns).to_pydict() == expected


def test_other_sizes_and_forms_are_read():
    assert line(gridsolve.solve_many(array(SMALL)).solutions) == SMALL_SOLVED
    interview = [list(SMALL[start : start + 4]) for start in range(0, 16, 4)]
    for puzzles in [[KILLER, gridsolve.Puzzle(EASY)], [cells(SMALL), cells(EASY)], [interview] * 2]:
        assert gridsolve.solve_many(puzzles).status.tolist() == ["unique"] * 2
    assert gridsolve.solve_many([]).status.shape == (0,)


@pytest.mark.parametrize(
    ("puzzles", "error", "cause"),
    [
        (EASY, TypeError, "not str"),
        ([gridsolve.exact_cover({"A": [1]})], ValueError, "only Sudoku"),
        (None, TypeError, "not NoneType"),
        ({EASY}, TypeError, "order"),
        (cells(EASY), TypeError, "not int"),
        (pd.Series([int(SOLVED)]), TypeError, "dtype=str"),
        (np.zeros((2, 81)), TypeError, "float64"),
        (np.zeros((2, 81), bool), TypeError, "bool"),
        (np.zeros((2, 80), int), ValueError, r"\(2, 80\)"),
        (np.zeros((2, 3, 27), int), ValueError, "shape"),
        (np.zeros(81, int), ValueError, "shape"),
        (np.array(5), ValueError, "shape"),
        (rows(EASY), ValueError, "shape"),
        (pd.DataFrame({"puzzle": [EASY], "solution": [SOLVED]}), TypeError, "one column"),
    ],
)
def test_a_wrong_shape_or_type_is_refused(puzzles, error, cause):
    with pytest.raises(error, match=cause):
        gridsolve.solve_many(puzzles)


def test_counts_stop_at_the_limit_or_the_timeout():
    result = gridsolve.count_many([*MIXTURE, AMBIGUOUS, None], limit=1000)
    assert result.counts.tolist() == [1, 1000, 0, 0, gridsolve.count(AMBIGUOUS), -1]
    assert result.status.tolist() == [*STATUS, "multiple", "unreadable"]
    result = gridsolve.count_many([BLANK, EASY], timeout=0.01)
    assert (result.counts.tolist(), result.status.tolist()) == ([-1, 1], ["timeout", "unique"])


def test_only_a_sound_classic_has_a_rating():
    ratings = gridsolve.grade_many([*MIXTURE, SMALL, None])
    assert ratings[0] == gridsolve.grade(EASY).rating
    assert np.isnan(ratings[1:]).all()
    with pytest.raises(ValueError, match="only 9×9"):
        gridsolve.grade_many(array(SMALL))


def test_answers_are_scored():
    blanks = EASY.count(".")
    answers = [SOLVED, "4" + SOLVED[1:], "." + SOLVED[1:], None, SOLVED[1:]]
    result = gridsolve.check_many(array(*[EASY] * 5), answers)
    assert result.verdict.tolist() == ["right", "wrong", "partial", "missing", "malformed"]
    assert result.correct.tolist() == [blanks, blanks - 1, blanks - 1, 0, 0]
    assert result.puzzle_accuracy == 1 / 5
    assert result.cell_accuracy == (3 * blanks - 2) / (5 * blanks)
    assert gridsolve.check_many([EASY], array(SMALL)).verdict.tolist() == ["malformed"]
    with pytest.raises(ValueError, match="1 answers for 2 puzzles"):
        gridsolve.check_many([EASY, EASY], [SOLVED])


def test_forms_differ_and_share_one_key(collection):
    assert len(np.unique(collection.puzzles, axis=0)) == 5000
    assert all(map(solves, collection.solutions[:200], collection.puzzles))
    assert set(gridsolve.minlex_many(collection.puzzles[:200])) == {gridsolve.minlex(EASY)}
    other, missing = gridsolve.minlex_many([AMBIGUOUS, None])
    assert (other, missing) == (gridsolve.minlex(AMBIGUOUS), "")


def test_forms_depend_on_the_puzzle_and_the_seed_alone(collection):
    zeros = EASY.replace(".", "0")
    made = gridsolve.augment_many([None, zeros, EASY], [SOLVED, SOLVED, "x"], n=2, seed=1)
    forms = [line(board) for board in collection.puzzles[:2]]
    assert made.puzzles.tolist() == ["", "", *(form.replace(".", "0") for form in forms), *forms]
    assert made.solutions.tolist() == ["", "", *map(line, collection.solutions[:2]), "", ""]
    assert made.source.tolist() == [0, 0, 1, 1, 2, 2]
    assert made.readable.tolist() == [False, False, True, True, False, False]
    assert gridsolve.augment_many([EASY], seed=2).puzzles[0] != forms[0]


def test_traces_are_the_steps():
    traces = gridsolve.steps_many([BLANK, EASY, None, SMALL])
    assert traces.status.tolist() == ["multiple", "unique", "unreadable", "unique"]
    table = pd.DataFrame(traces.table)
    for index, puzzle in [(1, EASY), (3, SMALL)]:
        expected = [
            (number, step.technique, *change, change in step.placements)
            for number, step in enumerate(gridsolve.steps(puzzle))
            for change in step.eliminations + step.placements
        ]
        columns = ["step", "technique", "row", "column", "digit", "placed"]
        assert list(table[table.puzzle == index][columns].itertuples(index=False)) == expected
    assert table.rating.max() == gridsolve.grade(EASY).rating
    assert pd.DataFrame(gridsolve.steps_many([]).table).empty
