"""Reading files."""

import gzip
import json
import pickle
import subprocess
import sys
import warnings

import pytest
from samples import EASY, FIXTURES, SOLVED

import gridsolve

FILES = sorted(
    path
    for folder in ["formats", "demo"]
    for path in (FIXTURES / folder).rglob("*")
    if path.is_file() and path.suffix not in {".snap", ".out", ".args"}
)


def test_files_are_read_as_the_command_reads_them():
    compared = 0
    for path in FILES:
        command = [sys.executable, "-m", "gridsolve", "count", "--limit=2", "--to=jsonl", path]
        lines = subprocess.run(command, capture_output=True, check=False).stdout.splitlines()
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                records = pickle.loads(pickle.dumps(gridsolve.read(path)))
        except ValueError:
            assert not lines, path
            continue
        status = gridsolve.count_many(records, limit=2).status.tolist()
        expected = [(row["line"], row["status"]) for row in map(json.loads, lines)]
        assert list(zip((record.line for record in records), status, strict=True)) == expected, path
        for record, row in zip(records, map(json.loads, lines), strict=True):
            if record.puzzle and len(row.get("givens") or "") == 81:
                assert record.puzzle.rows == gridsolve.Puzzle(row["givens"]).rows, path
                compared += 1
    assert compared > 50


def test_a_row_keeps_its_place_and_its_columns(tmp_path):
    path = tmp_path / "set.csv"
    path.write_text(f"id,puzzle,solution,level\na,{EASY[1:]},,1\nb,{EASY},{SOLVED},2\n")
    broken, whole = gridsolve.read(path)
    assert (broken.puzzle, broken.line, broken.id) == (None, 2, "a")
    with pytest.raises(ValueError, match=r"line 2: .*found 80"):
        gridsolve.solve(broken)
    assert (str(whole.puzzle), whole.solution, whole.columns["level"]) == (EASY, SOLVED, "2")
    assert gridsolve.solve(whole).solution == SOLVED


def test_a_cover_is_read(tmp_path):
    path = tmp_path / "small.dlx"
    path.write_text("a b\na |2\nb |3\na b |9\n")
    assert [cost for cost, _ in gridsolve.cheapest(gridsolve.read(path)[0], 5)] == [5, 9]


def test_nothing_is_lost_in_silence(tmp_path):
    path = tmp_path / "puzzles"
    with pytest.raises(FileNotFoundError, match="puzzles"):
        gridsolve.read(path)
    path.write_text("Dear diary")
    with pytest.raises(ValueError, match="puzzles: no puzzle"):
        gridsolve.read(path)
    path.write_bytes(gzip.compress(f"{EASY}\n".encode() * 50_000)[:-200])
    with pytest.raises(ValueError, match="puzzles: "):
        gridsolve.read(path)
    path.write_text(json.dumps({"givens": EASY, "ribbons": [{"cells": [1, 2]}]}))
    with pytest.warns(UserWarning, match="ribbons"):
        gridsolve.read(path)
    with pytest.warns(UserWarning, match="ribbons"):
        gridsolve.solve(path.read_text())
    with pytest.warns(UserWarning, match=r"row 1: .*ribbons"):
        gridsolve.solve_many([EASY, path.read_text()])
    assert gridsolve.read(path, ignore=["ribbons"])[0].puzzle == gridsolve.Puzzle(EASY)
