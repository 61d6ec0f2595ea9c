//! The folders that an instructor makes: a course, and the part of it that students get.

mod add;
mod handout;
mod init;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use add::{has_the_samples_instructions, write_assignment};
pub use handout::{HandedOut, is_handout_stale, write_handout};
pub use init::{Contents, write_course};
use pathgrade_harness::{InputError, files};

/// By their paths in the new folder.
type Files = BTreeMap<PathBuf, Vec<u8>>;

fn write_all(folder: &Path, contents: &Files) -> Result<(), InputError> {
    files::write_all_or_none(contents.iter().map(|(name, bytes)| (folder.join(name), bytes)))
}
