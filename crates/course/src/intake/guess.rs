//! Tells which assignment some files are for.

use std::path::Path;

use pathgrade_harness::Assignment;

use super::names::{is_rust, split, unnumbered};
use super::tree::Tree;

/// Which of `assignments` a file or folder seems to be for: by file names, or else by functions.
pub fn assignments_in<'a>(path: &Path, assignments: &[&'a Assignment]) -> Vec<&'a Assignment> {
    assignments_of(&Tree::read(path).unwrap_or_default(), assignments)
}

pub(crate) fn assignments_of<'a>(
    tree: &Tree,
    assignments: &[&'a Assignment],
) -> Vec<&'a Assignment> {
    let is_named = |assignment: &&Assignment| {
        tree.names().map(|file| unnumbered(split(file).1)).any(|name| {
            let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
            stem.trim_start_matches("lib").eq_ignore_ascii_case(assignment.id)
        })
    };
    let named: Vec<_> = assignments.iter().copied().filter(is_named).collect();
    if !named.is_empty() {
        return named;
    }
    let sources = tree.names().filter(|file| is_rust(file));
    let texts: Vec<String> = sources.take(50).filter_map(|file| tree.text(file).ok()).collect();
    let is_defined =
        |assignment: &&Assignment| texts.iter().any(|text| is_written_for(text, assignment));
    assignments.iter().copied().filter(is_defined).collect()
}

/// An assignment lists first the function that tells it from the others.
pub(super) fn is_written_for(text: &str, assignment: &Assignment) -> bool {
    let Some(function) = assignment.functions.first() else { return false };
    let mut after = text.split("fn ").skip(1).filter_map(|rest| rest.strip_prefix(function.name));
    after.any(|rest| !rest.starts_with(|c: char| c == '_' || c.is_alphanumeric()))
}
