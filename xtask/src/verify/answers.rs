//! Judging an output outside `fixtures/`: by the rules, as `gridsolve check` does, and not by its bytes.

use std::io::Read;
use std::path::Path;
use std::time::Duration;

use gridsolve::grid::text::{Lang, decode};
use gridsolve::{Attempts, Budget, Error, Judgement, Kind, Options, Puzzle, Reader, Solver};

/// Time for the search that an unfinished answer or a claim of "no solution" needs.
const SEARCH_TIME: Duration = Duration::from_secs(60);

/// The puzzles of one input.
pub struct Puzzles {
    kind: Kind,
    all: Vec<Puzzle>,
}

/// Why an output is not right.
pub struct Objection {
    /// Whether it breaks the rules, as against being unfinished or in a layout that we do not know.
    pub is_certain: bool,
    pub cause: String,
}

impl Puzzles {
    pub fn read(path: &Path, kind: Option<Kind>) -> Result<Self, Error> {
        let mut options = Options::default();
        options.kind = kind;
        let reader = Reader::open(path, &options)?;
        let kind = reader.kind();
        Ok(Self { kind, all: reader.map(|record| record?.puzzle()).collect::<Result<_, _>>()? })
    }

    /// `check` takes `-1` for `wrong board`, and lists for rows. The queen's statement does not.
    pub fn is_misspelt(&self, output: &[u8]) -> bool {
        let text = normalized(output);
        let is_numbers = text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace());
        self.kind == Kind::Queen && text != "wrong board" && !is_numbers
    }

    /// The first reason why `output` is not a right answer to each puzzle, and nothing more.
    pub fn objection(&self, output: &[u8]) -> Option<Objection> {
        let doubt = |cause| Objection { is_certain: false, cause };
        self.first_objection(output)
            .unwrap_or_else(|error| Some(doubt(format!("the output cannot be judged: {error}"))))
    }

    fn first_objection(&self, output: &[u8]) -> Result<Option<Objection>, Error> {
        let mut options = Options::default();
        options.kind = Some(self.kind);
        let mut answers = Attempts::new(output, &options)?;
        let solver = Solver::new().with_budget(Budget::new().with_time(SEARCH_TIME));
        for (number, puzzle) in (1..).zip(&self.all) {
            let attempt = answers.next_for(puzzle)?;
            let check = solver.check(puzzle, &attempt)?;
            if check.verdict != Judgement::Right {
                let which = match (self.all.len(), attempt.line()) {
                    (1, _) => "the answer".to_owned(),
                    (_, Some(line)) => format!("answer {number}, on line {line},"),
                    (count, None) => format!("answer {number} of {count}"),
                };
                let is_certain = check.verdict == Judgement::Wrong;
                return Ok(Some(Objection { is_certain, cause: format!("{which} is {check}") }));
            }
        }
        Ok(answers.surplus()?.map(|line| {
            let cause = format!("the output goes on after the last answer, on line {line}");
            Objection { is_certain: false, cause }
        }))
    }
}

/// The text without what does not matter: its encoding, line ends, trailing spaces and language.
pub fn normalized(output: &[u8]) -> String {
    let mut text = String::new();
    if decode(output).read_to_string(&mut text).is_err() {
        return output.escape_ascii().to_string();
    }
    let lines: Vec<_> = text.lines().map(str::trim_end).collect();
    let text = lines.join("\n").replace(Lang::En.scenario_prefix(), Lang::Ru.scenario_prefix());
    text.trim_end().replace("Wrong Board", "wrong board")
}

/// How many of Tudoku's headings the text has.
pub fn headings(output: &[u8]) -> usize {
    normalized(output).matches(Lang::Ru.scenario_prefix()).count()
}
