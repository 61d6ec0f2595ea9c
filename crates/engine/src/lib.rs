//! Grades one submission, for `check`, `grade`, `verify`, `replay` and `play`.
//!
//! This crate knows no particular assignment, and nothing of classes or reports. It is internal to
//! pathgrade, and its interface may change in any release.

mod attempt;
mod budget;
mod cached_run;
mod case_runner;
mod checkup;
mod debugging;
mod diagnosis;
mod error;
mod explore;
mod explorer;
mod grader;
mod known_faults;
mod known_solutions;
mod own_tests;
pub mod parallel;
mod program;
mod reference;
mod shrink;
mod snapshots;
mod verify;
mod warnings;

pub use attempt::Attempt;
pub use case_runner::CaseRunner;
pub use checkup::examine;
pub use debugging::{judge_debugged, why_not_called};
pub use diagnosis::record_faults;
pub use error::{Error, NotRun};
pub use explore::Explore;
pub use explorer::Explorer;
pub use grader::{CachePolicy, CacheUse, Grader, Options, suite_fingerprint};
pub use known_faults::faults_schema;
pub use known_solutions::public_reference;
pub use own_tests::{TestMarker, pin_faults};
pub use program::Program;
pub use reference::Answers;
pub use shrink::Shrinking;
pub use snapshots::{Edit, SnapshotChange, snapshot_changes};
pub use verify::{mutate, slowest_right_solution, verify};
