use pathgrade_course::Course;
use pathgrade_engine::examine;
use pathgrade_report::checkup_text;
use pathgrade_runner::Builder;

use crate::console;
use crate::exit::Error;

/// Say which toolchains and protections this machine has, and what to do about any that it lacks
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade doctor")]
pub(crate) struct Doctor;

impl Doctor {
    pub(crate) fn run(self) -> Result<(), Error> {
        let checkup = examine(&Course::built_in()?, &Builder::from_environment())?;
        console::result(&checkup_text(&checkup))?;
        if checkup.languages.is_empty() { Err(Error::CheckFailed) } else { Ok(()) }
    }
}
