//! A submission that has been built.

use std::sync::{Arc, OnceLock};

use pathgrade_harness::{Assignment, Limits, Outcome, Question, Suite};
use pathgrade_runner::{Builder, Built, Detail, Submission, Worker};

use crate::budget;
use crate::error::NotRun;

pub struct Program<'a> {
    builder: &'a Builder,
    assignment: &'a Assignment,
    suite: &'a Suite,
    /// The suite's, for its language.
    pub(crate) limits: Limits,
    submission: Submission,
    pub(crate) built: Arc<Built>,
    with_line_tables: OnceLock<Option<Arc<Built>>>,
}

impl<'a> Program<'a> {
    pub fn build(
        builder: &'a Builder,
        assignment: &'a Assignment,
        suite: &'a Suite,
        submission: Submission,
    ) -> Result<Self, NotRun> {
        let built = builder.build(&submission, assignment, suite, Detail::Lean)?;
        let (limits, with_line_tables) = (submission.language().limits(suite), OnceLock::new());
        Ok(Self { builder, assignment, suite, limits, submission, built, with_line_tables })
    }

    /// Repeats panics in one worker, of a build that has line tables. Only their places change.
    pub(crate) fn trace(&self, panics: Vec<(&dyn Question, &mut Outcome)>) {
        let Self { builder, assignment, suite, limits, submission, .. } = self;
        if panics.is_empty() || !submission.has_traceable_build() {
            return;
        }
        let build = || builder.build(submission, assignment, suite, Detail::LineTables).ok();
        let Some(built) = self.with_line_tables.get_or_init(build) else { return };
        let Ok(mut worker) = Worker::start(built, limits) else { return };
        for (question, outcome) in panics {
            let Ok(answered) = worker.ask(question, budget::full(limits)) else { return };
            let place = answered.answer.err().and_then(|again| again.place);
            let shrunk = outcome.shrunk.as_mut().map(|shrunk| &mut shrunk.failure);
            for failure in outcome.failure.iter_mut().chain(shrunk) {
                failure.place.clone_from(&place);
            }
        }
    }
}
