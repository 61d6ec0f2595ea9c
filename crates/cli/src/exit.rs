//! How a command ends, and the exit code of each way.

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use pathgrade_engine as engine;
use pathgrade_harness::InputError;
use pathgrade_runner::GraderFault;

use crate::console;

pub(crate) const HELP: &str = "Exit codes: 0 done, 1 a check failed, 2 bad usage or input, 3 pathgrade itself could not work.";

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// The report has already said how.
    #[error("a check failed")]
    CheckFailed,
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Grader(#[from] GraderFault),
}

impl Error {
    pub(crate) fn code(&self) -> u8 {
        match self {
            Self::CheckFailed => 1,
            Self::Input(error) if error.is_of_the_grader() => 3,
            Self::Usage(_) | Self::Input(_) => 2,
            Self::Grader(_) => 3,
        }
    }

    pub(crate) fn print(&self) {
        if !matches!(self, Self::CheckFailed) {
            console::note(format!("error: {self}"));
        }
    }
}

impl From<engine::Error> for Error {
    fn from(error: engine::Error) -> Self {
        match error {
            engine::Error::Input(error) => error.into(),
            engine::Error::Grader(fault) => fault.into(),
        }
    }
}

pub(crate) fn run(command: impl FnOnce() -> Result<(), Error>) -> ExitCode {
    let bug =
        |_| Err(GraderFault("pathgrade has a bug; the lines above say where".to_owned()).into());
    let Err(error) = panic::catch_unwind(AssertUnwindSafe(command)).unwrap_or_else(bug) else {
        return ExitCode::SUCCESS;
    };
    error.print();
    ExitCode::from(error.code())
}
