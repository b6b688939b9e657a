//! End-to-end tests: the fixtures, the examples in the docs, and `verify` itself.

#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod program;
mod verify;

use std::sync::LazyLock;
use std::time::Duration;

use xtask::{Build, Programs};

const LIMIT: Duration = Duration::from_secs(300);

static PROGRAMS: LazyLock<Programs> = LazyLock::new(|| Programs::build(Build::AsTested).unwrap());
