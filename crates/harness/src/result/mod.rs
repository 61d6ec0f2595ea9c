//! The one model of results, which every report is made from.

mod change;
mod class;
mod marking;
mod outcome;
mod submission;
mod verification;

pub use change::Change;
pub use class::{ClassTable, Row};
pub use marking::{Adjustment, Identity, Kept, Marking, Submitted};
pub use outcome::{Cause, Failure, Outcome, Shrunk, Verdict};
pub use submission::{CaseResult, Status, SubmissionResult, TopicScore};
pub use verification::{Finding, Verification};
