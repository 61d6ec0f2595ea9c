//! What a student handed in, as a language sees it. Paths here have `/` between folders.

const MAX_SOURCE_BYTES: usize = 4 << 20;

/// One student's files. An error is a sentence for them.
pub trait WorkFiles {
    /// Sorted.
    fn paths(&self) -> Vec<&str>;
    fn has(&self, file: &str) -> bool;
    fn text(&self, file: &str) -> Result<String, String>;
}

/// A path's folder, with its last `/`, and its file name.
pub fn split(file: &str) -> (&str, &str) {
    file.split_at(file.rfind('/').map_or(0, |slash| slash + 1))
}

/// The path without `.` and `..`. `None` if it leads out of the student's files.
pub fn resolved(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

pub fn has_extension(file: &str, extensions: &[&str]) -> bool {
    let has = |(_, own): (&str, &str)| extensions.iter().any(|e| own.eq_ignore_ascii_case(e));
    file.rsplit_once('.').is_some_and(has)
}

/// The path before an LMS or a browser numbered it: `grid-1.rs` and `grid (2).rs` are `grid.rs`.
pub fn unnumbered(file: &str) -> String {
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

/// `file` is the last one that was counted.
pub fn check_size(file: &str, source_bytes: usize) -> Result<(), String> {
    if source_bytes > MAX_SOURCE_BYTES {
        let limit = MAX_SOURCE_BYTES >> 20;
        return Err(format!("With {file}, the source is larger than the limit of {limit} MiB."));
    }
    Ok(())
}

/// Whether `words` occur in `text`, and are not just the start of a longer name.
pub(crate) fn has_words(text: &str, words: &str) -> bool {
    let mut after = text.split(words).skip(1);
    after.any(|rest| !rest.starts_with(|c: char| c == '_' || c.is_alphanumeric()))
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
