//! Statuses and verdicts as small numbers, which NumPy turns into words.

use gridsolve::{Judgement, Status};
use pyo3::prelude::*;

/// The word for each number.
#[pyfunction]
pub fn words() -> Vec<&'static str> {
    let statuses = Status::ALL.iter().map(|status| status.as_str());
    statuses.chain(Judgement::ALL.iter().map(|verdict| verdict.as_str())).collect()
}

pub fn of_status(status: Status) -> u8 {
    index(Status::ALL, status)
}

pub fn of_verdict(verdict: Judgement) -> u8 {
    Status::ALL.len() as u8 + index(Judgement::ALL, verdict)
}

fn index<T: PartialEq>(all: &[T], wanted: T) -> u8 {
    all.iter().position(|one| *one == wanted).expect("the list is whole") as u8
}
