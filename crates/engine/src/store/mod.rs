//! The folder that `grade` writes and `report` reads.

mod layout;
mod read;
mod write;

pub use read::{Runs, read_runs};
pub use write::Store;
