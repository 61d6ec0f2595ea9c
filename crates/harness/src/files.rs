//! Reading and writing users' files, wherever they are kept and however they were saved.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use crate::InputError;
use crate::text::{self, Writer};
pub use crate::writing::{append, stream, stream_atomically, write_all_or_none, write_atomically};

const MAX_TEXT_BYTES: u64 = 16 << 20;

type Embedded = BTreeMap<PathBuf, &'static [u8]>;

/// A folder on disk, or one that is compiled into the program.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    embedded: Option<Arc<Embedded>>,
}

impl Folder {
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), embedded: None }
    }

    /// `label` stands for the folder in messages.
    pub fn embedded<'a>(
        label: &str,
        files: impl Iterator<Item = (&'a Path, &'static [u8])>,
    ) -> Self {
        let files = files.map(|(path, bytes)| (Path::new(label).join(path), bytes)).collect();
        Self { path: label.into(), embedded: Some(Arc::new(files)) }
    }

    pub fn empty() -> Self {
        Self::embedded("", std::iter::empty())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_on_disk(&self) -> bool {
        self.embedded.is_none()
    }

    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        Self { path: self.path.join(name), embedded: self.embedded.clone() }
    }

    pub fn has(&self, name: impl AsRef<Path>) -> bool {
        let path = self.path.join(name);
        self.embedded.as_ref().map_or_else(|| path.is_file(), |files| files.contains_key(&path))
    }

    pub fn read_text(&self, name: impl AsRef<Path>) -> Result<String, InputError> {
        match self.is_on_disk() {
            true => read_text(&self.path.join(name)),
            false => Ok(text::decode(&self.read_bytes(name)?, Writer::Program).plain()),
        }
    }

    pub fn read_bytes(&self, name: impl AsRef<Path>) -> Result<Vec<u8>, InputError> {
        let path = self.path.join(name);
        let bytes = match self.embedded.as_ref().map(|files| files.get(&path)) {
            None => fs::read(&path),
            Some(bytes) => bytes.map(|bytes| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into()),
        };
        bytes.map_err(|error| InputError::io(path, error))
    }

    /// The names of the folders directly inside, in order.
    pub fn subfolders(&self) -> Vec<String> {
        let names: BTreeSet<OsString> = match self.is_on_disk() {
            true => {
                let entries = entries(Path::new(".").join(&self.path));
                entries.filter(|it| it.path().is_dir()).map(|it| it.file_name()).collect()
            }
            false => {
                let top = |file: &PathBuf| Some(file.parent()?.iter().next()?.to_owned());
                self.files_under("").iter().filter_map(top).collect()
            }
        };
        names.iter().map(|name| name.to_string_lossy().into()).collect()
    }

    /// Those of [`Self::files_under`] that are not hidden, with `/` between their parts on any system.
    pub fn names_under(&self, name: &str) -> Vec<String> {
        let paths = self.files_under(name).into_iter();
        let names = paths.map(|path| path.to_string_lossy().replace('\\', "/"));
        names.filter(|it| !it.split('/').any(|part| part.starts_with('.'))).collect()
    }

    /// The files at any depth of the subfolder `name`, by their paths from here.
    pub fn files_under(&self, name: impl AsRef<Path>) -> Vec<PathBuf> {
        let root = self.path.join(name);
        let from_here = |path: &Path| path.strip_prefix(&self.path).ok().map(Path::to_owned);
        if let Some(files) = &self.embedded {
            let paths = files.keys().filter(|path| path.starts_with(&root));
            return paths.filter_map(|path| from_here(path)).collect();
        }
        let entries = WalkDir::new(root).into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        files.filter_map(|file| from_here(file.path())).collect()
    }
}

/// What is directly inside, in any order. Nothing, if the folder cannot be read.
pub fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Reads a text file in any encoding, with any line endings.
pub fn read_text(path: &Path) -> Result<String, InputError> {
    let bytes = read_within(path, MAX_TEXT_BYTES)?;
    let decoded = text::decode(&bytes, Writer::Person).expect_text();
    Ok(decoded.map_err(|cause| InputError::new(path, cause))?.plain())
}

/// The limit is held while reading, since a pipe has no size to ask for.
pub fn read_within(path: &Path, most_bytes: u64) -> Result<Vec<u8>, InputError> {
    if path.is_dir() {
        return Err(InputError::new(path, "this is a folder, and a file is needed"));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes))
        .map_err(|error| InputError::io(path, error))?;
    if bytes.len() as u64 > most_bytes {
        let cause = format!("the file is larger than the limit of {} MiB", most_bytes >> 20);
        return Err(InputError::new(path, cause));
    }
    Ok(bytes)
}
