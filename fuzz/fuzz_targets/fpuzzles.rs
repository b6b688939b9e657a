//! The keys of an f-puzzles object.

#![no_main]

const BLANK: &str =
    r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"#;

libfuzzer_sys::fuzz_target!(|data: &[u8]| grid_fuzz::check_after(BLANK, data));
