use std::io::read_to_string;
use std::num::NonZeroU32;

use flate2::read::ZlibDecoder;
use grid_core::text::Lang;
use grid_core::variant::{Notes, Rule, Shape, Variant};
use grid_core::{Board, Cage};
use memchr::memmem;

use super::pdf::{Bookmark, Page};
use super::typeset::Typesetter;
use super::*;
use crate::print::drawing::{Anchor, Item, Point, Segment};
use crate::print::tests::{puzzle, solved};
use crate::print::{Figure, PrintError};

type Chapter<'a> = (Option<&'a str>, &'a [Figure]);

fn each_page<T>(
    booklet: &Booklet,
    chapters: &[Chapter<'_>],
    read: impl Fn(&Page, &Typesetter<'_>) -> T,
) -> (Vec<T>, Vec<Bookmark>) {
    let (typesetter, mut pages) = (Typesetter::new(&[]), Vec::new());
    let add = |page: &Page| {
        pages.push(read(page, &typesetter));
        Ok(())
    };
    let bookmarks = booklet.pages(&typesetter).assemble(chapters, add).unwrap();
    (pages, bookmarks)
}

/// The text of a page in order, with a `*` before what is bold.
fn words(page: &Page, _: &Typesetter<'_>) -> String {
    let word = |item: &Item| match item {
        Item::Text { text, style, .. } => {
            Some(format!("{}{text}", if style.is_bold { "*" } else { "" }))
        }
        Item::Path { .. } => None,
    };
    let items = page.parts.iter().flat_map(|part| &part.drawing.items);
    items.filter_map(word).collect::<Vec<_>>().join(" ")
}

/// The left, top, right and bottom of all that is on a page.
fn extent(page: &Page, typesetter: &Typesetter<'_>) -> [f32; 4] {
    let points = |item: &Item| match item {
        Item::Text { text, at, anchor, style, .. } => {
            let width = typesetter.width(style, text);
            let anchors = [Anchor::Start, Anchor::Middle, Anchor::End];
            let halves = anchors.iter().position(|it| it == anchor).unwrap() as f32;
            let start = *at - Point(halves * width / 2.0, 0.0);
            vec![start - Point(0.0, 0.95 * style.size), start + Point(width, 0.25 * style.size)]
        }
        Item::Path { segments, .. } => {
            let end = |segment: &Segment| match *segment {
                Segment::Move(to) | Segment::Line(to) => Some(to),
                _ => None,
            };
            segments.iter().filter_map(end).collect()
        }
    };
    let mut extent = [f32::MAX, f32::MAX, 0.0, 0.0];
    for part in &page.parts {
        for point in part.drawing.items.iter().flat_map(points) {
            let (Point(x, y), [left, top, right, bottom]) =
                (part.corner + point * part.scale, extent);
            extent = [left.min(x), top.min(y), right.max(x), bottom.max(y)];
        }
    }
    extent
}

/// The operators of every page.
fn contents(pdf: &[u8]) -> String {
    let stream = |at: usize| read_to_string(ZlibDecoder::new(&pdf[at + 8..])).ok();
    memmem::find_iter(pdf, "\nstream\n")
        .filter_map(stream)
        .filter(|it| it.contains(" cm"))
        .collect()
}

#[test]
fn solutions_come_last_with_their_numbers_and_bold_givens() {
    let figures = [Figure::sudoku(puzzle()).with_id("x7"), solved().with_note("Easy\n1.2")];
    let booklet = Booklet::new().with_title("Week").with_per_page(PerPage::One);
    assert_eq!(
        each_page(&booklet, &[(None, &figures)], words).0,
        [
            "Puzzles *Week 1 *1 x7 *1 *2 *3",
            "Puzzles *Week 2 *2 Easy 1.2 *1 *2 *3",
            "Solutions *Week 3 *2 Easy 1.2 *1 *2 *3 4 3 4 1 2 2 1 4 3 4 3 2 1",
        ]
    );
}

#[test]
fn chapters_start_pages_that_the_contents_and_bookmarks_name() {
    let blank = Figure::sudoku(Board::new(vec![0; 16]).unwrap());
    let (three, one) = (vec![blank; 3], [solved()]);
    let booklet = Booklet::new()
        .with_title("T")
        .with_title_page("S", "A")
        .with_intro("one\r\n\ntwo")
        .with_contents(true)
        .with_per_page(PerPage::Two)
        .with_first_number(50)
        .with_first_page(NonZeroU32::new(10).unwrap())
        .with_labels(Labels::new(Lang::Ru).with(Label::Number, "№{}"));
    let chapters = [(Some("a"), &three[..]), (Some("empty"), &[]), (Some("b"), &one)];
    let (pages, bookmarks) = each_page(&booklet, &chapters, words);
    assert_eq!(
        pages[..6],
        [
            "*T S A",
            "*Правила 11 one two",
            "*Содержание 12 a 13 b 15 Ответы 16",
            "*a 13 *№50 *№51",
            "a T 14 *№52",
            "*b 15 *№53 *1 *2 *3"
        ]
    );
    let listed = |list: &[Bookmark]| {
        list.iter().map(|it| format!("{} {}", it.name, it.page)).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(listed(&bookmarks), "T 0, Правила 1, Содержание 2, a 3, b 5, Ответы 6");
    assert_eq!(listed(&bookmarks[3].children), "№50 3, №51 3, №52 4");
}

#[test]
fn every_layout_prints_every_figure() {
    for (&per_page, puzzle_pages) in PerPage::ALL.iter().zip([13, 7, 4, 3, 2, 2]) {
        let booklet = Booklet::new().with_per_page(per_page).with_solutions_per_page(PerPage::Six);
        let (pages, _) = each_page(&booklet, &[(None, &vec![solved(); 13])], words);
        assert_eq!(pages.len(), puzzle_pages + 3);
        let text = pages.join(" ");
        assert!((4..=13).all(|number| text.matches(&format!("*{number} *1")).count() == 2));
    }
}

#[test]
fn long_words_keep_out_of_the_margins_and_the_gutter_follows_the_page_number() {
    let (long, word) = ("ÀÉÎÕÜ ЩЖШЮ Ωμέγα ".repeat(6), "Ж".repeat(150));
    let mut notes = Notes::default();
    notes.rule_text = Some(long.clone());
    let variant = Figure::variant(Variant::new(Shape::new(9).unwrap()).with_notes(notes));
    let figures = [solved().with_note(&long).with_id(&word), variant, solved(), solved(), solved()];
    for (paper, Point(width, height)) in
        [("6x9in", Point(432.0, 648.0)), ("11x8in", Point(792.0, 576.0))]
    {
        for (title, first_page) in [(&long, 1), (&word, 2)] {
            let booklet = Booklet::new()
                .with_title(title)
                .with_title_page(&word, &long)
                .with_intro(format!("{long}\n\n{word}\n").repeat(12))
                .with_contents(true)
                .with_page_size(paper.parse().unwrap())
                .with_margins("20,30,40pt".parse().unwrap())
                .with_gutter("15pt".parse().unwrap())
                .with_first_page(NonZeroU32::new(first_page).unwrap());
            let (pages, _) = each_page(&booklet, &[(Some(title), &figures)], extent);
            for (number, [left, top, right, bottom]) in (first_page..).zip(pages) {
                let shift = if number % 2 == 1 { 15.0 } else { 0.0 };
                let slack = [
                    left - 30.0 - shift,
                    width - 45.0 + shift - right,
                    top - 20.0,
                    height - 40.0 - bottom,
                ];
                assert!(slack.iter().all(|&it| it > -0.01), "page {number} of {paper}: {slack:?}");
                assert!(number == first_page || slack[0] + slack[1] < 0.1, "{slack:?}");
            }
        }
    }
}

#[test]
fn a_board_fills_the_width_of_a_poster() {
    let poster =
        Booklet::new().with_page_size("24x36in".parse().unwrap()).with_per_page(PerPage::One);
    let figures = [Figure::sudoku(Board::new(vec![0; 81]).unwrap())];
    let inches = |page: &Page, _: &Typesetter<'_>| {
        let board = page.parts.last().unwrap();
        board.drawing.size.0 * board.scale / 72.0
    };
    let width = each_page(&poster, &[(None, &figures)], inches).0[0];
    assert!((22.0..24.0).contains(&width), "{width}");
}

#[test]
fn a_pdf_repeats_and_embeds_a_small_part_of_its_fonts() {
    let pdf = || Booklet::new().with_title("Судоку").with_paper(Paper::Letter).to_pdf(&[solved()]);
    assert_eq!(pdf(), pdf());
    let pdf = pdf().unwrap();
    let count = |text: &str| memmem::find_iter(&pdf, text).count();
    assert_eq!([count("/FontFile2"), count("[0 0 612 792]")], [2, 2]);
    assert!(pdf.len() < 30_000, "{}", pdf.len());
}

#[test]
fn a_pdf_paints_every_path_even_one_of_no_length() {
    let rules = [
        Rule::Arrow { bulb: vec![0], lines: vec![vec![0, 1, 2]] },
        Rule::Arrow { bulb: vec![18, 19], lines: vec![vec![19, 20]] },
        Rule::Renban { line: vec![40] },
    ];
    let figures =
        [Figure::variant(Variant::new(Shape::new(9).unwrap()).with_rules(rules).unwrap())];
    let paths = |page: &Page, _: &Typesetter<'_>| {
        let items = page.parts.iter().flat_map(|part| &part.drawing.items);
        items.filter(|item| matches!(item, Item::Path { .. })).count()
    };
    let contents = contents(&Booklet::new().to_pdf(&figures).unwrap());
    let painted = contents.lines().filter(|line| ["S", "f"].contains(line)).count();
    assert_eq!(each_page(&Booklet::new(), &[(None, &figures)], paths).0, [painted]);
}

#[test]
fn black_has_no_colour_and_no_hairline() {
    let rules = [Rule::Renban { line: vec![0, 1] }, Rule::Cage { cells: vec![4, 5], sum: Some(7) }];
    let variant = Variant::new(Shape::new(16).unwrap()).with_rules(rules).unwrap();
    let figures = [solved(), Figure::variant(variant)];
    let booklet = |is_black| Booklet::new().with_per_page(PerPage::Six).with_black(is_black);
    let has_colour = |is_black| {
        let contents = contents(&booklet(is_black).to_pdf(&figures).unwrap());
        contents.split_whitespace().any(|word| ["rg", "RG", "k", "K", "scn", "SCN"].contains(&word))
    };
    assert_eq!([false, true].map(has_colour), [true, false]);

    use crate::print::drawing::Paint::{Dashed, Round, Stroke};
    let has_hairline = |page: &Page, _: &Typesetter<'_>| {
        let is_hairline = |item: &Item, scale: f32| matches!(item, Item::Path { paint: Stroke(width) | Dashed(width) | Round(width), .. } if width * scale < 0.499);
        page.parts
            .iter()
            .any(|part| part.drawing.items.iter().any(|it| is_hairline(it, part.scale)))
    };
    let any = |is_black| {
        each_page(&booklet(is_black), &[(None, &figures)], has_hairline).0.contains(&true)
    };
    assert_eq!([false, true].map(any), [true, false]);
}

