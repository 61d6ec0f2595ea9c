use std::num::NonZeroUsize;

use pathgrade_engine::{Grader, Options, mutate, verify};
use pathgrade_harness::Standing;
use pathgrade_report::{mutation_text, verification_text};

use super::all_cores;
use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;

/// Test a course's cases: right solutions must get full marks, and solutions with known bugs must not
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade verify --assignment grid")]
pub(crate) struct Verify {
    /// The assignment [default: all]
    #[arg(long, value_name = "A")]
    assignment: Option<String>,
    /// Also make up to N small bugs in the reference solution, and list those that no case catches. They
    /// do not change the exit code [default: 200]
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "200")]
    mutants: Option<NonZeroUsize>,
    /// How many solutions to grade at once
    #[arg(long, value_name = "N", default_value_t = all_cores())]
    jobs: NonZeroUsize,
}

impl Verify {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let course = context.course(None, None)?;
        let builder = &*context.builder;
        context::for_each_assignment(&course, self.assignment.as_deref(), |assignment| {
            let suite = &course.suite(assignment)?;
            // A stale snapshot is what this command is here to find, so it is a failed check.
            let cases = &match suite.cases(&course.snapshot_command(assignment)) {
                Ok(cases) => cases,
                Err(stale) => {
                    console::note(format!("{}: FAILED: {stale}", assignment.id));
                    return Err(Error::CheckFailed);
                }
            };
            let (name, options) = (course.name(), Options::default());
            let grader = Grader { course: name, assignment, suite, cases, options, builder };
            let verification = verify(&grader, &course.languages(assignment), self.jobs)?;
            console::result(&verification_text(&verification))?;
            if let Some(most) = self.mutants {
                console::note(format!("Trying up to {most} mutants of the reference."));
                match mutate(&grader, most, self.jobs)? {
                    Some(mutation) => console::result(&mutation_text(&mutation))?,
                    None => console::warn("the reference loses marks, so no mutant was tried."),
                }
            }
            context::note_gaps_for_students(&course, assignment);
            context::warn_of_stale_handout(&course, assignment);
            match verification.count(Standing::Failed) {
                0 => Ok(()),
                _ => Err(Error::CheckFailed),
            }
        })
    }
}
