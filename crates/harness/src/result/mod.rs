//! The one model of results, which every report is made from.

mod class;
mod lesson;
mod outcome;
mod patterns;
mod submission;
mod verification;

pub use class::{ClassTable, Row};
pub use lesson::Lesson;
pub use outcome::{Cause, Failure, Outcome, Shrunk, Verdict};
pub use patterns::{FailureGroup, PassRate, Patterns};
pub use submission::{CaseResult, Status, SubmissionResult, TopicScore};
pub use verification::{Finding, Verification};
