//! The verdicts of `check`, counted.

use crate::{Check, Judgement};

/// What one checked answer adds to the summary.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub verdict: Judgement,
    blanks: u32,
    correct: u32,
}

impl Score {
    #[inline]
    pub fn of(check: &Check) -> Self {
        let (blanks, correct) = (check.blanks.unwrap_or(0), check.correct.unwrap_or(0));
        Self { verdict: check.verdict, blanks: blanks as u32, correct: correct as u32 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Scores {
    verdicts: [u64; Judgement::ALL.len()],
    blanks: u64,
    correct: u64,
}

impl Scores {
    #[inline]
    pub fn count(&mut self, score: Score) {
        self.verdicts[score.verdict as usize] += 1;
        self.blanks += u64::from(score.blanks);
        self.correct += u64::from(score.correct);
    }

    pub fn add(&mut self, other: &Self) {
        self.verdicts.iter_mut().zip(other.verdicts).for_each(|(sum, count)| *sum += count);
        self.blanks += other.blanks;
        self.correct += other.correct;
    }

    pub fn verdicts(&self) -> impl Iterator<Item = (u64, &'static str)> {
        Judgement::ALL.iter().map(|&verdict| (self.verdicts[verdict as usize], verdict.as_str()))
    }

    pub fn are_all_missing(&self) -> bool {
        let missing = self.verdicts[Judgement::Missing as usize];
        missing > 0 && missing == self.verdicts.iter().sum::<u64>()
    }

    /// The shares of right answers and of rightly filled blanks, where there are any to count.
    /// Those of the `puzzles` that have no verdict are not right.
    pub fn accuracy(&self, puzzles: u64) -> impl Iterator<Item = String> {
        let is_scored = self.verdicts.iter().any(|&count| count > 0);
        let answers =
            (self.verdicts[Judgement::Right as usize], if is_scored { puzzles } else { 0 });
        let shares = [("puzzle", answers), ("cell", (self.correct, self.blanks))];
        shares.into_iter().filter_map(|(unit, (part, whole))| {
            // Rounded down, so that only a perfect score shows as 100.
            let hundredths = (part * 10_000).checked_div(whole)?;
            Some(format!("{unit} accuracy {}.{:02}%", hundredths / 100, hundredths % 100))
        })
    }
}
