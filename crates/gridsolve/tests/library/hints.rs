use gridsolve::grid::ValueSet;
use gridsolve::grid::text::Alphabet;
use gridsolve::logic::coach::{Candidate, Cell};
use gridsolve::{Candidates, Difficulty, Flaw, HintLevel, Puzzle, Solver, Status, Variant};

use crate::{CLASSIC, SOLUTION, SOUND_KILLER, anti_knight, puzzle, starting};

fn variant(puzzle: &Puzzle) -> Variant {
    puzzle.to_variant().unwrap()
}

/// `puzzle` with these digits written in, 0 for a blank.
fn with(puzzle: &Puzzle, changes: impl IntoIterator<Item = Candidate>) -> Puzzle {
    let variant = variant(puzzle);
    let mut givens = variant.givens().to_vec();
    for Candidate { cell, digit } in changes {
        givens[cell.row * variant.size() + cell.column] = digit;
    }
    variant.with_givens(givens).unwrap().into()
}

fn blanked(given: &Candidate) -> Candidate {
    Candidate { digit: 0, ..*given }
}

fn status(puzzle: &Puzzle) -> Status {
    Solver::new().solve(puzzle).unwrap().status
}

fn flaw(puzzle: &Puzzle) -> Flaw {
    let hint = Solver::new().hint(puzzle).unwrap();
    assert_eq!((hint.status(), hint.steps()), (status(puzzle), &[][..]));
    assert_eq!(hint.diagnosis(), Solver::new().diagnose(puzzle).unwrap().as_ref());
    hint.diagnosis().unwrap().flaw().clone()
}

fn hard_puzzles() -> Vec<Puzzle> {
    let grids =
        sudoku_gen::Generator::new(1).with_difficulty(Difficulty::Hard).puzzles(0..4).unwrap();
    grids.into_iter().map(Puzzle::from).collect()
}

#[test]
fn typing_back_each_hinted_digit_finishes_the_puzzle() {
    let solver = Solver::new();
    for start in hard_puzzles().into_iter().chain([puzzle(SOUND_KILLER)]) {
        let mut now = start.clone();
        while let Some(placed) = solver.hint(&now).unwrap().placement() {
            now = with(&now, [placed]);
        }
        let solution = solver.solve(&start).unwrap().solution.unwrap();
        assert_eq!(variant(&now).givens(), solution.values());
    }
}

#[test]
fn removals_that_a_player_has_marked_are_not_hinted_again() {
    let solver = Solver::new();
    for mut now in hard_puzzles() {
        let hint = loop {
            let hint = solver.hint(&now).unwrap();
            match hint.steps().len() {
                1 => now = with(&now, hint.placement()),
                _ => break hint,
            }
        };
        let mut marks = variant(&now).candidates().cells().to_vec();
        for gone in hint.steps()[0].eliminations() {
            let set = &mut marks[gone.cell.row * 9 + gone.cell.column];
            *set = set.iter().filter(|&digit| digit != gone.digit).collect();
        }
        let marks = Candidates::new(marks).unwrap();
        assert_eq!(solver.hint_from(&now, &marks).unwrap().steps(), &hint.steps()[1..]);
        assert_eq!(solver.hint(&Variant::from(marks).into()).unwrap().steps(), &hint.steps()[1..]);
    }
}

#[test]
fn marks_that_have_lost_the_right_digit_are_named_without_it() {
    let mut marks = variant(&puzzle(CLASSIC)).candidates().cells().to_vec();
    marks[0] = ValueSet::from_iter([2, 3]);
    let lost = "The pencil marks of r1c1 have lost the right digit.\n";
    let as_one_grid = Variant::from(Candidates::new(marks.clone()).unwrap()).into();
    assert!(Solver::new().hint(&as_one_grid).unwrap().to_string().ends_with(lost));

    marks[1] = ValueSet::of(2);
    let hint = Solver::new().hint_from(&puzzle(CLASSIC), &Candidates::new(marks).unwrap()).unwrap();
    assert_eq!(hint.status(), Status::NoSolution);
    assert!(hint.to_string().ends_with(&format!("There is a wrong digit in r1c2.\n{lost}")));
    assert!(
        Solver::new()
            .hint_from(&puzzle(CLASSIC), &variant(&puzzle(SOUND_KILLER)).candidates())
            .is_err()
    );
}

/// The rated techniques would take the blank grid's many solutions for one.
#[test]
fn pencil_marks_that_are_the_only_clues_go_to_the_coach() {
    let marks = SOLUTION.bytes().map(|digit| ValueSet::from_iter([digit - b'0', 9])).collect();
    let hint = Solver::new().hint(&Variant::from(Candidates::new(marks).unwrap()).into()).unwrap();
    assert!(hint.placement().is_some() && hint.steps().iter().all(|step| step.rating().is_none()));
}

#[test]
fn gentle_levels_keep_the_digit_back() {
    let hint = Solver::new().hint(&puzzle(CLASSIC)).unwrap();
    let told = |level| hint.clone().with_level(level);
    assert_eq!(told(HintLevel::Where).to_string(), "Look at box 5.\n");
    assert_eq!(
        told(HintLevel::Technique).to_string(),
        "Look at box 5. Technique: Hidden single.\n"
    );
    let fields = serde_json::to_value(told(HintLevel::Where)).unwrap();
    assert!(
        fields["place"] == "box 5" && fields["technique"].is_null() && fields["steps"].is_null()
    );
}

