//! Systems on which nothing is confined. No protection is ever chosen on them.

use std::io;
use std::path::{Path, PathBuf};

use super::{Confinement, GuardError};

pub(super) fn enter(_: &Confinement) -> io::Result<()> {
    Ok(())
}

pub(super) fn hand_over(_: &Path, _: u32) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(super) fn close_to_others(_: &Path) -> Result<Option<PathBuf>, GuardError> {
    Err(GuardError::Uncontained("file modes are not used here".to_owned()))
}

pub(crate) fn is_open_to_others(_: &Path) -> bool {
    true
}

pub(crate) fn share(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
