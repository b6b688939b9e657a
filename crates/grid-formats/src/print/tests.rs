use grid_core::text::Alphabet;
use grid_core::{Board, Cage, QueenBoard};

use super::*;

const SOLUTION: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

pub fn puzzle() -> Board {
    Board::new([&SOLUTION[..3], &[0; 13]].concat()).unwrap()
}

pub fn solved() -> Figure {
    Figure::sudoku(puzzle()).with_solution(&Board::new(SOLUTION.to_vec()).unwrap()).unwrap()
}

fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    assert_eq!(Figure::sudoku(puzzle()).with_solution(&puzzle()), Err(PrintError::WrongSolution));

    let board = |columns| QueenBoard::new(1, columns, 0, vec![0; columns]).unwrap();
    assert_eq!(Figure::queen(board(Figure::MAX_SQUARES + 1), []), Err(PrintError::TooLarge));
    for bad in [Square::new(0, 0), Square::new(0, 2), Square::new(1, 0)] {
        assert_eq!(Figure::queen(board(2), [Square::new(0, 0), bad]), Err(PrintError::Path(bad)));
    }
}

#[test]
fn an_svg_shows_sums_values_and_an_escaped_note() {
    let killer = puzzle().with_cages(vec![Cage::new(17, [9, 5])]).unwrap();
    let svg = Figure::sudoku(killer).with_note("<b>&\u{1b}Я").to_svg();
    assert_eq!(texts(&svg), ["17", "1", "2", "3", "&lt;b&gt;&amp; Я"]);
    assert_eq!(svg.matches("stroke-dasharray").count(), 1);
    assert_eq!(texts(&solved().to_svg()).concat(), "1234341221434321");
}

#[test]
fn only_the_diagonals_are_shaded() {
    let shaded = |board: Board| {
        let svg = Figure::sudoku(board).to_svg();
        svg.lines().filter(|line| line.contains("#e6eaf0")).flat_map(|l| l.matches('Z')).count()
    };
    let board = Board::new(vec![0; 81]).unwrap();
    assert_eq!([shaded(board.clone()), shaded(board.with_diagonals(true))], [0, 17]);
}

#[test]
fn only_split_regions_are_lettered() {
    let labels: Vec<char> = "1122112233434443".chars().collect();
    let whole = Board::new(vec![0; 16]).unwrap();
    assert_eq!(texts(&Figure::sudoku(whole.clone()).to_svg()).concat(), "");
    let split = Figure::sudoku(whole.with_regions(&labels).unwrap());
    assert_eq!(texts(&split.to_svg()).concat(), "cccc");
}

#[test]
fn values_keep_their_alphabet() {
    let board = Board::new([&[1, 10, 25][..], &[0; 622]].concat()).unwrap();
    let shown = Alphabet::ALL.iter().map(|&alphabet| {
        texts(&Figure::sudoku(board.clone()).with_alphabet(alphabet).to_svg()).join(" ")
    });
    assert_eq!(shown.collect::<Vec<_>>(), ["1 A P", "0 9 O", "A J Y", "1 10 25"]);
}

#[test]
fn an_arrow_bows_only_around_another_stop() {
    let board = QueenBoard::new(1, 3, 2, vec![10, 30, 20]).unwrap();
    let path = [0, 2, 1].map(|column| Square::new(0, column));
    let svg = Figure::queen(board.clone(), path).unwrap().to_svg();
    assert_eq!(texts(&svg), ["1", "2", "3"]);
    let shafts = svg.lines().find(|line| line.contains(r##"stroke="#555c66""##)).unwrap();
    assert_eq!(shafts.matches(char::is_uppercase).collect::<String>(), "MCML");
    assert_eq!(texts(&Figure::queen(board, []).unwrap().to_svg()), ["10", "30", "20"]);
}
