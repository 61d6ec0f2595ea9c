//! Tells which assignment some files are for.

use std::path::Path;

use pathgrade_harness::{Assignment, Language};

use super::names::{is_source, split, unnumbered};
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
    let binding = Language::of_file(name).and_then(|language| assignment.binding(language));
    binding
        .zip(name.rsplit_once('.'))
        .is_some_and(|(binding, (stem, _))| stem.eq_ignore_ascii_case(binding.stem()))
}

/// Whether it defines the function that tells the assignment from the others, or in C# its class.
pub(super) fn is_written_for(file: &str, text: &str, assignment: &Assignment) -> bool {
    let binding = Language::of_file(file).and_then(|language| assignment.binding(language));
    let Some((binding, function)) =
        binding.as_ref().and_then(|binding| Some((binding, binding.functions.first()?)))
    else {
        return false;
    };
    let declares = |opening: String| {
        text.split(&opening)
            .skip(1)
            .any(|rest| !rest.starts_with(|c: char| c == '_' || c.is_alphanumeric()))
    };
    match binding.language {
        Language::Rust => declares(format!("fn {}", function.local)),
        Language::CSharp => declares(format!("class {}", binding.stem())),
        Language::C | Language::Cpp => text.split(function.local).skip(1).any(|rest| {
            let after_parameters =
                rest.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')'));
            after_parameters.is_some_and(|(_, rest)| rest.trim_start().starts_with('{'))
        }),
    }
}
