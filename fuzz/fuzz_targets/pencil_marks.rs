//! Lines and grids of candidates.

#![no_main]

use grid_core::Candidates;

libfuzzer_sys::fuzz_target!(|text: &str| {
    grid_core::pencil_marks::read_line(text);
    if let Ok(candidates) = text.parse::<Candidates>() {
        assert_eq!(candidates.to_line().parse().as_ref(), Ok(&candidates));
        assert_eq!(candidates.to_framed(25, 25).parse().as_ref(), Ok(&candidates));
    }
});
