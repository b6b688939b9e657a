//! Judging the options chosen for an exact cover.

use std::collections::{HashMap, HashSet};

use grid_core::{Budget, Status};

use crate::answer::{Check, Fault, Judgement};
use crate::attempt::Content;
use crate::cover::Cover;
use crate::error::Result;
use crate::solver::verdict::Goal;

/// The status that an answer of one word claims, unless the problem has an option of that name.
pub fn claim_in(problem: &Cover, chosen: &[String]) -> Option<Status> {
    let [word] = chosen else { return None };
    let Content::Claim(status) = Content::of_word(word)? else { return None };
    problem.problem().options().all(|(_, option)| option != word).then_some(status)
}

/// An option may name its items in any order.
pub fn check(problem: &Cover, chosen: &[String], budget: &Budget) -> Result<Check> {
    let options: HashSet<_> =
        problem.problem().options().map(|(_, option)| words(option)).collect();
    if let Some(unknown) = chosen.iter().find(|option| !options.contains(&words(option))) {
        return Ok(broken(format!("{unknown:?} is not one of the options")));
    }
    let mut users = HashMap::new();
    for option in chosen {
        for word in option.split_whitespace() {
            let (item, colour) = word.split_once(':').unwrap_or((word, ""));
            match users.insert(item, (option, colour)) {
                Some((_, earlier)) if earlier == colour && !colour.is_empty() => {}
                Some((other, _)) => {
                    return Ok(broken(format!("{other:?} and {option:?} both cover {item}")));
                }
                None => {}
            }
        }
    }
    let text = problem.to_string();
    let mut primary = text.split_whitespace().take(text.lines().next().map_or(0, count_primary));
    let Some(open) = primary.find(|item| !users.contains_key(item)) else {
        return Ok(Check::new(Judgement::Right));
    };
    if can_be_completed(&text, chosen, budget)? {
        return Ok(Check::new(Judgement::Partial));
    }
    let cause = format_args!("{open} is not covered, and no solution has all these options");
    Ok(Check::wrong(Fault::DeadEnd, Vec::new(), cause))
}

fn count_primary(items: &str) -> usize {
    items.split_whitespace().take_while(|word| !word.starts_with('|')).count()
}

/// Forces each chosen option, by a copy of it with a primary item of its own.
fn can_be_completed(problem: &str, chosen: &[String], budget: &Budget) -> Result<bool> {
    // A private-use character keeps the new names apart from the problem's.
    let item = |index: usize| format!("\u{e000}{index} ");
    let items: String = (0..chosen.len()).map(item).collect();
    let copies: String =
        (0..).zip(chosen).map(|(index, option)| item(index) + option + "\n").collect();
    let forced: Cover = format!("{items}{problem}{copies}").parse()?;
    let search = forced.problem().search().with_budget(budget.clone());
    Ok(Goal::First.verdict(search.solutions())?.solution().is_some())
}

fn words(option: &str) -> Vec<&str> {
    let mut words: Vec<_> = option.split_whitespace().collect();
    words.sort_unstable();
    words
}

fn broken(cause: String) -> Check {
    Check::wrong(Fault::Rule, Vec::new(), cause)
}
