//! Boards of every kind are what was asked for.

use std::collections::HashSet;

use grid_core::variant::{Rule, Shape};
use grid_core::{Budget, Status, Variant};
use sudoku_gen::VariantKind::{Diagonal, Jigsaw, Killer};
use sudoku_gen::{Difficulty, GenerateError, Generator, Made, Maker, Rating, Series, Symmetry};
use sudoku_logic::Puzzle;
use sudoku_logic::coach::Coach;

fn any() -> Series {
    Series::new(1)
}

fn maker(series: &Series) -> Result<Maker, GenerateError> {
    Maker::new(series, sudoku_simd::Solver::new(), &Budget::new())
}

/// The first puzzles and their solutions, each proved to be the only one.
fn solved(series: &Series, count: u64) -> Vec<(Variant, Vec<u8>)> {
    let made = maker(series).unwrap().make(0..count, &Budget::new()).unwrap();
    let proved = made.into_iter().map(|made| {
        let (puzzle, solution) = match made {
            Made::Grid { puzzle, solution } => (puzzle.into(), solution.values().to_vec()),
            Made::Variant { puzzle, solution } => (*puzzle, solution),
        };
        assert!(puzzle.is_solved_by(&solution), "{series:?}");
        assert_eq!(sudoku_variants::Solver::new().count(&puzzle, 2), Ok(1), "{series:?}");
        (puzzle, solution)
    });
    proved.collect()
}

fn puzzles(series: &Series, count: u64) -> Vec<Variant> {
    solved(series, count).into_iter().map(|(puzzle, _)| puzzle).collect()
}

fn givens(puzzle: &Variant) -> usize {
    puzzle.givens().iter().filter(|&&value| value != 0).count()
}

fn cages(puzzle: &Variant) -> Vec<Vec<usize>> {
    let cells = |rule: &Rule| match rule {
        Rule::Cage { cells, .. } => Some(cells.clone()),
        _ => None,
    };
    puzzle.rules().iter().filter_map(cells).collect()
}

fn is_connected(cells: &[usize], size: usize) -> bool {
    let touch =
        |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) <= 1;
    let spread = |reached: Vec<usize>, _| {
        cells.iter().copied().filter(|&a| reached.iter().any(|&b| touch(a, b))).collect()
    };
    cells.iter().fold(vec![cells[0]], spread).len() == cells.len()
}

fn difficulties_of_hints(puzzle: &Variant, solution: &[u8]) -> impl Iterator<Item = Difficulty> {
    let mut coach = Coach::new(puzzle, solution).unwrap();
    std::iter::from_fn(move || {
        coach.hint(&Budget::new()).unwrap().iter().map(|step| step.difficulty()).max()
    })
}

fn thermometers() -> Variant {
    let lines = [vec![0, 1, 2, 8], vec![35, 29, 23], vec![19, 20, 26]];
    let blank = Variant::new(Shape::new(6).unwrap());
    blank.with_rules(lines.map(|line| Rule::Thermometer { line })).unwrap()
}

#[test]
fn a_plain_series_is_the_generators_list() {
    let (symmetry, difficulty) = (Symmetry::Mirror, Difficulty::Hard);
    let grids = Generator::new(1).with_symmetry(symmetry).with_difficulty(difficulty).puzzles(0..5);
    let expected: Vec<Variant> = grids.unwrap().into_iter().map(Variant::from).collect();
    assert_eq!(puzzles(&any().with_symmetry(symmetry).with_difficulty(difficulty), 5), expected);
}

#[test]
fn every_size_is_made_with_its_symmetry() {
    for size in [4, 6, 8, 10, 12, 16] {
        let series = any().with_size(size).with_symmetry(Symmetry::Rotate180);
        let puzzle = &puzzles(&series, 1)[0];
        let pattern = puzzle.givens().iter().map(|&value| value != 0);
        assert!(puzzle.size() == size && pattern.clone().eq(pattern.rev()), "{size}");
        assert!(2 * givens(puzzle) < size * size, "{size}");
    }
}

#[test]
fn the_coachs_own_steps_have_the_difficulty_that_was_asked_for() {
    let boards = [
        any().with_variant(Killer),
        any().with_variant(Jigsaw),
        any().with_size(6).with_variant(Diagonal),
        any().with_size(12),
        any().with_rules(thermometers()),
    ];
    for (board, &asked) in boards.iter().flat_map(|it| Difficulty::ALL.iter().map(move |d| (it, d)))
    {
        let (puzzle, solution) = &solved(&board.clone().with_difficulty(asked), 1)[0];
        let mut hints = difficulties_of_hints(puzzle, solution);
        match asked {
            Difficulty::Diabolical => assert!(hints.any(|found| found == asked), "{board:?}"),
            _ => assert_eq!(hints.max(), Some(asked), "{board:?}"),
        }
    }
}

