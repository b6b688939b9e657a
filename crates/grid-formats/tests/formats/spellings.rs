//! The many ways in which people write down the same puzzles.

use fastrand::Rng;
use grid_core::Board;

/// A board's values, in rows that damage may have made too long, too short, too few or too many.
pub type Rows = Vec<Vec<u8>>;
/// The value that is written as a stray letter.
pub const STRAY: u8 = 99;

pub fn rows(board: &Board) -> Rows {
    board.values().chunks(board.size()).map(<[u8]>::to_vec).collect()
}

/// How one board is written.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    blank: &'static str,
    /// What stands around a cell, a row and the board, with `@` for the thing itself.
    around: [&'static str; 3],
    /// What stands between cells, boxes, rows and bands.
    between: [&'static str; 4],
}

impl Shape {
    pub fn write(&self, rows: &Rows) -> String {
        let [around_cell, around_row, around_board] = self.around;
        let [cells, boxes, lines, bands] = self.between;
        let in_threes = |parts: Vec<String>, near, far| {
            [&parts[..3], &parts[3..6], &parts[6..]].map(|part| part.join(near)).join(far)
        };
        let cell = |&value: &u8| match value {
            0 => around_cell.replace('@', self.blank),
            STRAY => around_cell.replace('@', "q"),
            _ => around_cell.replace('@', &value.to_string()),
        };
        let row = |row: &Vec<u8>| {
            around_row.replace('@', &in_threes(row.iter().map(cell).collect(), cells, boxes))
        };
        around_board.replace('@', &in_threes(rows.iter().map(row).collect(), lines, bands))
    }

    /// Whether a row that loses its last cell is still a whole row.
    pub fn has_silent_blanks(&self) -> bool {
        self.blank.trim().is_empty() && !self.around[2].contains('[')
    }
}

const fn shape(
    blank: &'static str,
    around: [&'static str; 3],
    between: [&'static str; 4],
) -> Shape {
    Shape { blank, around, between }
}

const fn line(blank: &'static str) -> Shape {
    shape(blank, ["@"; 3], [""; 4])
}

const fn grid(blank: &'static str, between: &'static str) -> Shape {
    shape(blank, ["@"; 3], [between, between, "\n", "\n"])
}

const fn list(
    blank: &'static str,
    cell: &'static str,
    comma: &'static str,
    row: &'static str,
) -> Shape {
    shape(blank, [cell, "[@]", "[@]"], [comma, comma, row, row])
}

const LINES: &[Shape] = &[line("."), line("0"), line("-"), line("_"), line("*"), line("x")];

const LONG_LINES: &[Shape] = &[
    shape("0", ["@"; 3], [","; 4]),
    shape(".", ["@"; 3], [" "; 4]),
    shape(".", ["@"; 3], ["", "", " ", " "]),
    shape("0", ["@"; 3], ["", "", "/", "/"]),
];

const GRIDS: &[Shape] = &[
    grid(".", ""),
    grid("0", ""),
    grid("-", ""),
    grid("X", ""),
    grid(" ", ""),
    grid("0", " "),
    grid("_", " "),
    grid("*", "  "),
    grid(" ", " "),
    grid("0", ","),
    grid("0", ", "),
    grid("", ","),
    grid("", ";"),
    grid("", "\t"),
    grid(".", "\t"),
    shape("", ["\"@\"", "@", "@"], [",", ",", "\n", "\n"]),
    shape("0", ["@", "    @ ", "@"], [" ", " ", "\n", "\n"]),
    shape("0", ["@", "@,", "@"], [",", ",", "\n", "\n"]),
    shape("0", ["@", "[@]", "@"], [", ", ", ", "\n", "\n"]),
    shape(".", ["@"; 3], ["", " ", "\n", "\n\n"]),
    shape(".", ["@"; 3], ["", "|", "\n", "\n-----------\n"]),
    shape(" ", ["@"; 3], ["", "|", "\n", "\n---+---+---\n"]),
    shape("-", ["@"; 3], [" ", " | ", "\n", "\n------+-------+------\n"]),
    shape(".", ["@", " @", "@"], [" ", " | ", "\n", "\n-------|-------|-------\n"]),
    shape(
        ".",
        ["@", "|@|", "*-----------*\n@\n*-----------*"],
        ["", "|", "\n", "\n|---+---+---|\n"],
    ),
    shape(" ", ["@", "| @ |", "+-------+\n@\n+-------+"], [" ", " | ", "\n", "\n+-------+\n"]),
    shape("·", ["@", "│ @ │", "┌───────┐\n@\n└───────┘"], [" ", " │ ", "\n", "\n├───────┤\n"]),
    shape(" ", [" @ ", "║@║", "╔═══╗\n@\n╚═══╝"], ["│", "║", "\n╟───╢\n", "\n╠═══╣\n"]),
    shape(" ", [" @ ", "|@|", "@"], ["|", "||", "\n", "\n"]),
];

const LISTS: &[Shape] = &[
    list(".", "\"@\"", ",", ","),
    list("", "\"@\"", ", ", ", "),
    list("0", "@", ", ", ", "),
    list("null", "@", ",", ","),
];

const OTHER_LISTS: &[Shape] = &[
    list(".", "'@'", ", ", ", "),
    list(".", "‘@’", ", ", ", "),
    list(".", "“@”", ",", ",\n"),
    list("None", "@", ", ", ",\n "),
    list("0", "@", " ", "\n "),
    shape("0", ["@", "{@}", "{\n@\n};"], [",", ",", ",\n", ",\n\n"]),
    shape("0", ["@", "  [\n@\n  ]", "[\n@\n]"], [",\n"; 4]),
    shape("0", ["@", "@", "[@]"], [", "; 4]),
    shape(".", ["@", "\"@\"", "[@]"], ["", "", ", ", ", "]),
];

/// How a file is written: what comes first, each record, what parts them, and what comes last. In a
/// record, `<p>` is the puzzle, `<s>` its solution and `<n>` its number.
type Frame = [&'static str; 4];

const LINE_FILES: &[Frame] = &[
    ["", "<p>", "\n", ""],
    ["1000\n", "<p>", "\n\n", "\nend\n"],
    ["My puzzles, 2009-09-16\n==========\n# easy\n", "  <p> ", "\n// next\n", "\n"],
    ["", "<n> <p>", "\n", "\n"],
    ["", "#<n>: <p>\tED=1.2/1.2/1.2", "\n", "\n"],
    ["", "00a1f4c27b0<n> <p>  2.3", "\n", "\n"],
    ["", "<p>,name-000<n>;x,95532,97174,,,,4674", "\n", "\n"],
    ["", "<p> <s>", "\n", "\n"],
    ["", "<p>:1:<s>", "\n", "\n"],
    ["", "<n>|<p>|<s>|easy", "\n", "\n"],
    ["", "<p>\n<s>", "\n", "\n"],
    ["", "Puzzle: <p>\nSolution: <s>\nTime: 0.25 s", "\n\n", "\n"],
    ["quizzes,solutions\n", "<p>,<s>", "\n", "\n"],
    ["sep=;\nExport;;\n;;\nid;a;b\n", "<n>;<s>;<p>", "\n", "\n;;\n"],
    ["note\tQuestion\tAnswer\n", "\"a\nb\"\t\"<p>\"\t<s>", "\n", ""],
    ["", "{\"id\":<n>,\"puzzle\":\"<p>\",\"solution\":\"<s>\"}", "\n", "\n"],
    ["[", "\"<p>\"", ", ", "]"],
    ["{\"level\": {\"easy\": [\n", "  {\"a\": \"<p>\",\n   \"unique\": true}", ",\n", "\n]}}"],
    ["{", "\"no. <n>\": \"<p>\"", ", ", "}"],
    ["<?xml version=\"1.0\"?>\n<opensudoku>\n", "<game data=\"<p>\" />", "\n", "\n</opensudoku>"],
];

const BLOCK_FILES: &[Frame] = &[
    ["", "<p>", "\n\n", ""],
    ["\n\n", "<p>", "\n\n\n", "\n\n"],
    ["", "Grid 0<n>\n<p>", "\n", "\n"],
    ["", "<p>", "\n========\n", "\n"],
    ["Try these (version 1.2):\n\n", "# <n>\n<p>\nRating: 1.5", "\n\n", "\nGood luck!\n"],
    ["", "<p>\n\n<s>", "\n\n", "\n"],
    ["", "Puzzle <n>:\n<p>\nSolution:\n<s>", "\n", "\n"],
];

const LIST_FILES: &[Frame] = &[
    ["", "<p>", "\n", "\n"],
    ["", "grid=<p> → <s>", "\n", ""],
    ["", "Input: board = <p>\nOutput: <s>", "\n\n", "\n"],
    ["[", "<p>", ",", "]"],
];

const JSON_FILES: &[Frame] = &[
    ["[\n", "{\"board\": <p>, \"solved\": <s>}", ",\n", "\n]"],
    ["{\"puzzles\": [", "<p>", ", ", "], \"anti_king\": false}"],
    ["name,grid\n", "p<n>,<q>", "\n", "\n"],
];

#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    pub shape: Shape,
    frame: Frame,
}

impl Spelling {
    pub fn all() -> impl Iterator<Item = Self> {
        let families = [
            (LINES, LINE_FILES),
            (LONG_LINES, &LINE_FILES[..3]),
            (GRIDS, BLOCK_FILES),
            (LISTS, LIST_FILES),
            (OTHER_LISTS, LIST_FILES),
            (LISTS, JSON_FILES),
        ];
        families.into_iter().flat_map(|(shapes, frames)| {
            shapes.iter().flat_map(|&shape| frames.iter().map(move |&frame| Self { shape, frame }))
        })
    }

    pub fn stores_solutions(&self) -> bool {
        self.frame[1].contains("<s>")
    }

    pub fn write(&self, boards: &[(Rows, Rows)]) -> String {
        let [first, record, between, last] = self.frame;
        let record = |(number, (puzzle, solution)): (u32, &(Rows, Rows))| {
            let puzzle = self.shape.write(puzzle);
            record
                .replace("<q>", &format!("\"{}\"", puzzle.replace('"', "\"\"")))
                .replace("<p>", &puzzle)
                .replace("<s>", &self.shape.write(solution))
                .replace("<n>", &number.to_string())
        };
        [first, &(1..).zip(boards).map(record).collect::<Vec<_>>().join(between), last].concat()
    }
}

/// `text` with some line end, in some encoding.
pub fn save(text: &str, rng: &mut Rng) -> Vec<u8> {
    let text = text.replace('\n', ["\n", "\r\n", "\r"][rng.usize(..3)]);
    match rng.u8(..6) {
        0 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => format!("\u{feff}{}", text.replace(' ', "\u{a0}")).into_bytes(),
        _ => text.into_bytes(),
    }
}
