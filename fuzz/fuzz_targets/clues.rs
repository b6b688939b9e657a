//! A row, a column and a value on each line.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| grid_fuzz::check_as(
    grid_formats::InputFormat::Clues,
    data
));
