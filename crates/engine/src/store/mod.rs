//! The folder that `grade` writes and `report` reads.

mod layout;
mod read;
mod write;

pub use read::{Runs, is_run, read_runs, read_runs_for};
pub use write::Store;
