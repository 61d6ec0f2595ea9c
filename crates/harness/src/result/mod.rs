//! The one model of results, which every report is made from.

mod class;
mod outcome;
mod submission;
mod verification;

pub use class::{ClassTable, Row};
pub use outcome::{Cause, Failure, Outcome, Shrunk, Verdict};
pub use submission::{CaseResult, Status, SubmissionResult, TopicScore};
pub use verification::{Finding, Verification};
