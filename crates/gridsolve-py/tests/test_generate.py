"""Making puzzles."""

import numpy as np
import pytest
from samples import KILLER, line

import gridsolve


def test_a_seed_gives_the_same_sound_puzzles_on_any_threads():
    made = gridsolve.generate_many(20, seed=5, symmetry="rotate180", clues=(30, 34), grade=True)
    solved = gridsolve.solve_many(made.puzzles)
    assert set(solved.status) == {"unique"}
    assert np.array_equal(solved.solutions, made.solutions)
    assert np.array_equal(made.rating, gridsolve.grade_many(made.puzzles))
    givens = made.puzzles != 0
    assert np.array_equal(givens, givens[:, ::-1])
    assert set(givens.sum(axis=1)) <= set(range(30, 35))
    again = gridsolve.generate_many(20, seed=5, symmetry="rotate180", clues=(30, 34), threads=1)
    assert np.array_equal(again.puzzles, made.puzzles)
    one = gridsolve.generate(seed=5, symmetry="rotate180", clues=(30, 34))
    assert str(one) == line(made.puzzles[0])


def test_a_band_is_kept():
    assert gridsolve.grade(gridsolve.generate(seed=1, difficulty="hard")).difficulty == "hard"
    assert 2 <= gridsolve.grade(gridsolve.generate(seed=1, rating=(2, 2.6))).rating <= 2.6


@pytest.mark.parametrize("rules", [{"size": 6, "variant": "killer"}, {"rules": KILLER}])
def test_puzzles_with_rules_keep_them(rules):
    made = gridsolve.generate_many(1, seed=1, **rules)
    assert "cages" in str(made.puzzles[0])
    assert gridsolve.solve_many(made.puzzles).solutions[0] == line(made.solutions[0])


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"clues": 16}, "17"),
        ({"clues": (1, 2, 3)}, "pair"),
        ({"size": 7}, "7"),
        ({"variant": "x"}, "killer"),
        ({"symmetry": "x"}, "rotate180"),
        ({"seed": -1}, "seed must be at least 0"),
    ],
)
def test_what_cannot_be_made_is_refused(wanted, cause):
    with pytest.raises(ValueError, match=cause):
        gridsolve.generate(**wanted)