#[test]
fn cages_are_connected_small_and_symmetric() {
    for (size, symmetry) in [(4, Symmetry::None), (6, Symmetry::Rotate90), (9, Symmetry::Rotate180)]
    {
        let series = any().with_size(size).with_variant(Killer).with_symmetry(symmetry);
        for puzzle in puzzles(&series, 3) {
            let (cages, last) = (cages(&puzzle), size * size - 1);
            let mut covered = cages.concat();
            covered.sort_unstable();
            assert_eq!((givens(&puzzle), covered), (0, Vec::from_iter(0..=last)));
            assert!(cages.iter().all(|cage| cage.len() <= 5 && is_connected(cage, size)));
            assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 2);
            let turned = |cage: &Vec<usize>| cage.iter().rev().map(|cell| last - cell).collect();
            assert!(size == 4 || cages.iter().all(|cage| cages.contains(&turned(cage))));
        }
    }
}

#[test]
fn jigsaw_regions_are_connected_and_seldom_boxes() {
    for size in [4, 5, 6, 7, 9, 12] {
        let boxes = Shape::new(size).unwrap().regions();
        for puzzle in puzzles(&any().with_size(size).with_variant(Jigsaw), 2) {
            let regions = puzzle.shape().regions();
            assert!(regions.iter().all(|region| is_connected(region, size)), "{size}");
            assert!(regions.iter().filter(|it| boxes.contains(it)).count() <= size / 4, "{size}");
        }
    }
}

#[test]
fn a_number_of_givens_is_met_under_every_symmetry() {
    for &symmetry in Symmetry::ALL {
        let series = any().with_symmetry(symmetry);
        for (series, count) in [
            (series.clone(), 36),
            (series.clone(), 37),
            (series.clone().with_size(6), 20),
            (series.clone().with_variant(Diagonal), 41),
        ] {
            let made = puzzles(&series.with_clues(count..=count), 3);
            assert!(made.iter().all(|puzzle| givens(puzzle) == count), "{symmetry} {count}");
        }
    }
    assert_eq!(givens(&puzzles(&any().with_variant(Killer).with_clues(7..=7), 1)[0]), 7);
    assert_eq!(givens(&puzzles(&any().with_clues(33..=usize::MAX), 1)[0]), 33);
}

#[test]
fn many_givens_do_not_make_a_harder_level_easy() {
    let (medium, hard) = (Difficulty::Medium, Difficulty::Hard);
    for (board, asked, clues) in [
        (any().with_size(6), medium, 14..=18),
        (any().with_variant(Killer), medium, 20..=30),
        (any().with_variant(Diagonal).with_symmetry(Symmetry::Rotate180), hard, 37..=37),
        (any().with_size(12), medium, 80..=80),
        (any().with_rules(thermometers()), medium, 10..=12),
    ] {
        let series = board.with_difficulty(asked).with_clues(clues.clone());
        let (puzzle, solution) = &solved(&series, 1)[0];
        assert!(clues.contains(&givens(puzzle)), "{series:?}");
        assert_eq!(difficulties_of_hints(puzzle, solution).max(), Some(asked), "{series:?}");
    }
}

#[test]
fn a_beginners_level_has_the_whole_range_of_givens_and_its_rating() {
    let made = puzzles(&any().with_difficulty(Difficulty::Easy).with_clues(36..=45), 100);
    assert_eq!(made.iter().map(givens).collect::<HashSet<_>>(), (36..=45).collect());
    let grade = |puzzle: &Variant| Puzzle::new(puzzle.to_grid().unwrap()).unwrap().grade();
    assert!(made.iter().all(|puzzle| grade(puzzle).difficulty() == Difficulty::Easy));
}

#[test]
fn few_puzzles_repeat_only_once_they_run_out() {
    let (made, solutions): (HashSet<_>, Vec<_>) =
        solved(&any().with_size(4), 400).into_iter().unzip();
    assert_eq!((made.len(), solutions[..100].iter().collect::<HashSet<_>>().len()), (400, 100));

    // There are 48 grids with diagonals, and each has 16 puzzles with one blank.
    let scarce = maker(&any().with_size(4).with_variant(Diagonal).with_clues(15..=15)).unwrap();
    assert_eq!(scarce.make(0..800, &Budget::new()).unwrap().len(), 800);
    assert!(scarce.ran_out_after().is_some_and(|count| (650..=768).contains(&count)));
}

