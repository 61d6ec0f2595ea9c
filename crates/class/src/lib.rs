//! Grades a class, one submission at a time through `pathgrade_engine`, and stores the results.
//!
//! This crate is internal to pathgrade, and its interface may change in any release.

mod course_suite;
mod grade;
mod later_marks;
mod other_runs;
mod regrade;
mod replay;
mod shard;
mod similar;
mod store;
mod term;

pub use course_suite::CourseSuite;
pub use grade::{Graders, grade_class, grade_team, warnings};
pub use later_marks::LaterMarks;
pub use other_runs::{Side, read_other_runs};
pub use regrade::Regrade;
pub use replay::{Replay, replay};
pub use shard::Shard;
pub use similar::{COMPARE50, similar_pairs};
pub use store::{
    OtherCourse, ResultForm, Runs, Setup, Store, changes_since, is_run, read_runs, read_runs_for,
};
pub use term::read_term;
