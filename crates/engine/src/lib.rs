//! The grading loop, shared by `check` and `grade`.
//!
//! This crate knows no particular assignment. It is internal to pathgrade, and its interface may
//! change in any release.

mod budget;
mod checkup;
mod class;
mod explore;
mod grader;
mod live;
mod parallel;
mod record;
mod reference;
mod regrade;
mod replay;
mod run;
mod shard;
mod shrink;
mod sitting;
mod snapshots;
mod store;
mod verify;
mod warnings;
mod wording;

pub use checkup::examine;
pub use class::grade_class;
pub use explore::Explore;
pub use grader::{Effort, Grader, Memory, Options};
pub use live::{Live, Response};
pub use reference::{Answers, NoAnswer, built_in_reference};
pub use regrade::Regrade;
pub use replay::{Replay, replay};
pub use shard::Shard;
pub use shrink::Shrinking;
pub use snapshots::{SnapshotChange, snapshot_changes};
pub use store::{Runs, Store, is_run, read_runs, read_runs_for};
pub use verify::{faults_schema, verify};
