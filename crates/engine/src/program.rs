//! A submission that has been built.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use pathgrade_harness::{Assignment, Failure, Limits, Question, Suite};
use pathgrade_runner::{Builder, Built, Detail, Submission, Worker};

use crate::budget;
use crate::error::NotRun;

/// A build with line tables is not optimised, so its limits are this many times as long.
const SLOWER_WITH_LINE_TABLES: f64 = 5.0;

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

    /// Repeats panics in one worker, of a build that has line tables. Only their places and
    /// frames change.
    pub(crate) fn trace(&self, panics: Vec<(&dyn Question, &mut Failure)>) {
        let Self { builder, assignment, suite, limits, submission, .. } = self;
        if panics.is_empty() || !submission.has_traceable_build() {
            return;
        }
        let build = || builder.build(submission, assignment, suite, Detail::LineTables).ok();
        let Some(built) = self.with_line_tables.get_or_init(build) else { return };
        let Ok(mut worker) = Worker::start(built, limits) else { return };
        let (allowance, mut spent) =
            (budget::full(&limits.slower_by(SLOWER_WITH_LINE_TABLES)), Duration::ZERO);
        for (question, failure) in panics {
            let Ok(answered) = worker.ask(question, allowance) else { return };
            let again = answered.answer.err().map(|it| built.binding.explain_failure(it));
            if let Some(Failure { place, frames, .. }) = again.and_then(|it| it.failure)
                && (failure.place.is_none() || failure.place == place)
            {
                (failure.place, failure.frames) = (place, frames);
            }
            spent += answered.used.wall;
            if spent > limits.budget {
                return;
            }
        }
    }
}