#[test]
fn chapters_from_one_seed_have_different_solutions() {
    let chapter = |level| solved(&any().with_size(8).with_difficulty(level), 1).remove(0).1;
    assert_ne!(chapter(Difficulty::Easy), chapter(Difficulty::Diabolical));
}

#[test]
fn a_setters_layout_is_kept_and_gets_no_given_to_spare() {
    let mut own = [0; 36];
    own[5] = 1;
    let layout = thermometers().with_givens(own).unwrap();
    for puzzle in puzzles(&any().with_rules(layout.clone()), 3) {
        assert_eq!((puzzle.givens()[5], puzzle.rules()), (1, layout.rules()));
        for cell in (0..36).filter(|&cell| puzzle.givens()[cell] != own[cell]) {
            let mut fewer = puzzle.givens().to_vec();
            fewer[cell] = 0;
            let fewer = puzzle.clone().with_givens(fewer).unwrap();
            assert_eq!(sudoku_variants::Solver::new().count(&fewer, 2), Ok(2));
        }
        assert_eq!(puzzles(&any().with_rules(puzzle.clone()), 2), [puzzle.clone(), puzzle]);
    }
    let turned = any().with_rules(layout).with_symmetry(Symmetry::Rotate180);
    assert_ne!(puzzles(&turned, 1)[0].givens()[30], 0);
}

#[test]
fn a_classic_layout_is_rated() {
    let band = Rating::from_tenths(20)..=Rating::from_tenths(30);
    let blank = Variant::new(Shape::new(9).unwrap());
    let grid = puzzles(&any().with_rules(blank).with_ratings(band.clone()), 1)[0].to_grid();
    assert!(band.contains(&Puzzle::new(grid.unwrap()).unwrap().grade().rating()));
}

#[test]
fn a_layout_with_no_solution_says_so() {
    let endless = thermometers().with_rule(Rule::Thermometer { line: vec![8, 7, 0] }).unwrap();
    let clashing = thermometers().with_givens([1; 36]).unwrap();
    for (layout, expected) in [(endless, Status::NoSolution), (clashing, Status::Invalid)] {
        let error = maker(&any().with_rules(layout)).unwrap_err();
        assert!(matches!(error, GenerateError::Unsolvable { status, .. } if status == expected));
    }
}

#[test]
fn what_cannot_be_met_is_refused_with_its_reason() {
    let rated =
        |low, high| any().with_ratings(Rating::from_tenths(low)..=Rating::from_tenths(high));
    for (series, reason) in [
        (any().with_clues(0..=16), "at least 17"),
        (any().with_clues(81..=99), "one must be blank"),
        (any().with_clues(38..=39).with_symmetry(Symmetry::Rotate90), "fits the symmetry"),
        (any().with_clues(78..=80).with_difficulty(Difficulty::Hard), "singles"),
        (any().with_size(4).with_difficulty(Difficulty::Hard), "singles"),
        (any().with_size(6).with_difficulty(Difficulty::Hard), "no search has yet found"),
        (any().with_size(16).with_variant(Killer).with_difficulty(Difficulty::Easy), "too long"),
        (any().with_size(7), "only a jigsaw"),
        (any().with_size(11).with_variant(Jigsaw), "jigsaw above 9×9 is cut from boxes"),
        (any().with_size(usize::MAX), "4×4 to 16×16"),
        (any().with_size(0), "4×4 to 16×16"),
        (rated(20, 30).with_variant(Killer), "only a classic"),
        (rated(0, 9).with_clues(40..=40), "from 1.0"),
        (any().with_rules(thermometers()).with_size(9), "its own size"),
    ] {
        let error = maker(&series).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn what_is_never_found_is_given_up() {
    let series = any().with_size(4).with_variant(Killer).with_symmetry(Symmetry::Dihedral);
    let maker = maker(&series).unwrap();
    let error = maker.make(0..1, &Budget::new()).unwrap_err();
    let wanted = "4×4 killer Sudoku with dihedral symmetry that is at most hard";
    assert_eq!(error.to_string(), format!("gave up: a long search found no {wanted}"));
    // Whoever wants the next puzzle is told so without a second search.
    assert_eq!(maker.make(1..2, &Budget::new().with_nodes(1)).unwrap_err(), error);
}
