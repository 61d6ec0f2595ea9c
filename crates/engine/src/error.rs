//! Why work cannot go on.

use pathgrade_harness::{InputError, Status};
use pathgrade_runner::{BuildError, GraderFault, StartError};
use serde::{Deserialize, Serialize};

/// A fault in a user's file or in the grader, and never in a submission.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Grader(#[from] GraderFault),
}

/// Why no case was run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NotRun(pub Status, pub String);

impl From<GraderFault> for NotRun {
    fn from(fault: GraderFault) -> Self {
        Self(Status::GraderError, fault.0)
    }
}

impl From<BuildError> for NotRun {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::Rejected(words) => Self(Status::BuildFailed, words),
            BuildError::StandInMissing(words) => Self(Status::StandInMissing, words),
            BuildError::Fault(fault) => fault.into(),
        }
    }
}

impl From<StartError> for NotRun {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Unusable(why) => Self(Status::LoadFailed, why),
            StartError::Fault(fault) => fault.into(),
        }
    }
}
