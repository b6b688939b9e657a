use std::io::read_to_string;

use flate2::read::ZlibDecoder;
use memchr::memmem;

use super::*;
use crate::print::tests::{puzzle, solved};
use crate::print::{Figure, PrintError};

/// The text of each page in order, with a `*` before what is bold.
fn pages(pdf: &[u8]) -> Vec<String> {
    let page = |start: usize| {
        let content = read_to_string(ZlibDecoder::new(&pdf[start + 8..])).unwrap();
        let words = content.split("BT\n").skip(1).map(|block| {
            let shown = block.lines().find_map(|line| line.strip_suffix(" Tj")).unwrap();
            let mark = if block.starts_with("/Helvetica-Bold") { "*" } else { "" };
            format!("{mark}{}", &shown[1..shown.len() - 1])
        });
        words.collect::<Vec<_>>().join(" ")
    };
    memmem::find_iter(pdf, "\nstream\n").map(page).collect()
}

#[test]
fn solutions_come_last_with_their_numbers_and_bold_givens() {
    let figures = [Figure::sudoku(puzzle()), solved().with_note("Easy\n1.2")];
    let booklet = Booklet::new().with_title("Week").with_per_page(PerPage::One);
    assert_eq!(
        pages(&booklet.to_pdf(&figures).unwrap()),
        [
            "*Week Puzzles 1 *1 *1 *2 *3",
            "*Week Puzzles 2 *2 Easy 1.2 *1 *2 *3",
            "*Week Solutions 3 *2 Easy 1.2 *1 *2 *3 4 3 4 1 2 2 1 4 3 4 3 2 1",
        ]
    );
}

#[test]
fn every_layout_prints_every_figure() {
    for (per_page, puzzle_pages) in [("1", 13), ("2", 7), ("4", 4), ("6", 3)] {
        for (paper, media_box) in [("a4", "[0 0 595.28 841.89]"), ("letter", "[0 0 612 792]")] {
            let booklet = Booklet::new().with_per_page(per_page.parse().unwrap());
            let pdf =
                booklet.with_paper(paper.parse().unwrap()).to_pdf(&vec![solved(); 13]).unwrap();
            assert_eq!(memmem::find_iter(&pdf, media_box).count(), puzzle_pages + 3);
            let text = pages(&pdf).join(" ");
            assert!((4..=13).all(|number| text.matches(&format!("*{number} *1")).count() == 2));
        }
    }
}

#[test]
fn what_cannot_be_printed_is_refused() {
    assert_eq!(Booklet::new().to_pdf(&[]), Err(PrintError::Empty));
    assert_eq!(
        Booklet::new().with_title("aЯ").to_pdf(&[solved()]),
        Err(PrintError::Character('Я'))
    );
    assert_eq!(encoding::encode("é€–Ÿ"), Ok(vec![0xe9, 0x80, 0x96, 0x9f]));
}
