//! What a file's name says of it. Paths here have `/` between folders.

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

/// Litter, or what is inside litter or cargo's output.
pub(super) fn is_passed_over(path: &str) -> bool {
    path.split('/').any(is_litter) || split(path).0.split('/').any(|folder| folder == "target")
}

/// A path's folder, with its last `/`, and its file name.
pub(super) fn split(file: &str) -> (&str, &str) {
    file.split_at(file.rfind('/').map_or(0, |slash| slash + 1))
}

pub(super) fn is_rust(file: &str) -> bool {
    has_extension(file, &["rs"])
}

pub(super) fn is_library(file: &str) -> bool {
    has_extension(file, &LIBRARIES)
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
    fn numbers_are_dropped_wherever_an_upload_puts_them() {
        let names = ["grid-1.rs", "a-2/grid (2)-1.rs", "x.tar-1.gz", "x-1.test.rs", "my-grid.rs"];
        let plain = ["grid.rs", "a-2/grid.rs", "x.tar.gz", "x.test.rs", "my-grid.rs"];
        assert_eq!(names.map(super::unnumbered), plain);
    }
}
