//! The one model of results, which every report is made from.

mod audience;
mod change;
mod checkup;
mod class;
mod lesson;
mod marking;
mod outcome;
mod patterns;
mod provenance;
mod submission;
mod verification;

pub use audience::{Audience, NoPseudonyms};
pub use change::Change;
pub use checkup::{Checkup, Facility, Presence};
pub use class::{ClassTable, Row};
pub use lesson::Lesson;
pub use marking::{Adjustment, Identity, Kept, Marking, Submitted};
pub use outcome::{Cause, Failure, Outcome, Shrunk, Verdict};
pub use patterns::{FailureGroup, PassRate, Patterns};
pub use provenance::{Protection, Provenance};
pub use submission::{CaseResult, Status, SubmissionResult, TopicScore};
pub use verification::{Finding, Verification};
