"""The examples in the docstrings and the manual."""

import doctest
import importlib
import pkgutil
import re
import typing

import pandas as pd
import pytest
from samples import BLANK, ROOT, line

import gridsolve

MANUAL = ROOT / "docs/python.md"


def test_docstrings_are_true():
    names = [f"gridsolve.{module.name}" for module in pkgutil.iter_modules(gridsolve.__path__)]
    results = [doctest.testmod(importlib.import_module(name)) for name in ["gridsolve", *names]]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 5


def test_whatever_is_exported_is_documented():
    manual = MANUAL.read_text("utf-8")
    for name in gridsolve.__all__:
        exported = getattr(gridsolve, name)
        # A dataclass without a docstring gets its signature for one.
        assert typing.get_origin(exported) or not exported.__doc__.startswith(f"{name}("), name
        assert name[0].isupper() or f"`{name}" in manual, name


@pytest.mark.parametrize("page", [MANUAL, ROOT / "crates/gridsolve-py/README.md"])
def test_pages_are_true(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "", "", 0))
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_recipe_cleans_a_data_set(tmp_path, monkeypatch, capsys):
    made = gridsolve.generate_many(30, seed=1)
    table = pd.DataFrame({"puzzle": map(line, made.puzzles), "solution": map(line, made.solutions)})
    table["source"] = [f"book {number}" for number in range(30)]
    train, test = table[:20].copy(), table[20:].copy()
    # Two broken puzzles, a wrong solution, a repeat and a leak, the last two in disguise.
    train.loc[[0, 1], "puzzle"] = [BLANK, None]
    train.loc[2, "solution"] = train.solution[3]
    twins = gridsolve.augment_many(table.puzzle[[6, 25]], table.solution[[6, 25]], seed=1)
    train.loc[[7, 8], "puzzle"], train.loc[[7, 8], "solution"] = twins.puzzles, twins.solutions
    test["answer"] = [*test.solution[:7], *test.puzzle[7:]]
    monkeypatch.chdir(tmp_path)
    train.to_parquet("train.parquet")
    test.to_parquet("test.parquet")

    [recipe] = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    exec(recipe, {})

    clean = pd.read_parquet("clean.parquet")
    kept = [number for number in range(20) if number not in {0, 1, 2, 7, 8}]
    assert clean.source.tolist() == [f"book {number}" for number in kept for _ in range(10)]
    assert clean.columns.tolist() == ["puzzle", "solution", "source", "rating"]
    assert clean.rating[::10].tolist() == gridsolve.grade_many(table.puzzle[kept]).tolist()
    assert gridsolve.check_many(clean.puzzle, clean.solution).puzzle_accuracy == 1
    assert clean.puzzle.is_unique
    assert capsys.readouterr().out.splitlines()[0] == "3 unsound, 1 leaked; 70.0% of answers right"
