//! Lists and objects in source code.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| grid_fuzz::check_after("x = [\n", data));
