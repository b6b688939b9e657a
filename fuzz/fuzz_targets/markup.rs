//! Text with the tables of Markdown, HTML and LaTeX in it.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| grid_fuzz::check_as(
    grid_formats::InputFormat::Text,
    data
));
