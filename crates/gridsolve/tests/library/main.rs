//! The library as a program uses it.

mod answers;
mod batches;
mod budgets;
mod checks;
mod cover;
mod generate;
mod hints;
mod minimize;
mod play;
mod reading;

use gridsolve::{Cover, Puzzle, Rule, Shape, Variant};

const CLASSIC: &str =
    "....9....5..6.839..1..72...4.6..32....8...4....29..7.5...43..2..817.6..4....1....";
const SOLUTION: &str =
    "643591872527648391819372546476153289958267413132984765765439128381726954294815637";
const KILLER: &str = r#"{"givens":"12....1..1....2.","cages":[{"sum":6,"cells":[3,7]}]}"#;
const SOUND_KILLER: &str = r#"{"givens":"12...4...1.34.2.","cages":[{"sum":6,"cells":[3,7]}]}"#;
const QUEEN: &str = "1 3 1\n9 0 4\n";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// A classic puzzle that starts with `cells` and is blank from there.
fn starting(cells: &str) -> Puzzle {
    puzzle(&format!("{cells:.<81}"))
}

fn cover(text: &str) -> Puzzle {
    text.parse::<Cover>().unwrap().into()
}

/// Any 30 of 60 options.
fn endless_cover() -> Puzzle {
    cover(&format!("30|a\n{}", "a\n".repeat(60)))
}

fn anti_knight(size: usize) -> Puzzle {
    Variant::new(Shape::new(size).unwrap()).with_rule(Rule::AntiKnight).unwrap().into()
}

/// Puzzles of every kind and status.
fn mixture() -> Vec<Puzzle> {
    let tudoku = |text| Puzzle::Tudoku(*puzzle(text).as_grid().unwrap());
    vec![
        puzzle(CLASSIC),
        tudoku(&SOLUTION.replace('1', ".")[..]),
        starting(""),
        puzzle(KILLER),
        tudoku(CLASSIC),
        starting("11"),
        puzzle(QUEEN),
        anti_knight(4),
        starting("12345678.........9"),
        cover("a b\na\nb\na b\n"),
    ]
}
