//! Exact cover counts that are too long to pin in a fixture.

use serde_json::Value;

use crate::Folder;

/// Any `some` of twice as many options.
fn halves(some: usize) -> Folder {
    Folder::with(&[("halves.dlx", &format!("{some}|a\n{}", "a\n".repeat(2 * some)))])
}

#[test]
fn a_timeout_gives_a_lower_bound_and_no_count() {
    let folder = halves(30);
    folder
        .run("count --timeout 50ms halves.dlx")
        .gives(1, "timeout\n")
        .says("after finding at least");
    let record = &folder.run("count --timeout 50ms --jobs 2 --to jsonl halves.dlx").json_lines()[0];
    assert_eq!((&record["status"], &record["count"]), (&"timeout".into(), &Value::Null));
    assert!(
        record["at_least"].is_u64() && record["share_done"].as_f64().unwrap() < 0.5,
        "{record}"
    );
}

#[test]
fn no_limit_lists_everything() {
    let lines = |args| halves(7).run(args).stdout.lines().count();
    assert_eq!(lines("list --to line halves.dlx"), 1000);
    assert_eq!(lines("list --to line --limit none halves.dlx"), 3432);
}
