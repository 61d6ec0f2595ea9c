use std::fmt::Display;

/// Something went wrong that is not the submission's doing.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct GraderFault(pub String);

impl GraderFault {
    /// For `map_err`: `action` completes "cannot ...".
    pub fn cannot<E: Display>(action: impl Display) -> impl FnOnce(E) -> Self {
        move |error| Self(format!("cannot {action}: {error}"))
    }
}
