//! The grading loop, shared by `check` and `grade`.
//!
//! This crate knows no particular assignment. It is internal to pathgrade, and its interface may
//! change in any release.

mod budget;
mod class;
mod grader;
mod sitting;
mod snapshots;
mod store;
mod warnings;

pub use class::grade_class;
pub use grader::Grader;
pub use snapshots::{SnapshotChange, snapshot_changes};
pub use store::{Store, read_runs};
