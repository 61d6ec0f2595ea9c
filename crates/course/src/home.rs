//! Where a student keeps each assignment.

use std::fs;
use std::path::{Path, PathBuf};

use pathgrade_harness::{Assignment, files};
use pathgrade_runner::Binding;

/// What the student would give `check`: `path`, unless one folder in it is the assignment's own,
/// as `pathgrade new` leaves it.
pub fn of(assignment: &Assignment, path: &Path) -> PathBuf {
    let holds_it = |folder: &Path| holds(folder, assignment);
    // Not a link, which could lead out of the student's folder; nor a Cargo package's sources.
    let is_own_folder = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let is_plain = name != "src" && !name.to_string_lossy().starts_with('.');
        is_plain && entry.file_type().is_ok_and(|kind| kind.is_dir())
    };
    let inside = files::entries(path).filter(is_own_folder);
    let homes: Vec<PathBuf> = inside.map(|entry| entry.path()).filter(|it| holds_it(it)).collect();
    match &homes[..] {
        [only] if !holds_it(path) => only.strip_prefix(".").unwrap_or(only).to_owned(),
        _ => path.to_owned(),
    }
}

/// The folder next to that of `path`, if it has the assignment's name and its file. Under any other
/// name it could be another student's.
pub fn beside(assignment: &Assignment, path: &Path) -> Option<PathBuf> {
    let folder = folder_of(path);
    let sibling = match folder.file_name() {
        Some(_) => folder.with_file_name(&assignment.id),
        None => folder.join("..").join(&assignment.id),
    };
    let is_the_same =
        Path::new(".").join(folder).canonicalize().ok() == sibling.canonicalize().ok();
    (holds(&sibling, assignment) && !is_the_same).then_some(sibling)
}

fn holds(folder: &Path, assignment: &Assignment) -> bool {
    Binding::all(assignment).any(|binding| folder.join(binding.file).is_file())
}

/// The folder of the case files that go with a submission. Empty for the current one.
pub fn folder_of(path: &Path) -> &Path {
    let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    folder.strip_prefix(".").unwrap_or(folder)
}

/// Where the student's own cases may be: with the `path` that they named, and with their code at `home`.
pub fn case_folders(path: &Path, home: &Path) -> Vec<PathBuf> {
    let mut folders = [path, home].map(|it| folder_of(it).to_owned()).to_vec();
    folders.dedup();
    folders
}
