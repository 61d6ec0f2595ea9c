//! Files that the user asks for by name.

use std::collections::HashSet;
use std::path::Path;

use pathgrade_harness::{InputError, files};

use crate::console;

pub(crate) fn save(path: &Path, contents: &[u8]) -> Result<(), InputError> {
    files::write_atomically(path, contents).map_err(|error| InputError::unwritten(path, error))
}

/// A folder of pages is published or sent out whole, so it may hold no page but these.
pub(crate) fn expect_no_other_pages(
    folder: &Path,
    own: &HashSet<String>,
) -> Result<(), InputError> {
    let names = files::entries(folder).map(|it| it.file_name().to_string_lossy().into_owned());
    let other = names.filter(|name| name.ends_with(".html") && !own.contains(name)).min();
    other.map_or(Ok(()), |name| {
        let cause = format!("it holds {name}, which is not one of these pages; give another --out");
        Err(InputError::new(folder, cause))
    })
}

pub(crate) fn save_page(path: &Path, page: &str) -> Result<(), InputError> {
    save(path, page.as_bytes())?;
    console::note(format!("The page is {}.", path.display()));
    Ok(())
}
