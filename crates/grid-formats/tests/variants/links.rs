//! The forms of a link, and those that are refused.

use grid_formats::link::read;
use lz_str::compress_to_base64;
use serde_json::json;

use crate::fpuzzles::object;

#[test]
fn every_form_gives_the_puzzle() {
    let puzzle = object(json!({ "title": "Été ◯ ~~~???>>> +/+ ÿÿÿ" }));
    let data = compress_to_base64(&puzzle.to_string());
    assert!(data.contains('+') && data.contains('/'), "{data}");
    let escaped = data.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    for link in [
        format!("https://www.f-puzzles.com/?load={data}"),
        format!("f-puzzles.com?load={}&solve=1", data.replace('+', " ")),
        format!("https://sudokupad.app/fpuzzles{escaped}?setting-nogrid=1"),
        format!("http://beta.sudokupad.app/sudoku/fpuz{data}#top"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{escaped}"),
        format!("fpuzzles{data}"),
        format!(" {}\n", data.trim_end_matches('=')),
    ] {
        assert_eq!(read(&link), Some(Ok(puzzle.clone())), "{link}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let data = compress_to_base64(&object(json!({})).to_string());
    let drawn =
        compress_to_base64(r#"{"id":"a","cells":[[{},{}],[{},{}]],"lines":[],"regions":[]}"#);
    for (link, cause) in [
        ("https://sudokupad.app/abc123".into(), "short link"),
        ("https://sudokupad.app/sclever".into(), "short link"),
        ("https://f-puzzles.com/?id=abc123".into(), "short link"),
        ("https://tinyurl.com/abc123".into(), "short link"),
        (format!("https://sudokupad.app/scl{drawn}"), "only as drawings"),
        (drawn, "only as drawings"),
        (format!("https://sudokupad.app/scf{}", "a".repeat(40)), "scf format"),
        ("https://sudokumaker.app/?puzzle=abc".into(), "Sudoku Maker"),
        ("https://example.org/penpa-edit/#m=solve".into(), "Penpa+"),
        ("https://example.org/#v=1&z=eJwz".into(), "gridsolve page"),
        ("example.org/#v=1&k=tudoku&p=1.....2..3.....4".into(), "gridsolve page"),
        ("https://example.org/#v=2&p=1.....2..3.....4".into(), "gridsolve page"),
        (data[..40].into(), "cut short"),
        (format!("{}*{}", &data[..20], &data[20..]), "holds '*'"),
        (format!("{data}{data}"), "followed by other text"),
        (format!("f-puzzles.com/?load={}", compress_to_base64("[1]")), "no f-puzzles puzzle"),
    ] {
        let error = read(&link).expect(&link).unwrap_err();
        assert!(error.contains(cause), "{link}: {error}");
    }
}

#[test]
fn other_text_is_no_link() {
    for text in [
        "N4Ig7",
        "https://example.org/?load=N4Ig",
        "https://sudokupad.app/",
        "see sudokupad.app/a",
        "1/2",
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}
