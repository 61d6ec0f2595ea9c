//! A folder or a zip, listed in the same way.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use pathgrade_harness::InputError;
use zip::ZipArchive;

use crate::intake::{Unpacker, is_litter, zip_name};

type SharedZip = Arc<Mutex<ZipArchive<BufReader<File>>>>;

/// A file or a folder.
pub(super) struct Item {
    pub name: String,
    pub is_folder: bool,
    pub is_clone: bool,
    place: Place,
}

enum Place {
    Disk(PathBuf),
    /// With the index of each entry, and its path below the item.
    Zip(SharedZip, Vec<(usize, String)>),
}

impl Item {
    /// A whole download. A zip is opened as a folder.
    pub(super) fn open(path: &Path) -> Result<Self, InputError> {
        if path.is_dir() {
            return Ok(Self::folder(path));
        }
        let unreadable = |error| InputError::io(path, error);
        let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
        if !file.fill_buf().map_err(unreadable)?.starts_with(b"PK") {
            let cause = "`grade` takes an LMS's zip, or a folder with a file or a subfolder for each student; for one file, use `check`";
            return Err(InputError::new(path, cause));
        }
        let zip = ZipArchive::new(file).map_err(|error| {
            InputError::new(path, format!("the zip is damaged ({error}); download it again"))
        })?;
        if zip.has_duplicate_names() {
            return Err(InputError::new(path, "the zip holds two files of one name"));
        }
        let entries = zip.file_names_raw().map(zip_name).enumerate().collect();
        Ok(Self { place: Place::Zip(Arc::new(Mutex::new(zip)), entries), ..Self::folder(path) })
    }

    pub(super) fn folder(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, is_folder: true, is_clone: false, place: Place::Disk(path.to_owned()) }
    }

    /// `None` in a zip.
    pub(super) fn path(&self) -> Option<&Path> {
        match &self.place {
            Place::Disk(path) => Some(path),
            Place::Zip(..) => None,
        }
    }

    pub(super) fn inside(&self) -> Result<Vec<Self>, InputError> {
        match &self.place {
            Place::Disk(path) => list_folder(path),
            Place::Zip(zip, entries) => Ok(group(zip, entries)),
        }
    }

    pub(super) fn unpack(&self, name: &str, unpacker: &mut Unpacker<'_>) -> Result<(), String> {
        if self.name == ".." || self.name.is_empty() {
            return Err("The download holds a path that reaches outside its folder.".to_owned());
        }
        match &self.place {
            Place::Disk(path) => unpacker.add_from_disk(name, path),
            Place::Zip(zip, entries) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                entries.iter().try_for_each(|(index, below)| match self.is_folder {
                    true if below.is_empty() || below.ends_with('/') => Ok(()),
                    true => unpacker.add_from_zip(name, below, &mut zip, *index),
                    false => unpacker.add_from_zip("", name, &mut zip, *index),
                })
            }
        }
    }

    /// Streams a file, which may be far too large to hold.
    pub(super) fn read<T>(&self, read: fn(&mut dyn BufRead) -> io::Result<T>) -> io::Result<T> {
        match &self.place {
            Place::Disk(path) => read(&mut BufReader::new(File::open(path)?)),
            Place::Zip(zip, entries) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                read(&mut BufReader::new(zip.by_index(entries[0].0)?))
            }
        }
    }
}

fn list_folder(folder: &Path) -> Result<Vec<Item>, InputError> {
    let item = |entry: io::Result<fs::DirEntry>| {
        let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        Ok(Item {
            name: name.to_string_lossy().into_owned(),
            is_folder: path.is_dir(),
            is_clone: path.join(".git").exists(),
            place: Place::Disk(path),
        })
    };
    let items = fs::read_dir(folder).and_then(|list| list.map(item).collect::<io::Result<_>>());
    let mut items: Vec<Item> = items.map_err(|error| InputError::io(folder, error))?;
    items.retain(|item| !is_litter(&item.name));
    items.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(items)
}

/// A zip's entries by the first part of their paths.
fn group(zip: &SharedZip, entries: &[(usize, String)]) -> Vec<Item> {
    let mut groups = BTreeMap::<(String, bool), Vec<(usize, String)>>::new();
    for (index, path) in entries {
        let path = path.trim_start_matches("./");
        let (name, below) = path.split_once('/').unwrap_or((path, ""));
        if path != "/" && !path.is_empty() && !is_litter(name) {
            let key = (name.to_owned(), path.contains('/'));
            groups.entry(key).or_default().push((*index, below.to_owned()));
        }
    }
    let item = |((name, is_folder), entries): ((String, bool), Vec<(usize, String)>)| Item {
        name,
        is_folder,
        is_clone: entries.iter().any(|(_, below)| below.split('/').next() == Some(".git")),
        place: Place::Zip(zip.clone(), entries),
    };
    groups.into_iter().map(item).collect()
}
