use std::num::NonZeroUsize;

use pathgrade_engine::{Grader, Options, verify};
use pathgrade_report::verification_text;
use pathgrade_runner::Builder;

use super::all_cores;
use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;

/// Grade a course's suites: right solutions must score in full, and known faults must be caught
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade verify --assignment grid")]
pub(crate) struct Verify {
    /// The assignment [default: all]
    #[arg(long, value_name = "A")]
    assignment: Option<String>,
    /// How many solutions to grade at once
    #[arg(long, value_name = "N", default_value_t = all_cores())]
    jobs: NonZeroUsize,
}

impl Verify {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let course = context.course(None, None)?;
        let (builder, mut failures) = (&Builder::from_environment(), 0);
        for assignment in context::assignments(&course, self.assignment.as_deref())? {
            let suite = &course.suite(assignment)?;
            // A stale snapshot is what this command is here to find, so it is a failed check.
            let cases = &match suite.cases(&course.snapshot_command(assignment)) {
                Ok(cases) => cases,
                Err(stale) => {
                    console::note(&format!("{}: FAILED: {stale}", assignment.id));
                    failures += 1;
                    continue;
                }
            };
            let grader = Grader {
                course: course.name(),
                assignment,
                suite,
                cases,
                options: Options::default(),
                builder,
            };
            let verification = verify(&grader, self.jobs)?;
            console::result(&verification_text(&verification))?;
            failures += verification.failures();
        }
        if failures == 0 { Ok(()) } else { Err(Error::CheckFailed) }
    }
}
