//! Tells which assignment some files are for.

use std::path::Path;

use pathgrade_harness::Assignment;
use pathgrade_runner::Binding;
use pathgrade_runner::work::{WorkFiles, split, unnumbered};

use super::names::is_source;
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
            stem.trim_start_matches("lib").eq_ignore_ascii_case(&assignment.id)
                || is_named_for(&name, assignment)
        })
    };
    let named: Vec<_> = assignments.iter().copied().filter(is_named).collect();
    if !named.is_empty() {
        return named;
    }
    let sources = tree.names().filter(|file| is_source(file));
    let texts: Vec<_> =
        sources.take(50).filter_map(|file| Some((file, tree.text(file).ok()?))).collect();
    let is_defined = |assignment: &&Assignment| {
        texts.iter().any(|(file, text)| is_written_for(file, text, assignment))
    };
    assignments.iter().copied().filter(is_defined).collect()
}

/// Whether `name` is that of the student's file, in one of the assignment's languages.
pub(crate) fn is_named_for(name: &str, assignment: &Assignment) -> bool {
    Binding::for_file(name, assignment)
        .zip(name.rsplit_once('.'))
        .is_some_and(|(binding, (stem, _))| stem.eq_ignore_ascii_case(binding.stem()))
}

/// Whether it defines the function that tells the assignment from the others, or in C# its class.
pub(super) fn is_written_for(file: &str, text: &str, assignment: &Assignment) -> bool {
    Binding::for_file(file, assignment).is_some_and(|binding| binding.is_written_in(text))
}
