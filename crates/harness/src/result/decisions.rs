//! What staff have decided of one student's mark, as their result records it.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::Points;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Adjustment {
    /// Negative for a deduction.
    pub points: f64,
    pub reason: String,
}

/// A part of the assignment that graders mark by hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ManualPart {
    pub name: String,
    /// `None` until it is marked.
    pub score: Option<Points>,
    pub max_score: Points,
}

/// A final mark that takes the place of all other reckoning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Override {
    pub score: Points,
    pub reason: String,
}

/// A copy of the work that staff mended.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub deduction: Points,
    pub reason: String,
    /// From the work to the copy, in the unified format.
    pub diff: String,
    /// What the cases gave the work as it was handed in, if that was a mark.
    pub unpatched_score: Option<Points>,
    /// False if it would not raise the mark. The result's cases are then those of the work itself.
    pub counts: bool,
}

/// Which of several attempts the result is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// From 1, in the order of their times.
    pub number: usize,
    pub of: usize,
    /// Otherwise it is the last.
    pub is_best: bool,
}

/// A student's free late days, before and after one assignment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LateDays {
    /// What each student has for the whole term.
    pub allowance: u32,
    /// `None` if the earlier assignments leave it open.
    pub before: Option<u32>,
    /// `None` while work that may be late has no mark.
    pub spent: Option<u32>,
    /// The mark with no day spent, with one, and so on. Empty unless a day would raise it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Points>,
}

impl LateDays {
    pub fn left(&self) -> Option<u32> {
        Some(self.before?.saturating_sub(self.spent?))
    }

    /// The fewest days of `balance` that give the best mark.
    pub fn worth_spending(&self, balance: u32) -> u32 {
        let within = self.marks.iter().zip(0..=balance);
        within.min_by_key(|&(mark, _)| std::cmp::Reverse(mark)).map_or(0, |(_, days)| days)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_spent_only_where_it_raises_the_mark() {
        let marks = [50, 50, 70, 70].map(Points::from).into();
        let days = LateDays { allowance: 3, before: None, spent: None, marks };
        assert_eq!([0, 1, 2, 3, 9].map(|balance| days.worth_spending(balance)), [0, 0, 2, 2, 2]);
    }
}
