//! Every student's marks in every assignment of a term.

use crate::{Identity, Points, Status};

pub struct Term {
    pub course: String,
    pub assignments: Vec<TermAssignment>,
    /// `None` if the course has no free late days.
    pub late_days: Option<u32>,
    pub students: Vec<TermStudent>,
}

pub struct TermAssignment {
    pub id: String,
    pub max_score: Points,
    /// Only its ratio to the others matters.
    pub weight: f64,
}

pub struct TermStudent {
    pub student: String,
    pub identity: Identity,
    /// One for each of the term's assignments.
    pub marks: Vec<TermMark>,
    /// `None` while it is open how many they spent.
    pub late_days_spent: Option<u32>,
    /// Why they have no total. Empty if they have one.
    pub doubts: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct TermMark {
    pub status: Status,
    pub score: Option<Points>,
    pub late_days: u32,
}

impl Term {
    /// In percent. Missing work counts as 0, and excused work does not count at all.
    pub fn total(&self, student: &TermStudent) -> Option<f64> {
        let (mut earned, mut weights) = (0.0, 0.0);
        for (assignment, mark) in self.assignments.iter().zip(&student.marks) {
            if mark.status != Status::Excused && assignment.max_score > Points::ZERO {
                let score = f64::from(mark.score.unwrap_or_default());
                earned += assignment.weight * score / f64::from(assignment.max_score);
                weights += assignment.weight;
            }
        }
        (student.doubts.is_empty() && weights > 0.0).then(|| 100.0 * earned / weights)
    }
}
