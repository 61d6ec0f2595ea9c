use crate::fault::GraderFault;

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// The submission's fault, in the compiler's words.
    #[error("{0}")]
    Rejected(String),
    /// It asks the stand-ins for more than they have.
    #[error("{0}")]
    StandInMissing(String),
    #[error(transparent)]
    Fault(#[from] GraderFault),
}

impl BuildError {
    /// For pathgrade's own code, which nothing but a fault of the grader can stop.
    pub(crate) fn into_fault(self) -> GraderFault {
        GraderFault(self.to_string())
    }
}
