//! Which columns of a table, or keys of an object, hold answers.

/// What solutions and predictions are commonly called.
pub const ANSWER_NAMES: [&str; 12] = [
    "solution",
    "solutions",
    "answer",
    "answers",
    "output",
    "solved",
    "prediction",
    "predicted",
    "pred",
    "guess",
    "response",
    "completion",
];
/// What is no answer even if it looks like a full board.
const OTHER_NAMES: [&str; 6] = ["givens", "puzzle", "quizzes", "question", "input", "regions"];

pub fn is_answer_name(name: &str) -> bool {
    ANSWER_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The names under which some of these `fields` may be an answer, each once.
pub fn with_answers<'a>(fields: impl Iterator<Item = (&'a str, impl AsRef<str>)>) -> Vec<String> {
    let mut names = Vec::new();
    for (name, text) in fields {
        if !names.iter().any(|known| known == name) && may_be_answer(name, text.as_ref()) {
            names.push(name.to_owned());
        }
    }
    names
}

fn may_be_answer(name: &str, text: &str) -> bool {
    // As in `"solutions": 1` and `"solved": true`.
    let is_remark = text.is_empty()
        || text.parse::<u32>().is_ok()
        || text.to_ascii_lowercase().parse::<bool>().is_ok();
    is_answer_name(name) && !is_remark
        || is_full_board(text) && !OTHER_NAMES.iter().any(|other| other.eq_ignore_ascii_case(name))
}

/// Whether `text` is a board of up to 9×9 digits with no blank.
fn is_full_board(text: &str) -> bool {
    let cells = text.chars().filter(|&c| !c.is_whitespace() && !"[],'\"".contains(c));
    let count = cells.clone().count();
    let size = count.isqrt();
    let is_value = |cell: char| cell.to_digit(10).is_some_and(|v| (1..=size as u32).contains(&v));
    size >= 4 && size * size == count && cells.clone().all(is_value)
}
