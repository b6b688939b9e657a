//! The values that flags take.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;

use crate::Engine;
use clap::builder::{PossibleValuesParser, TypedValueParser};

const MAX_JOBS: usize = 1024;

/// Parses the names of `values`, and offers them in errors and completions.
pub fn one_of<T>(values: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + Display + Send + Sync + 'static,
{
    let values = values.to_vec();
    PossibleValuesParser::new(values.iter().map(T::to_string)).try_map(move |name| {
        values.iter().copied().find(|value| value.to_string() == name).ok_or("unknown name")
    })
}

pub fn jobs(text: &str) -> Result<NonZeroUsize, String> {
    let jobs = text.parse().ok().filter(|jobs: &NonZeroUsize| jobs.get() <= MAX_JOBS);
    jobs.ok_or_else(|| format!("expected a number from 1 to {MAX_JOBS}"))
}

/// A number of solutions. For `none` it is one that no search reaches one by one.
pub fn limit(text: &str) -> Result<u64, &'static str> {
    let limit = if text == "none" { Some(u64::MAX) } else { text.parse().ok() };
    limit.filter(|&limit| limit > 0).ok_or("expected a number above zero, or `none`")
}

pub fn engine() -> impl TypedValueParser<Value = Engine> {
    PossibleValuesParser::new(["auto", "dlx", "simd"]).map(|name| match name.as_str() {
        "dlx" => Engine::Dlx,
        "simd" => Engine::Simd,
        _ => Engine::Auto,
    })
}

/// The time allowed for one puzzle, if there is a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeout(pub Option<Duration>);

impl FromStr for Timeout {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const UNITS: [(&str, f64); 4] = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0)];
        // Beyond a century, adding it to the clock could overflow.
        const LONGEST: f64 = 3e9;

        let unit = UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)));
        let (number, unit) = unit.unwrap_or((text, 1.0));
        match number.parse::<f64>().map(|number| number * unit) {
            Ok(seconds) if seconds > 0.0 => {
                Ok(Self((seconds < LONGEST).then(|| Duration::from_secs_f64(seconds))))
            }
            _ if text == "none" => Ok(Self(None)),
            _ => Err("expected a time above zero, such as 10, 0.5, 250ms, 5m or 2h, or `none`"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timeout_is_seconds_or_has_a_unit() {
        let milliseconds =
            |text: &str| text.parse().map(|Timeout(time)| time.map(|t| t.as_millis()));
        for (text, expected) in [("2", 2000), ("0.5s", 500), ("250ms", 250), ("2m", 120_000)] {
            assert_eq!(milliseconds(text), Ok(Some(expected)), "{text}");
        }
        for endless in ["none", "inf", "1e300"] {
            assert_eq!(milliseconds(endless), Ok(None), "{endless}");
        }
        for wrong in ["", "0", "-1", "nan", "s", "1d"] {
            assert!(milliseconds(wrong).is_err(), "{wrong}");
        }
    }
}
