//! Writes that lose nothing when they fail, as on a full disk.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::InputError;

/// Writes the whole file or leaves what was there, making its folder if need be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    stream_atomically(path, |out| out.write_all(bytes))
}

/// As [`write_atomically`], for contents that `write` gives piece by piece.
pub fn stream_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // A device or a pipe is written to, and must not be replaced.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return stream(File::create(path)?, write);
    }
    Ok(write_beside(path, write)?.persist(path)?)
}

/// Gathers the pieces that `write` gives into large writes, and flushes them.
pub fn stream(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    write(&mut out).and_then(|()| out.flush())
}

/// If one file cannot be written, none is, and no new folder is left in the way of a second try.
pub fn write_all_or_none(
    files: impl IntoIterator<Item = (PathBuf, impl AsRef<[u8]>)>,
) -> Result<(), InputError> {
    let mut new_folders = Vec::new();
    let drafts = files.into_iter().map(|(path, bytes)| {
        let missing = path.ancestors().skip(1).take_while(|folder| !folder.exists());
        new_folders.extend(missing.map(Path::to_owned));
        let draft = write_beside(&path, |out| out.write_all(bytes.as_ref()));
        Ok((draft.map_err(|error| InputError::unwritten(&path, error))?, path))
    });
    let drafts = drafts.collect::<Result<Vec<_>, InputError>>().inspect_err(|_| {
        new_folders.sort();
        new_folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    })?;
    drafts.into_iter().try_for_each(|(draft, path)| {
        draft.persist(&path).map_err(|failure| InputError::unwritten(path, failure.error))
    })
}

/// Adds all of `bytes`, or none. In place, so that the file keeps its owner and its permissions.
pub fn append(mut file: File, bytes: &[u8]) -> io::Result<()> {
    let length = file.metadata()?.len();
    file.write_all(bytes).inspect_err(|_| drop(file.set_len(length)))
}

fn write_beside(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<TempPath> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    // Opened by hand, since a temporary file's own mode would hide it from other users.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    stream(draft.as_file_mut(), write)?;
    // A network disk may say only now that it is full, and the old file is about to go.
    if path.exists() {
        draft.as_file().sync_data()?;
    }
    Ok(draft.into_temp_path())
}
