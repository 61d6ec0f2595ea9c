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
        match check() {
            Ok(()) | Err(Error::CheckFailed) => {}
            // The next save may mend it.
            Err(error) => console::note(&format!("error: {error}")),
        }
        console::note(&format!("\nWatching {}. Ctrl-C stops.", submission.display()));
        saves.wait()?;
        console::note(&format!("\n{:═<100}\n", "══ Saved: checking again "));
    }
}
