//! Files that the user asks for by name.

use std::path::Path;

use pathgrade_harness::{InputError, files};

use crate::console;

pub(crate) fn save(path: &Path, contents: &[u8]) -> Result<(), InputError> {
    files::write_atomically(path, contents)
        .map_err(|error| InputError::new(path, format!("cannot write it: {error}")))
}

pub(crate) fn save_page(path: &Path, page: &str) -> Result<(), InputError> {
    save(path, page.as_bytes())?;
    console::note(&format!("The page is {}.", path.display()));
    Ok(())
}
