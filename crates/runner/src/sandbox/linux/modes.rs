//! File modes, which keep a child that runs as another user out where there is no Landlock.

use std::os::unix::fs::{MetadataExt, lchown};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use walkdir::WalkDir;

use crate::os::set_mode;
use crate::sandbox::GuardError::{self, Uncontained};

const OTHERS: u32 = 0o007;
const OTHERS_READ: u32 = 0o004;
const OTHERS_ENTER: u32 = 0o001;
const STICKY: u32 = 0o1000;

pub(crate) fn hand_over(folder: &Path, user: u32) -> io::Result<()> {
    set_mode(folder, 0o700)?;
    WalkDir::new(folder)
        .into_iter()
        .try_for_each(|entry| lchown(entry?.path(), Some(user), Some(user)))
}

/// Whether a user who is neither its owner nor in its group can read or enter it.
pub(crate) fn is_open_to_others(path: &Path) -> bool {
    let Ok(path) = path.canonicalize() else { return false };
    let allows = |path: &Path, bits| fs::metadata(path).is_ok_and(|file| file.mode() & bits != 0);
    allows(&path, OTHERS) && path.ancestors().skip(1).all(|folder| allows(folder, OTHERS_ENTER))
}

/// Returns the path if it was open.
pub(crate) fn close_to_others(path: &Path) -> Result<Option<PathBuf>, GuardError> {
    if !is_open_to_others(path) {
        return Ok(None);
    }
    let close = || {
        let (whole, mode) = (path.canonicalize()?, fs::metadata(path)?.mode());
        // Closing `/tmp` or `/home` would break the machine.
        let is_shared = mode & STICKY != 0
            || whole.components().count() <= 2
            || env::temp_dir().canonicalize()?.starts_with(&whole);
        if is_shared {
            return Err(io::Error::other("others need it; use a folder of your own inside it"));
        }
        set_mode(path, mode & !OTHERS)?;
        if is_open_to_others(path) {
            return Err(io::Error::other("its file system keeps no modes"));
        }
        Ok(Some(path.to_owned()))
    };
    close().map_err(|error| {
        let path = path.display();
        Uncontained(format!("there is no Landlock, and {path} cannot be closed to others: {error}"))
    })
}

/// Makes a file or a folder appear at `to`, where everyone can read it.
pub(crate) fn share(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from).follow_links(true) {
        let entry = entry?;
        let inside = entry.path().strip_prefix(from).map_err(io::Error::other)?;
        let to: PathBuf = to.components().chain(inside.components()).collect();
        let file = entry.metadata()?;
        if file.is_dir() {
            fs::create_dir_all(&to)?;
        } else if file.mode() & OTHERS_READ != 0
            && fs::hard_link(entry.path().canonicalize()?, &to).is_ok()
        {
            continue;
        } else {
            fs::copy(entry.path(), &to)?;
        }
        set_mode(&to, 0o755)?;
    }
    Ok(())
}
