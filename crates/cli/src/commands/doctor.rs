use pathgrade_course::Course;
use pathgrade_engine::{Options, examine};
use pathgrade_report::checkup_text;

use crate::console;
use crate::context::Context;
use crate::exit::Error;

/// Check that this computer can build and run each language, and say what to install if not
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade doctor")]
pub(crate) struct Doctor;

impl Doctor {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let course = Course::built_in()?;
        let suite = context.suite(&course, course.assignments()?[0])?;
        let checkup = examine(&suite.grader(Options::default()))?;
        console::result(&checkup_text(&checkup))?;
        if checkup.languages.is_none() { Err(Error::CheckFailed) } else { Ok(()) }
    }
}