#[test]
fn text_is_shaped_in_its_own_direction_and_falls_back() {
    // DejaVu Serif has Latin and no Hebrew or Arabic.
    let fonts = [Font::new(dejavu::serif::regular().to_vec(), 0).unwrap()];
    let typesetter = Typesetter::new(&fonts);
    let line = typesetter.line("אב 12 x", true).unwrap();
    let in_order = line
        .runs
        .iter()
        .flat_map(|run| run.glyphs.iter().map(|it| &run.text[it.text_range.clone()]));
    assert_eq!(in_order.collect::<String>(), "x 12 בא");
    let thickened: Vec<_> = line.runs.iter().map(|run| run.needs_thickening).collect();
    assert_eq!([thickened[0], thickened[thickened.len() - 1]], [true, false]);

    let glyphs = |text| {
        let line = typesetter.line(text, false).unwrap();
        line.runs[0].glyphs.iter().map(|glyph| glyph.glyph_id).collect::<Vec<_>>()
    };
    assert!(!glyphs("بب").contains(&glyphs("ب")[0]), "joined letters change their shape");
}

#[test]
fn what_cannot_be_printed_is_refused() {
    assert_eq!(Booklet::new().to_pdf(&[]), Err(PrintError::Empty));
    let missing = PrintError::Character('数');
    assert_eq!(missing.to_string(), "no font has '数' (U+6570)");
    assert_eq!(Booklet::new().with_title("aЯ数").to_pdf(&[solved()]), Err(missing.clone()));
    let figures = [solved().with_id("Я"), solved().with_id("数")];
    assert_eq!(Booklet::new().check_figures(&figures), [Ok(()), Err(missing)]);

    let small = Booklet::new().with_page_size("3x4in".parse().unwrap());
    let large = Figure::sudoku(Board::new(vec![0; 625]).unwrap());
    assert_eq!(
        small.to_pdf(&[solved(), large]),
        Err(PrintError::TooSmall { number: 2, per_page: 4 })
    );
    let no_room = small.with_margins("2in".parse().unwrap());
    assert_eq!(no_room.check_room(), Err(PrintError::NoRoom { per_page: 4 }));
    assert_eq!(
        no_room.with_title("T").with_title_page("", "").to_pdf(&[solved()]),
        Err(PrintError::NoRoom { per_page: 4 })
    );

    let font = dejavu::serif::regular();
    for (bytes, index) in [(&b"text"[..], 0), (&[], 0), (&font[..2000], 0), (font, 1)] {
        assert!(matches!(Font::new(bytes.to_vec(), index), Err(PrintError::Font(_))));
    }
}

#[test]
fn a_small_solution_of_a_killer_has_no_sums() {
    let killer = puzzle().with_cages(vec![Cage::new(7, [2, 3])]).unwrap();
    let solution = Board::new(solved().solution().unwrap().to_vec()).unwrap();
    let figures = [Figure::sudoku(killer).with_solution(&solution).unwrap()];
    let has_sum = |per_page| {
        let booklet = Booklet::new().with_page_size("a6".parse().unwrap());
        each_page(&booklet.with_solutions_per_page(per_page), &[(None, &figures)], words).0[1]
            .contains("*7")
    };
    assert_eq!([PerPage::One, PerPage::Twelve].map(has_sum), [true, false]);
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let booklet = Booklet::new().with_first_page(NonZeroU32::MAX).with_first_number(u32::MAX);
    let figures = [solved(), solved()];
    assert!(booklet.to_pdf(&figures).is_ok());
    let last = each_page(&booklet, &[(None, &figures)], words).0.pop().unwrap();
    assert!(last.starts_with("*Solutions 4294967296 *4294967295") && last.contains("*4294967296"));
}
