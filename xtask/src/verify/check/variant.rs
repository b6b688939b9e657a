//! Checking a variant with `grid-core`'s own checker, which shares nothing with any search.

use anyhow::{Context, Result, ensure};
use grid_core::Variant;
use serde_json::{Value, json};

use super::sudoku::values;

pub fn check(givens: &str, details: &Value, status: &str, solution: Option<&str>) -> Result<()> {
    let variant: Variant = serde_json::from_value(json!({ "givens": givens, "variant": details }))?;
    ensure!(status != "invalid" || variant.clash().is_some(), "the givens do not clash");
    if matches!(status, "unique" | "solved") {
        let solution = values(solution.context("there is no solution")?)?;
        ensure!(!solution.contains(&0), "the solution has a blank");
        variant.check(&solution.iter().map(|&value| value as u8).collect::<Vec<_>>())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_and_the_status_count() {
        let accepts = |cell: usize, status, solution| {
            let details = json!({ "rules": [{ "rule": "odd", "cell": cell }] });
            check(&".".repeat(16), &details, status, Some(solution)).is_ok()
        };
        assert!(accepts(0, "unique", "1234341221434321"));
        assert!(!accepts(1, "unique", "1234341221434321"));
        assert!(!accepts(0, "unique", "123434122143432."));
        assert!(!accepts(0, "invalid", ""));
    }
}
