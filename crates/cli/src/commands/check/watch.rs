//! `--watch`

use std::path::Path;

use crate::console;
use crate::exit::Error;
use crate::saves::Saves;

/// Runs `check` now and after each save, until the program is interrupted.
pub(super) fn on_each_save(
    submission: &Path,
    folder: &Path,
    check: impl Fn() -> Result<(), Error>,
) -> Result<(), Error> {
    let mut saves = Saves::watch(submission, folder)?;
    loop {
        // The next save may mend it.
        check().unwrap_or_else(|error| error.print());
        console::note(format!("\nWatching `{}` for changes. Ctrl-C stops.", submission.display()));
        saves.wait()?;
        console::note(format!("\n{:═<100}\n", "══ Saved: checking again "));
    }
}
