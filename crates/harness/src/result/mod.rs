//! The one model of results, which every report is made from.

mod class;
mod outcome;
mod submission;

pub use class::{ClassTable, Row};
pub use outcome::{Failure, Outcome, Verdict};
pub use submission::{CaseResult, Status, SubmissionResult, TopicScore};
