//! The folder that `grade` writes and `report` reads.

mod changes;
mod figures;
mod gzip;
mod input_paths;
mod json_file;
mod layout;
mod read;
mod result_file;
mod setup;
mod write;

pub use changes::changes_since;
pub(crate) use changes::course_of;
pub(crate) use read::{RunOfOne, read_each_assignment};
pub use read::{Runs, is_run, read_runs, read_runs_for};
pub use result_file::ResultForm;
pub use setup::{OtherCourse, Setup};
pub use write::Store;
