//! What a file's name says of it. Paths here have `/` between folders.

use pathgrade_runner::Language;
use pathgrade_runner::work::{has_extension, split};

const LIBRARIES: [&str; 3] = ["so", "dylib", "dll"];
const ARCHIVES: [&str; 4] = ["zip", "tar", "gz", "tgz"];
const SEALED_ARCHIVES: [&str; 5] = ["7z", "rar", "bz2", "xz", "zst"];
/// Folders that tools fill.
const BUILT: [&str; 3] = ["target", "__pycache__", "site-packages"];
/// Zips by their content, which never hold the work.
const DOCUMENTS: [&str; 12] =
    ["docx", "xlsx", "pptx", "odt", "ods", "odp", "odg", "pages", "key", "epub", "jar", "svgz"];

/// What operating systems, editors and tools leave behind.
pub(crate) fn is_litter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && name != "..";
    is_hidden || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Litter, or what is inside litter, a tool's output or Unity's. A folder's path ends with `/`.
pub(super) fn is_passed_over(path: &str) -> bool {
    let folders: Vec<&str> = split(path).0.split_terminator('/').collect();
    let mut outside_assets = folders.iter().take_while(|folder| **folder != "Assets");
    // Unity's cache holds tens of thousands of files, but no source at its top.
    let is_unitys = outside_assets
        .position(|folder| *folder == "Library")
        .is_some_and(|at| at + 1 < folders.len() || !(path.ends_with('/') || is_source(path)));
    path.split('/').any(is_litter) || folders.iter().any(|it| BUILT.contains(it)) || is_unitys
}

pub(super) fn is_source(file: &str) -> bool {
    Language::of_file(file).is_some()
}

/// Notepad and some browsers add this ending.
pub(super) fn is_saved_as_text(file: &str) -> bool {
    file.strip_suffix(".txt").is_some_and(is_source)
}

/// A Unity project's plug-ins are no one's work.
pub(super) fn is_library(file: &str) -> bool {
    has_extension(file, &LIBRARIES) && !file.split('/').any(|folder| folder == "Assets")
}

/// Whether a file of this name can be part of a build.
pub fn is_code(file: &str) -> bool {
    Language::any_builds(file) || is_library(file)
}

pub(super) fn is_named_as_archive(file: &str) -> bool {
    has_extension(file, &ARCHIVES)
}

/// An archive of a kind that is not opened.
pub(super) fn is_sealed(file: &str) -> bool {
    has_extension(file, &SEALED_ARCHIVES)
}

pub(super) fn is_document(file: &str) -> bool {
    has_extension(file, &DOCUMENTS)
}

#[cfg(test)]
mod tests {
    #[test]
    fn unitys_cache_is_passed_over_and_the_students_own_library_is_not() {
        let skipped = ["P/Library/PackageCache/", "Library/Bee/A.cs", "P/Library/ArtifactDB"];
        let kept = ["P/Library/", "Library/grid.rs", "P/Assets/Library/AI/CreateGrid.cs"];
        assert_eq!(
            [skipped, kept].map(|paths| paths.map(super::is_passed_over)),
            [[true; 3], [false; 3]]
        );
    }
}
