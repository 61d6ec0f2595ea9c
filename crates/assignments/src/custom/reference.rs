//! A course's reference, which only a worker runs.

use std::sync::Arc;

use pathgrade_harness::{Callable, CaseFault, CodeFailure, PlainCall, Reference, Replies};

pub(super) struct CourseReference {
    pub code: Arc<dyn Callable>,
    /// Of its text.
    pub fingerprint: String,
}

impl CourseReference {
    pub(super) fn replies(&self, calls: &[PlainCall]) -> Result<Replies, CaseFault> {
        let file = Reference::FILE;
        self.code.call(calls).map_err(|failure| {
            CaseFault(match failure {
                CodeFailure::NotBuilt(why) => format!("{file} does not build:\n{why}"),
                CodeFailure::Stopped { how, place } => {
                    format!("the reference {how} (at {})", place.as_deref().unwrap_or(file))
                }
                CodeFailure::Grader(why) => why,
            })
        })
    }
}
