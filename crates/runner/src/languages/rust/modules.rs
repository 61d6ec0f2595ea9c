//! Finds the other files of a student's Rust.

use std::collections::BTreeMap;

use crate::language::Source;
use crate::language::work::{WorkFiles, check_size, has_extension, split, unnumbered};

/// Errs towards yes. An inline `mod tests { … }` needs none.
pub(super) fn are_needed_by(text: &str) -> bool {
    let is_declaration =
        |(at, _): (usize, &str)| text[at..].chars().find(|c| [';', '{'].contains(c)) == Some(';');
    text.contains("include") || text.match_indices("mod").any(is_declaration)
}

/// The text of each `.rs` file under `folder`, by its path from there.
pub(super) fn under(
    work: &dyn WorkFiles,
    folder: &str,
) -> Result<BTreeMap<String, String>, String> {
    let (mut texts, mut bytes) = (BTreeMap::new(), 0);
    for file in work.paths().into_iter().filter(|file| has_extension(file, &["rs"])) {
        let Some(name) = file.strip_prefix(folder) else { continue };
        let text = work.text(file)?;
        bytes += text.len();
        check_size(file, bytes)?;
        texts.insert(name.to_owned(), text);
    }
    Ok(texts)
}

/// As [`under`], with each also under the name that it had before it was uploaded,
/// so that `mod helpers;` finds `helpers-1.rs`.
pub(super) fn as_uploaded(
    work: &dyn WorkFiles,
    folder: &str,
) -> Result<BTreeMap<String, String>, String> {
    let mut texts = under(work, folder)?;
    let mut claims = BTreeMap::<String, Vec<String>>::new();
    for (name, text) in &texts {
        claims.entry(unnumbered(name)).or_default().push(text.clone());
    }
    claims.retain(|plain, versions| versions.len() > 1 || !texts.contains_key(plain));
    for (plain, mut versions) in claims {
        versions.dedup();
        let is_module = |text: &String| declares(text, split(&plain).1.trim_end_matches(".rs"));
        if texts.values().any(is_module) {
            if versions.len() > 1 {
                return Err(format!("Several files could be the module {plain}."));
            }
            texts.insert(plain, versions.remove(0));
        }
    }
    Ok(texts)
}

/// Whether the source has `mod name;`.
pub(super) fn declares(text: &str, name: &str) -> bool {
    let ending = format!("{name};");
    text.contains(&ending)
        && text.lines().any(|line| {
            let code = line.split("//").next().unwrap_or_default();
            let words: Vec<&str> = code.split_whitespace().collect();
            words.windows(2).any(|words| words == ["mod", &ending])
        })
}

/// The compiler is given every file near the main one, and uses those that are named, at any remove.
pub(super) fn used_files(source: &Source) -> Vec<&str> {
    let mut used = vec![&*source.root];
    let mut next = 0;
    while let Some(text) = used.get(next).and_then(|file| source.files.get(*file)) {
        let text = without_test_modules(text);
        let is_used = |file: &&str| names(&text, file);
        let unseen = source.files.keys().map(String::as_str).filter(|file| !used.contains(file));
        let found: Vec<&str> = unseen.filter(is_used).collect();
        used.extend(found);
        next += 1;
    }
    used
}

/// As a module, or in a `#[path]` or an `include!`.
fn names(text: &str, file: &str) -> bool {
    let path = file.strip_suffix("/mod.rs").or(file.strip_suffix(".rs")).unwrap_or(file);
    let is_quoted = |line: &str| {
        (line.contains("path") || line.contains("include"))
            && ['"', '/']
                .iter()
                .any(|before| line.contains(&format!("{before}{}\"", split(file).1)))
    };
    declares(text, split(path).1) || text.lines().any(is_quoted)
}

/// The grader builds no tests, so it needs no file of theirs.
fn without_test_modules(text: &str) -> String {
    let mut parts = text.split("#[cfg(test)]");
    let first = parts.next();
    let rest = parts.map(|part| part.find([';', '{']).map_or(part, |end| &part[end + 1..]));
    first.into_iter().chain(rest).collect()
}
