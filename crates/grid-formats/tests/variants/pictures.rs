//! What a drawing of a variant shows.

use grid_core::Board;
use grid_core::text::Lang;
use grid_core::variant::{Notes, Rule, Shape, Variant};
use grid_formats::fpuzzles;
use grid_formats::print::{Booklet, Figure, PrintError};
use serde_json::json;

use crate::random;

fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

fn with(rules: impl IntoIterator<Item = Rule>) -> Variant {
    Variant::new(Shape::new(4).unwrap()).with_rules(rules).unwrap()
}

#[test]
fn any_variant_is_drawn_with_real_numbers_and_printable_words() {
    let figures: Vec<_> = (0..60).map(|seed| Figure::variant(random::variant(seed, 2))).collect();
    for svg in figures.iter().map(Figure::to_svg) {
        assert!(!svg.contains("NaN") && !svg.contains("inf") && !svg.contains('\u{1b}'), "{svg}");
    }
    let (booklet, mut printed) = (Booklet::new(), 0);
    for figure in &figures[..12] {
        let pdf = booklet.to_pdf(&[figure.clone().with_lang(Lang::Ru)]);
        assert_eq!(booklet.check_figures([figure]), [pdf.clone().map(drop)]);
        match pdf {
            Ok(_) => printed += 1,
            Err(error) => assert_eq!(error, PrintError::Character('🦀')),
        }
    }
    assert!((1..12).contains(&printed));
}

#[test]
fn extra_regions_are_lettered_where_they_touch() {
    let letters = |first: usize| {
        let regions =
            [0, first].map(|cell| Rule::ExtraRegion { cells: (cell..cell + 4).collect() });
        let svg = Figure::variant(with(regions)).to_svg();
        texts(&svg).into_iter().filter(|text| text.len() == 1).collect::<String>()
    };
    assert_eq!([4, 8].map(letters), ["AAAABBBB", ""]);
}

#[test]
fn a_line_and_its_bulb_have_a_white_rim_on_shaded_cells() {
    let rims = |shaded: Option<Rule>| {
        let rules = shaded.into_iter().chain([Rule::Thermometer { line: vec![0, 1] }]);
        Figure::variant(with(rules)).to_black_svg().matches(r##"stroke="#ffffff""##).count()
    };
    assert_eq!([None, Some(Rule::RowIndexer { cell: 0 })].map(rims), [0, 2]);
}

#[test]
fn every_rule_shows_even_beside_a_rule_text() {
    let mut notes = Notes::default();
    notes.rule_text = Some("Good luck".into());
    let svg = |rules| Figure::variant(with(rules).with_notes(notes.clone())).to_svg();
    let rules = random::every_rule(&Shape::new(4).unwrap(), &mut fastrand::Rng::with_seed(3));
    let mut seen = vec![svg(None)];
    for rule in rules {
        let drawn = svg(Some(rule.clone()));
        assert!(!seen.contains(&drawn), "{rule:?} looks like another rule, or like none");
        seen.push(drawn);
    }
}

#[test]
fn lines_are_lettered_only_where_colour_alone_would_tell_them_apart() {
    let renban = Rule::Renban { line: vec![0, 1] };
    let tags = |other| {
        let svg = Figure::variant(with([renban.clone(), other])).to_svg();
        texts(&svg).into_iter().filter(|text| text.len() == 1).collect::<String>()
    };
    assert_eq!(tags(Rule::Thermometer { line: vec![4, 5] }), "");
    assert_eq!(tags(Rule::Nabner { line: vec![4, 5] }), "RNRN");
}

#[test]
fn a_solution_must_obey_every_rule() {
    let solved = Board::new(vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]).unwrap();
    let figure = |line| Figure::variant(with([Rule::Thermometer { line }])).with_solution(&solved);
    assert_eq!(texts(&figure(vec![0, 1]).unwrap().to_svg())[..16].concat(), "1234341221434321");
    assert_eq!(figure(vec![1, 0]), Err(PrintError::WrongSolution));
}

#[test]
fn the_setter_s_drawings_are_shown_and_malformed_ones_left_out() {
    let (variant, _) = fpuzzles::read(&json!({
        "size": 4, "grid": vec![vec![json!({}); 4]; 4],
        "text": [{ "cells": ["R1C1", "R2C1"], "value": "<", "angle": 90 }, { "cells": ["R99C1"], "value": "far" }, 7],
        "line": [{ "lines": [["R1C1", "R0C2"]], "outlineC": "#f00", "width": 1e30 }],
    }))
    .unwrap();
    let svg = Figure::variant(variant).to_svg();
    assert_eq!(texts(&svg), ["&lt;"]);
    assert!(svg.contains("rotate(90 ") && svg.contains(r##"stroke="#ff0000" stroke-width="5""##));
}
