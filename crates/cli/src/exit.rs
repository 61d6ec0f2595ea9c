//! How a command ends, and the exit code of each way.

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use pathgrade_engine::NoAnswer;
use pathgrade_harness::InputError;
use pathgrade_runner::GraderFault;

use crate::console;

pub(crate) const HELP: &str =
    "Exit codes: 0 done, 1 a check failed, 2 bad usage or input, 3 a fault of the grader.";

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

impl From<NoAnswer> for Error {
    fn from(error: NoAnswer) -> Self {
        match error {
            NoAnswer::Course(error) => error.into(),
            NoAnswer::Grader(fault) => fault.into(),
        }
    }
}

pub(crate) fn run(command: impl FnOnce() -> Result<(), Error>) -> ExitCode {
    let bug =
        |_| Err(GraderFault("pathgrade has a bug; the lines above say where".to_owned()).into());
    let Err(error) = panic::catch_unwind(AssertUnwindSafe(command)).unwrap_or_else(bug) else {
        return ExitCode::SUCCESS;
    };
    let code = match error {
        Error::CheckFailed => return ExitCode::from(1),
        Error::Usage(_) | Error::Input(_) => 2,
        Error::Grader(_) => 3,
    };
    console::note(&format!("error: {error}"));
    ExitCode::from(code)
}
