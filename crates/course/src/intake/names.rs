//! What a file's name says of it. Paths here have `/` between folders.

use pathgrade_harness::Language;

const HEADERS: [&str; 4] = ["h", "hpp", "hh", "inc"];
const LIBRARIES: [&str; 3] = ["so", "dylib", "dll"];
const ARCHIVES: [&str; 4] = ["zip", "tar", "gz", "tgz"];
const SEALED_ARCHIVES: [&str; 5] = ["7z", "rar", "bz2", "xz", "zst"];
/// Zips by their content, which never hold the work.
const DOCUMENTS: [&str; 12] =
    ["docx", "xlsx", "pptx", "odt", "ods", "odp", "odg", "pages", "key", "epub", "jar", "svgz"];

/// What operating systems, editors and tools leave behind.
pub(crate) fn is_litter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && name != "..";
    is_hidden || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Litter, or what is inside litter, cargo's output or Unity's. A folder's path ends with `/`.
pub(super) fn is_passed_over(path: &str) -> bool {
    let folders: Vec<&str> = split(path).0.split_terminator('/').collect();
    let mut outside_assets = folders.iter().take_while(|folder| **folder != "Assets");
    // Unity's cache holds tens of thousands of files, but no source at its top.
    let is_unitys = outside_assets
        .position(|folder| *folder == "Library")
        .is_some_and(|at| at + 1 < folders.len() || !(path.ends_with('/') || is_source(path)));
    path.split('/').any(is_litter) || folders.contains(&"target") || is_unitys
}

/// A path's folder, with its last `/`, and its file name.
pub(super) fn split(file: &str) -> (&str, &str) {
    file.split_at(file.rfind('/').map_or(0, |slash| slash + 1))
}

pub(super) fn is_rust(file: &str) -> bool {
    has_extension(file, &["rs"])
}

pub(super) fn is_source(file: &str) -> bool {
    Language::of_file(file).is_some()
}

pub(super) fn is_header(file: &str) -> bool {
    has_extension(file, &HEADERS)
}

/// A Unity project's plug-ins are no one's work.
pub(super) fn is_library(file: &str) -> bool {
    has_extension(file, &LIBRARIES) && !file.split('/').any(|folder| folder == "Assets")
}

/// Whether a file of this name can be part of a build.
pub fn is_code(file: &str) -> bool {
    is_source(file) || is_header(file) || is_library(file) || split(file).1 == "Cargo.toml"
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

fn has_extension(file: &str, extensions: &[&str]) -> bool {
    let has = |(_, own): (&str, &str)| extensions.iter().any(|e| own.eq_ignore_ascii_case(e));
    file.rsplit_once('.').is_some_and(has)
}

/// The path before an LMS or a browser numbered it: `grid-1.rs` and `grid (2).rs` are `grid.rs`.
pub(super) fn unnumbered(file: &str) -> String {
    fn plain(mut part: &str) -> &str {
        loop {
            let (opening, rest) = part.strip_suffix(')').map_or(('-', part), |rest| ('(', rest));
            match rest.rsplit_once(opening) {
                Some((stem, number)) if number.parse::<u16>().is_ok() => part = stem.trim_end(),
                _ => return part,
            }
        }
    }
    let (folder, name) = split(file);
    folder.to_owned() + &name.split('.').map(plain).collect::<Vec<_>>().join(".")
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

    #[test]
    fn numbers_are_dropped_wherever_an_upload_puts_them() {
        let names = ["grid-1.rs", "a-2/grid (2)-1.rs", "x.tar-1.gz", "x-1.test.rs", "my-grid.rs"];
        let plain = ["grid.rs", "a-2/grid.rs", "x.tar.gz", "x.test.rs", "my-grid.rs"];
        assert_eq!(names.map(super::unnumbered), plain);
    }
}
