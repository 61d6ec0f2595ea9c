//! The folders that an instructor makes: a course, and the part of it that students get.

mod handout;
mod init;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use handout::{HandedOut, write_handout};
pub use init::write_course;
use pathgrade_harness::{InputError, files};

/// By their paths in the new folder.
type Files = BTreeMap<PathBuf, Vec<u8>>;

fn write_all(folder: &Path, contents: &Files) -> Result<(), InputError> {
    contents.iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        files::write_atomically(&path, bytes).map_err(|error| InputError::io(path, error))
    })
}
