//! A file for each command: its arguments, and what it does with them.

mod check;
mod completions;
mod course;
mod doctor;
mod grade;
mod gradescope;
mod new;
mod play;
mod replay;
mod report;
mod schema;
mod snapshot;
mod solve;
mod verify;

use std::num::NonZeroUsize;

pub(crate) use check::Check;
pub(crate) use completions::Completions;
pub(crate) use course::Course;
pub(crate) use doctor::Doctor;
pub(crate) use grade::Grade;
pub(crate) use gradescope::Gradescope;
pub(crate) use new::New;
pub(crate) use play::Play;
pub(crate) use replay::Replay;
pub(crate) use report::Report;
pub(crate) use schema::Schema;
pub(crate) use snapshot::Snapshot;
pub(crate) use solve::Solve;
pub(crate) use verify::Verify;

fn all_cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
