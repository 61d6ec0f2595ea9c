//! The built-in course, embedded so that an installed pathgrade needs no checkout.
//!
//! This crate is internal to pathgrade, and its interface may change in any release.

use std::path::Path;

use include_dir::{Dir, include_dir};

static PACKAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR");

/// Every file of the course, by its path in the course's folder.
pub fn files() -> Vec<(&'static Path, &'static [u8])> {
    let mut files: Vec<_> = PACKAGE.get_file("course.yaml").into_iter().collect();
    let is_suite = |folder: &&Dir<'_>| folder.contains(folder.path().join("suite.yaml"));
    let mut folders: Vec<_> = PACKAGE.dirs().filter(is_suite).collect();
    while let Some(folder) = folders.pop() {
        files.extend(folder.files());
        folders.extend(folder.dirs());
    }
    files.into_iter().map(|file| (file.path(), file.contents())).collect()
}
