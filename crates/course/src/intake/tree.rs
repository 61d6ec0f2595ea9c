//! The files in one student's folder.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use pathgrade_harness::files;
use walkdir::{DirEntry, WalkDir};

const MAX_DEPTH: usize = 12;
const MAX_ENTRIES: usize = 20_000;
const MAX_SOURCE_BYTES: usize = 4 << 20;

pub(super) struct Tree {
    root: PathBuf,
    /// Relative, with `/` between folders, and sorted. A link is never listed: it could lead to
    /// another student's work.
    pub files: Vec<String>,
    pub has_links: bool,
}

/// What operating systems, editors and tools leave behind.
pub(super) fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*name)
}

impl Tree {
    pub(super) fn read(root: &Path) -> Result<Self, String> {
        let is_wanted = |entry: &DirEntry| {
            let is_build_output = entry.file_name() == "target" && entry.file_type().is_dir();
            entry.depth() == 0 || !(is_litter(entry.file_name()) || is_build_output)
        };
        let mut tree = Self { root: root.to_owned(), files: Vec::new(), has_links: false };
        let walk = WalkDir::new(root).max_depth(MAX_DEPTH).sort_by_file_name();
        for (count, entry) in walk.into_iter().filter_entry(is_wanted).enumerate() {
            if count > MAX_ENTRIES {
                return Err(format!("The folder holds over {MAX_ENTRIES} files."));
            }
            let entry = entry.map_err(|error| format!("The folder cannot be read: {error}."))?;
            tree.has_links |= entry.depth() > 0 && entry.path_is_symlink();
            let relative =
                entry.path().strip_prefix(root).ok().filter(|_| entry.file_type().is_file());
            let parts = relative
                .and_then(|path| path.iter().map(OsStr::to_str).collect::<Option<Vec<_>>>());
            tree.files.extend(parts.map(|parts| parts.join("/")));
        }
        Ok(tree)
    }

    pub(super) fn has(&self, file: &str) -> bool {
        self.files.iter().any(|known| known == file)
    }

    pub(super) fn path(&self, file: &str) -> PathBuf {
        self.root.join(file)
    }

    pub(super) fn text(&self, file: &str) -> Result<String, String> {
        read_source(&self.path(file), file)
    }

    /// The text of each `.rs` file under `folder`, by its path from there.
    pub(super) fn rust_files(&self, folder: &str) -> Result<BTreeMap<String, String>, String> {
        let (mut texts, mut bytes) = (BTreeMap::new(), 0);
        for file in self.files.iter().filter(|file| is_rust(file)) {
            let Some(name) = file.strip_prefix(folder) else { continue };
            let text = self.text(file)?;
            bytes += text.len();
            check_size(bytes)?;
            texts.insert(name.to_owned(), text);
        }
        Ok(texts)
    }
}

/// `name` stands for the file in a message.
pub(super) fn read_source(path: &Path, name: &str) -> Result<String, String> {
    let text = files::read_text(path)
        .map_err(|error| format!("{name} cannot be read: {}.", error.cause))?;
    check_size(text.len()).map(|()| text)
}

fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > MAX_SOURCE_BYTES {
        return Err(format!(
            "The source is larger than the limit of {} MiB.",
            MAX_SOURCE_BYTES >> 20
        ));
    }
    Ok(())
}

pub(super) fn is_rust(file: &str) -> bool {
    file.to_lowercase().ends_with(".rs")
}

/// A path's folder, with its last `/`, and its file name.
pub(super) fn split(file: &str) -> (&str, &str) {
    file.split_at(file.rfind('/').map_or(0, |slash| slash + 1))
}
