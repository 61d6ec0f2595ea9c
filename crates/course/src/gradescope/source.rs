//! Where the image gets pathgrade from.

use std::fs;
use std::path::{Path, PathBuf};

use pathgrade_harness::InputError;
use walkdir::{DirEntry, WalkDir};

/// What building takes, of all that a checkout may hold.
const PARTS: [&str; 5] = ["Cargo.toml", "Cargo.lock", "cases", "crates", "reference"];

pub enum Source {
    Git {
        url: String,
        rev: String,
    },
    /// A checkout, or a tar or zip archive of one.
    Local(PathBuf),
}

impl Source {
    /// The commit that a ready-built program was made from, or else its checkout, if that is
    /// still there.
    pub fn of_this_program() -> Option<Self> {
        if let Some((url, rev)) = option_env!("PATHGRADE_GIT").zip(option_env!("PATHGRADE_REV")) {
            return Some(Self::Git { url: url.to_owned(), rev: rev.to_owned() });
        }
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2)?;
        is_checkout(root).then(|| Self::Local(root.to_owned()))
    }

    /// By their names in the zip, which `setup.sh` looks for.
    pub(super) fn files(&self) -> Result<Vec<(PathBuf, Vec<u8>)>, InputError> {
        let Self::Local(path) = self else { return Ok(Vec::new()) };
        let read = |path: &Path| fs::read(path).map_err(|error| InputError::io(path, error));
        if !path.is_dir() {
            let bytes = read(path)?;
            let name = match bytes[..] {
                [b'P', b'K', ..] => "pathgrade.zip",
                [0x1f, 0x8b, ..] => "pathgrade.tar",
                _ if bytes.get(257..262) == Some(b"ustar") => "pathgrade.tar",
                _ => return Err(InputError::new(path, "this is not a zip, tar or tar.gz archive")),
            };
            return Ok(vec![(name.into(), bytes)]);
        }
        if !is_checkout(path) {
            return Err(InputError::new(path, "this is not a checkout of pathgrade"));
        }
        let is_source = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            !name.starts_with('.') && !["target", "node_modules"].contains(&&*name)
        };
        let mut files = Vec::new();
        for part in PARTS.map(|part| path.join(part)) {
            for entry in WalkDir::new(&part).into_iter().filter_entry(is_source) {
                let entry = entry.map_err(|error| InputError::io(&part, error.into()))?;
                if let Ok(inside) = entry.path().strip_prefix(path)
                    && entry.file_type().is_file()
                {
                    files.push((Path::new("pathgrade").join(inside), read(entry.path())?));
                }
            }
        }
        Ok(files)
    }
}

fn is_checkout(folder: &Path) -> bool {
    folder.join("crates/cli").is_dir() && PARTS.iter().all(|part| folder.join(part).exists())
}
