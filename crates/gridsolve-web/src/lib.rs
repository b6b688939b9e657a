//! The `gridsolve` library for JavaScript. A call goes in as JSON, and its answer comes out as JSON.
//!
//! `npm/src` gives types to [`package_call`], and `page/src/engine` to [`page_call`]. Neither function
//! is public in JavaScript, so each may change together with its types.

mod document;
mod package;
mod page;
mod problem;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::time::Duration;

use gridsolve::{Budget, Solver};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use problem::{Problem, Result};

/// Answers a call of the npm package, such as `{"count":{"puzzle":"…","limit":2}}`, with `{"value":…}`
/// or `{"problem":…}`. `input` is for a call that reads a file. Each search stops after `milliseconds`.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = packageCall))]
pub fn package_call(call: &str, input: &[u8], milliseconds: f64) -> String {
    reply(parse(call).and_then(|call| package::answer(call, input, &solver(milliseconds))))
}

/// The same for a call that only the page makes.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = pageCall))]
pub fn page_call(call: &str, input: &[u8], milliseconds: f64) -> String {
    reply(parse(call).and_then(|call| page::answer(call, input, &solver(milliseconds))))
}

fn parse<T: DeserializeOwned>(call: &str) -> Result<T> {
    // By way of a value, so that no message names a column of JSON that the caller never saw.
    serde_json::from_str(call).and_then(serde_json::from_value).map_err(Problem::argument)
}

/// Infinity is no limit.
fn solver(milliseconds: f64) -> Solver {
    let limit = Duration::try_from_secs_f64(milliseconds.max(0.0) / 1e3);
    Solver::new().with_budget(limit.map_or(Budget::new(), |time| Budget::new().with_time(time)))
}

fn reply(answer: Result<Value>) -> String {
    let (key, content) = match answer {
        Ok(value) => ("value", value),
        Err(problem) => ("problem", json!(problem)),
    };
    format!(r#"{{"{key}":{content}}}"#)
}