#[test]
fn a_mistyped_given_is_among_the_likely_ones_and_each_that_is_named_mends_the_puzzle() {
    let mut checked = 0;
    for sound in hard_puzzles() {
        for (cell, &given) in variant(&sound).givens().iter().enumerate().filter(|it| *it.1 != 0) {
            let typo = Candidate { cell: Cell::at(cell, 9), digit: given % 9 + 1 };
            let faulty = with(&sound, [typo]);
            if matches!(status(&faulty), Status::NoSolution | Status::Invalid) {
                let Flaw::WrongGiven { likely, others, .. } = flaw(&faulty) else { panic!() };
                assert!(likely.contains(&typo));
                for named in likely.iter().chain(&others) {
                    let mended = status(&with(&faulty, [blanked(named)]));
                    assert!(matches!(mended, Status::Unique | Status::Multiple));
                }
                checked += 1;
            }
        }
    }
    assert!(checked > 50);
}

#[test]
fn several_wrong_givens_a_wrong_clue_and_impossible_rules_are_told_apart() {
    for (start, count) in [("1122", 2), ("11223344", 4)] {
        let Flaw::WrongGivens { givens, .. } = flaw(&starting(start)) else { panic!() };
        assert_eq!(givens.len(), count);
        assert_eq!(status(&with(&starting(start), givens.iter().map(blanked))), Status::Multiple);
    }
    let cages = |sums: [u8; 2]| {
        let [first, second] = sums.map(|sum| format!(r#"{{"sum":{sum},"cells":"#));
        flaw(&puzzle(&format!(
            r#"{{"givens":"{:.<16}","cages":[{first}[0,1]}},{second}[14,15]}}]}}"#,
            ""
        )))
    };
    let Flaw::WrongClue { clues, .. } = cages([5, 9]) else { panic!() };
    assert_eq!(clues, ["the 9 cage at r4c3"]);
    assert_eq!(cages([9, 9]), Flaw::ImpossibleRules);
}

#[test]
fn a_mistyped_sum_is_named_even_if_a_given_could_go_instead() {
    let cages = r#"[{"sum":3,"cells":[0,1]},{"sum":5,"cells":[14,15]}]"#;
    let faulty = puzzle(&format!(r#"{{"givens":"{:.<16}","cages":{cages}}}"#, "4"));
    let Flaw::WrongGiven { others, clues, .. } = flaw(&faulty) else { panic!() };
    assert_eq!(others, [Candidate { cell: Cell::at(0, 4), digit: 4 }]);
    assert_eq!(clues, ["the 3 cage at r1c1"]);
    let text = Solver::new().hint(&faulty).unwrap().to_string();
    assert!(text.ends_with("There is also a solution without the 3 cage at r1c1.\n"), "{text}");
}

#[test]
fn pencil_marks_that_allow_no_solution_are_not_blamed_on_the_rules() {
    // Three cells of a row cannot share two digits.
    let blamed = |rows: &[usize]| {
        let mut marks = vec![ValueSet::up_to(9); 81];
        rows.iter().for_each(|row| marks[row * 9..][..3].fill(ValueSet::from_iter([1, 2])));
        let faulty = Variant::from(Candidates::new(marks).unwrap()).into();
        let Flaw::ImpossibleMarks { cells, .. } = flaw(&faulty) else { panic!() };
        Vec::from_iter(cells.iter().map(|cell| cell.row))
    };
    assert_eq!(blamed(&[0]), [0]);
    assert_eq!(blamed(&[0, 4]), [0, 4]);
}

#[test]
fn every_open_cell_is_named_however_many_there_are() {
    let Flaw::OpenCells { cells, .. } = flaw(&starting("123")) else { panic!() };
    let text = Solver::new().hint(&starting("123")).unwrap().to_string();
    assert_eq!(cells.len(), 78);
    assert!(cells.iter().all(|cell| text.contains(&cell.to_string())), "{text}");
}

#[test]
fn a_classic_hint_is_translated_into_the_puzzles_symbols() {
    let hint = Solver::new().hint(&puzzle(CLASSIC)).unwrap();
    let Candidate { cell, digit } = hint.placement().unwrap();
    let told = |alphabet| hint.clone().with_alphabet(alphabet).to_string();
    let letter = char::from(b'A' + digit - 1);
    assert!(told(Alphabet::Letters).ends_with(&format!("A to I, so write {letter} in {cell}.\n")));
    assert!(told(Alphabet::Hex).ends_with(&format!("0 to 8, so write {} in {cell}.\n", digit - 1)));
    assert_eq!(told(Alphabet::Digits), hint.to_string());
}

#[test]
fn the_givens_that_are_offered_settle_an_ambiguous_puzzle() {
    let first_blanked = |sound: Puzzle| {
        let cell = variant(&sound).givens().iter().position(|&given| given != 0).unwrap();
        (with(&sound, [Candidate { cell: Cell::at(cell, 9), digit: 0 }]), true)
    };
    let blank = [(starting(""), false), (anti_knight(4), false)];
    for (open, needs_one) in hard_puzzles().into_iter().map(first_blanked).chain(blank) {
        let Flaw::OpenCells { cells, settled_by, .. } = flaw(&open) else { panic!() };
        assert_eq!(settled_by.len() == 1, needs_one);
        assert!(settled_by.iter().all(|given| cells.contains(&given.cell)));
        assert_eq!(status(&with(&open, settled_by)), Status::Unique);
    }
}

#[test]
fn another_board_is_explained_by_the_coach() {
    let explanation = Solver::new().explain(&puzzle(SOUND_KILLER)).unwrap();
    let placed = explanation.coached_steps().iter().flat_map(|step| step.placements());
    assert_eq!(
        variant(&with(&puzzle(SOUND_KILLER), placed)).givens(),
        explanation.solution().values()
    );
    assert_eq!((explanation.grade(), explanation.difficulty()), (None, Some(Difficulty::Easy)));
}
