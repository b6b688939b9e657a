//! Serde support. Everything that is deserialized is checked as its constructor checks it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::{Alphabet, read_queen_board};
use crate::variant::{Drawing, Notes, Rule, Shape};
use crate::{Board, Cage, Candidates, Cell, Digit, Grid, QueenBoard, Regions, Status, Variant};

/// Serializes a type as a simpler one, from which it may fail to come back.
macro_rules! by_way_of {
    ($type:ty, $simple:ty, $there:expr, $back:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $there(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $back(<$simple>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

by_way_of!(Digit, u8, |digit: &Digit| digit.get(), |value| Digit::new(value)
    .ok_or("a digit is from 1 to 9"));
by_way_of!(Cell, usize, |cell: &Cell| cell.index(), |index| Cell::new(index)
    .ok_or("a cell is from 0 to 80"));
by_way_of!(Grid, String, Grid::to_string, |line: String| line.parse::<Grid>());
by_way_of!(Status, String, Status::to_string, |word: String| word.parse::<Status>());
by_way_of!(QueenBoard, String, QueenBoard::to_string, |text: String| read_queen_board(
    text.as_bytes()
));
by_way_of!(Board, Stated, Stated::of, Stated::board);
by_way_of!(Candidates, String, Candidates::to_line, |line: String| line.parse::<Candidates>());
by_way_of!(Variant, StatedVariant, StatedVariant::of, StatedVariant::variant);

/// A board as JSON files state it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
struct Stated {
    givens: String,
    #[serde(rename = "box")]
    shape: Option<[usize; 2]>,
    regions: Option<String>,
    #[serde(default)]
    diagonals: bool,
    #[serde(default)]
    cages: Vec<Cage>,
}

fn spell(values: impl Iterator<Item = u8>) -> String {
    values.map(|value| char::from(Alphabet::Digits.symbols()[usize::from(value)])).collect()
}

fn values(symbols: &str) -> Result<Vec<u8>, String> {
    let value = |symbol: char| if symbol == '.' { Some(0) } else { symbol.to_digit(26) };
    let checked = |symbol| value(symbol).ok_or_else(|| format!("{symbol:?} is no value"));
    symbols.chars().map(|symbol| Ok(checked(symbol)? as u8)).collect()
}

impl Stated {
    fn of(board: &Board) -> Self {
        let (shape, regions) = match board.regions() {
            &Regions::Boxes { rows, columns } => (Some([rows, columns]), None),
            Regions::Jigsaw(regions) => {
                (None, Some(spell(regions.iter().map(|region| region + 1))))
            }
        };
        let givens = spell(board.values().iter().copied());
        Self {
            givens,
            shape,
            regions,
            diagonals: board.has_diagonals(),
            cages: board.cages().to_vec(),
        }
    }

    fn board(self) -> Result<Board, Box<dyn std::error::Error>> {
        let board = Board::new(values(&self.givens)?)?;
        let board = match (self.shape, self.regions) {
            (None, None) => board,
            (Some([rows, columns]), None) => board.with_box(rows, columns)?,
            (None, Some(labels)) => board.with_regions(&labels.chars().collect::<Vec<_>>())?,
            (Some(_), Some(_)) => return Err("give `box` or `regions`, not both".into()),
        };
        Ok(board.with_diagonals(self.diagonals).with_cages(self.cages)?)
    }
}

/// A variant as JSON files state it. All but the givens lie under a key that release 0.1.0
/// refuses, so that it cannot take the puzzle for a plain one.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Variant", deny_unknown_fields)]
struct StatedVariant {
    givens: String,
    variant: Details,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Details {
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    box_size: Option<(usize, usize)>,
    /// A symbol for each cell, `.` for one in no region.
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pencil_marks: Option<Candidates>,
    rules: Vec<Rule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule_text: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<Drawing>,
}

impl StatedVariant {
    fn of(variant: &Variant) -> Self {
        let (shape, marks) = (variant.shape(), variant.pencil_marks());
        let label = |cell| shape.region_of(cell).map_or(0, |region| region as u8 + 1);
        let is_marked = marks.cells().iter().any(|cell| cell.len() < shape.size());
        let Notes { title, author, rule_text, drawings } = variant.notes().clone();
        let details = Details {
            box_size: shape.box_size(),
            regions: shape.box_size().is_none().then(|| spell((0..shape.cell_count()).map(label))),
            pencil_marks: is_marked.then(|| marks.clone()),
            rules: variant.rules().to_vec(),
            title,
            author,
            rule_text,
            drawings,
        };
        Self { givens: spell(variant.givens().iter().copied()), variant: details }
    }

    fn variant(self) -> Result<Variant, Box<dyn std::error::Error>> {
        let Details { box_size, regions, pencil_marks, rules, title, author, rule_text, drawings } =
            self.variant;
        let board = Board::new(values(&self.givens)?)?;
        let label = |symbol| (symbol != '.').then_some(symbol);
        let shape = match (box_size, regions) {
            (None, None) => Shape::from(&board),
            (Some((rows, columns)), None) => Shape::from(&board.clone().with_box(rows, columns)?),
            (None, Some(labels)) => Shape::jigsaw(&labels.chars().map(label).collect::<Vec<_>>())?,
            (Some(_), Some(_)) => return Err("give `box` or `regions`, not both".into()),
        };
        let mut variant = Variant::new(shape).with_givens(board.values())?.with_rules(rules)?;
        if let Some(marks) = pencil_marks {
            variant = variant.with_pencil_marks(marks)?;
        }
        Ok(variant.with_notes(Notes { title, author, rule_text, drawings }))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_str, to_string};

    use super::*;
    use crate::Verdict;

    #[test]
    fn a_board_is_stated_as_in_json_files() {
        let stated = r#"{"givens":"1......2.......3","box":null,"regions":"1112132233423444","diagonals":true,"cages":[{"sum":5,"cells":[1,2]}]}"#;
        assert_eq!(to_string(&from_str::<Board>(stated).unwrap()).unwrap(), stated);
        assert!(from_str::<Board>(r#"{"givens":"1......2.......3"}"#).unwrap().is_plain());
    }

    #[test]
    fn what_is_deserialized_is_checked() {
        assert!(from_str::<Digit>("0").is_err() && from_str::<Cell>("81").is_err());
        assert!(from_str::<Grid>(r#""12""#).is_err());
        assert!(from_str::<Board>(r#"{"givens":"1......2.......5"}"#).is_err());
        assert!(from_str::<Board>(r#"{"givens":"1......2.......3","anti_king":true}"#).is_err());
    }

    #[test]
    fn a_verdict_is_its_status_and_solution() {
        assert_eq!(to_string(&Verdict::<Grid>::NoSolution).unwrap(), r#"{"status":"none"}"#);
        let unique = format!(r#"{{"status":"unique","solution":"{}"}}"#, Grid::EMPTY);
        assert_eq!(from_str::<Verdict>(&unique).unwrap(), Verdict::Unique(Grid::EMPTY));
    }
}
