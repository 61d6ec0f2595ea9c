//! What a sheet may hold. Its size alone bounds too little: a cell of one byte takes fifty in memory.

use std::path::Path;

use pathgrade_harness::InputError;
use pathgrade_harness::text::{self, Decoded, Writer};

use super::SEPARATORS;

pub(super) const MAX_BYTES: u64 = 64 << 20;
const MAX_ROWS: usize = 100_000;
const MAX_CELLS: usize = 2_000_000;
/// A row is read whole before its cells can be counted, and Excel may add a million blank ones.
const MAX_SEPARATORS: usize = 16_000_000;

pub(super) fn text(path: &Path, bytes: &[u8]) -> Result<Decoded<'static>, InputError> {
    if bytes.iter().filter(|byte| SEPARATORS.contains(byte)).count() > MAX_SEPARATORS {
        let cause = format!("the sheet is over the limit of {MAX_SEPARATORS} separators");
        return Err(InputError::new(path, cause));
    }
    match text::decode(bytes, Writer::Person).expect_text() {
        // A gradebook must go back as it came, but for its marks.
        Ok(file) if file.encode(&file.text) == bytes => Ok(file.into_owned()),
        _ => Err(InputError::new(
            path,
            "this is not CSV text; save the sheet as CSV UTF-8, .xlsx or .ods",
        )),
    }
}

/// Of the rows that are not blank.
pub(super) fn check(rows: usize, cells: usize) -> Result<(), String> {
    if rows > MAX_ROWS || cells > MAX_CELLS {
        return Err(format!(
            "the sheet is over the limit of {MAX_ROWS} rows and {MAX_CELLS} cells"
        ));
    }
    Ok(())
}
