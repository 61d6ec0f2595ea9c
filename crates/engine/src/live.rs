//! Puts questions to a library one at a time, as they come, for someone who is watching.

use pathgrade_harness::{AnswerKey, Limits, Outcome, Visibility};
use pathgrade_runner::{Built, StartError};

use crate::run::End;
use crate::sitting::Sitting;
use crate::{budget, wording};

/// Gives the verdicts that grading would, but every question has the full limits.
pub struct Live<'a> {
    built: &'a Built,
    sitting: Sitting<'a>,
}

#[derive(Clone)]
pub struct Response {
    pub outcome: Outcome,
    /// As the worker sent it, whether right or wrong.
    pub answer: Option<Vec<u8>>,
    /// It panicked on no line of the student's. A build with line tables may find one.
    pub is_untraced: bool,
}

impl<'a> Live<'a> {
    pub fn start(built: &'a Built, limits: &'a Limits) -> Result<Self, StartError> {
        Ok(Self { built, sitting: Sitting::start(built, limits, None)? })
    }

    /// The question must be one that the student may see.
    pub fn ask(&mut self, key: &dyn AnswerKey) -> Response {
        let run = self.sitting.settle(key, Visibility::Visible, budget::full(self.sitting.limits));
        let mut outcome = run.attempt.outcome;
        wording::translate_outcome(&mut outcome, &self.built.binding);
        let has_place = outcome.failure.as_ref().is_some_and(|failure| failure.place.is_some());
        Response { outcome, answer: run.answer, is_untraced: run.end == End::Panic && !has_place }
    }
}

impl From<Outcome> for Response {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, answer: None, is_untraced: false }
    }
}
