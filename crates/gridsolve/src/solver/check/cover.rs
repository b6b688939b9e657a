//! Judging the options chosen for an exact cover.

use std::collections::HashMap;

use grid_core::{Budget, Status};
use sudoku_dlx::{Misfit, OptionId};

use crate::answer::{Check, Fault, Judgement};
use crate::attempt::Content;
use crate::cover::Cover;
use crate::error::Result;

/// The status that an answer of one word claims, unless the problem has an option of that name.
pub fn claim_in(problem: &Cover, chosen: &[String]) -> Option<Status> {
    let [word] = chosen else { return None };
    let Content::Claim(status) = Content::of_word(word)? else { return None };
    problem.problem().options().all(|(_, option)| option != word).then_some(status)
}

/// An option may name its items in any order, and leave out its cost.
pub fn check(cover: &Cover, chosen: &[String], budget: &Budget) -> Result<Check> {
    let (problem, name) = (cover.problem(), |item| cover.0.item_name(item).unwrap_or_default());
    let options = match look_up(cover, chosen) {
        Ok(options) => options,
        Err(unknown) => return Ok(broken(format!("{unknown:?} is not one of the options"))),
    };
    let text = |option| &chosen[options.iter().position(|&other| other == option).unwrap_or(0)];
    match problem.misfit(&options) {
        Some(Misfit::Conflict { item, options: [first, second] }) => {
            let (first, second) = (text(first), text(second));
            return Ok(broken(format!("{first:?} and {second:?} both cover {}", name(item))));
        }
        Some(Misfit::TooMany { item, most, .. }) => {
            return Ok(broken(format!("{} is covered more than {most} times", name(item))));
        }
        None => {}
    }
    let mut sorted = options.clone();
    sorted.sort_unstable();
    if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
        return Ok(broken(format!(
            "{:?} is used more often than the problem has it",
            text(pair[0])
        )));
    }
    let Some(&open) = problem.scarce_among(sorted.into_iter()).first() else {
        return Ok(Check::new(Judgement::Right));
    };
    let search = problem.search().with_budget(budget.clone()).choose(options);
    if search.expect("the options fit together").first()?.is_some() {
        return Ok(Check::new(Judgement::Partial));
    }
    let (open, enough) = (name(open.index), if open.options == 0 { "" } else { " often enough" });
    let cause =
        format_args!("{open} is not covered{enough}, and no solution has all these options");
    Ok(Check::wrong(Fault::DeadEnd, Vec::new(), cause))
}

/// The option that each text stands for, or the first text that stands for none.
///
/// Equal options are taken in turn, and the last is taken again once they run out.
fn look_up<'a>(cover: &'a Cover, chosen: &'a [String]) -> Result<Vec<OptionId>, &'a String> {
    let mut unused: HashMap<_, Vec<_>> = HashMap::new();
    for (option, label) in cover.problem().options() {
        unused.entry(words(label)).or_default().push(option);
    }
    let mut last = HashMap::new();
    let mut take = |text: &'a String| {
        let equals = unused.get_mut(&words(text))?;
        if !equals.is_empty() {
            let exact = equals.iter().position(|&option| cover.problem()[option] == *text);
            last.insert(words(text), equals.swap_remove(exact.unwrap_or(0)));
        }
        last.get(&words(text)).copied()
    };
    chosen.iter().map(|text| take(text).ok_or(text)).collect()
}

fn words(option: &str) -> Vec<&str> {
    let mut words: Vec<_> =
        option.split_whitespace().filter(|word| !word.starts_with('|')).collect();
    words.sort_unstable();
    words
}

fn broken(cause: String) -> Check {
    Check::wrong(Fault::Rule, Vec::new(), cause)
}
