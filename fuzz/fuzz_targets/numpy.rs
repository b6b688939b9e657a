//! NumPy's arrays.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| grid_fuzz::check_numpy(data));
