//! Links, and the payloads in them.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    grid_formats::link::read(text);
    assert!(grid_formats::link::read(&format!("f-puzzles.com/?load={text}")).is_some());
});
