//! The temporary folder of one run of pathgrade.

use std::env;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use pathgrade_harness::files;
use tempfile::TempDir;

use crate::{GraderFault, os};

const PREFIX: &str = "pathgrade-run-";
const LOCK: &str = "in-use";

/// Closed to other users. If the run is killed, a later one removes it.
pub(crate) struct RunFolder {
    // Before the folder, since Windows cannot delete an open file.
    _lock: File,
    folder: TempDir,
}

impl RunFolder {
    pub(crate) fn create() -> Result<Self, GraderFault> {
        let parent = std::path::absolute(env::temp_dir()).unwrap_or_else(|_| env::temp_dir());
        remove_abandoned(&parent);
        let create = || {
            let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(&parent)?;
            os::set_mode(folder.path(), 0o700)?;
            // Otherwise every library would fail to load, and seem to be at fault.
            if !os::disk(folder.path())?.runs_programs {
                return Err(io::Error::other("its file system does not let programs run"));
            }
            // Locked before it gets its name, so that no one takes it for abandoned.
            let unnamed = folder.path().join("lock");
            let lock = File::create(&unnamed)?;
            if lock.try_lock().is_ok() {
                fs::rename(unnamed, folder.path().join(LOCK))?;
            }
            Ok(Self { _lock: lock, folder })
        };
        let action =
            format!("work in {} ({} picks another folder)", parent.display(), os::TEMP_VARIABLE);
        create().map_err(GraderFault::cannot(action))
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn remove_abandoned(parent: &Path) {
    for entry in files::entries(parent) {
        let lock = entry.path().join(LOCK);
        let is_abandoned = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && lock.is_file()
            && File::open(lock).is_ok_and(|lock| lock.try_lock().is_ok());
        if is_abandoned {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Its name cannot be guessed, and no one else can list it.
pub(crate) fn folder_in(parent: &Path) -> Result<TempDir, GraderFault> {
    let create = || {
        let folder = tempfile::Builder::new().prefix("").rand_bytes(16).tempdir_in(parent)?;
        os::set_mode(folder.path(), 0o711).map(|()| folder)
    };
    create().map_err(GraderFault::cannot("make a scratch folder"))
}

/// Writes each of `files` under `folder`, by its path from there.
pub(crate) fn write_files(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<(), GraderFault> {
    files.into_iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(GraderFault::cannot(format!("write {}", path.display())))
    })
}
