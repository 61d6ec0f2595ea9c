//! Picks the file to grade. Where two could be meant, it does not guess.

use std::path::Path;

use pathgrade_harness::Assignment;
use pathgrade_runner::{RustSource, Submission};

use super::cargo;
use super::tree::{Tree, is_rust, read_source, split};

const LIBRARY_EXTENSIONS: [&str; 3] = [".so", ".dylib", ".dll"];

/// The submission in a student's file or folder. The error is a sentence for them and for staff.
pub fn find_submission(path: &Path, assignment: &Assignment) -> Result<Submission, String> {
    let wanted = format!("{}.rs", assignment.id);
    if !path.is_dir() {
        return of_one_file(path, &wanted);
    }
    let tree = Tree::read(path)?;
    if let Some(source) = cargo::source(&tree, assignment)? {
        return Ok(Submission::Rust(source));
    }
    let is_named = |file: &str| split(file).1.eq_ignore_ascii_case(&wanted);
    let is_at_the_top = |file: &str| file.eq_ignore_ascii_case(&wanted);
    let fits = |file: &str| {
        is_rust(file) && tree.text(file).is_ok_and(|text| is_written_for(&text, assignment))
    };
    let tests: [&dyn Fn(&str) -> bool; 4] = [&is_at_the_top, &is_named, &fits, &is_library];
    for test in tests {
        match tree.files.iter().map(String::as_str).filter(|file| test(file)).collect::<Vec<_>>()[..]
        {
            [] => {}
            [file] if is_library(file) => return Ok(Submission::Library(tree.path(file))),
            [file] => {
                let (folder, name) = split(file);
                let files = tree.rust_files(folder)?;
                return Ok(Submission::Rust(RustSource {
                    files,
                    root: name.into(),
                    main: name.into(),
                }));
            }
            ref several => {
                let names = several[..several.len().min(5)].join(", ");
                return Err(format!("Several files could be the submission: {names}."));
            }
        }
    }
    let links = if tree.has_links { " Links are not followed." } else { "" };
    Err(format!("There is no {wanted} in the folder.{links}"))
}

fn of_one_file(path: &Path, wanted: &str) -> Result<Submission, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if !path.is_file() {
        Err(format!("{name} is not a file that can be read."))
    } else if is_rust(&name) {
        Ok(Submission::Rust(RustSource::of_one_file(&name, read_source(path, &name)?)))
    } else if is_library(&name) {
        Ok(Submission::Library(path.to_owned()))
    } else {
        Err(format!("{name} is neither Rust source, such as {wanted}, nor a dynamic library."))
    }
}

/// Which of `assignments` a file or folder seems to be for: by file names, or else by functions.
pub fn assignments_in<'a>(path: &Path, assignments: &[&'a Assignment]) -> Vec<&'a Assignment> {
    let files = match Tree::read(path) {
        Ok(tree) if path.is_dir() => tree.files.iter().map(|file| tree.path(file)).collect(),
        _ => vec![path.to_owned()],
    };
    let is_named = |assignment: &&Assignment| {
        let stems = files.iter().filter_map(|file| file.file_stem()?.to_str());
        stems
            .map(|stem| stem.trim_start_matches("lib"))
            .any(|stem| stem.eq_ignore_ascii_case(assignment.id))
    };
    let named: Vec<_> = assignments.iter().copied().filter(is_named).collect();
    if !named.is_empty() {
        return named;
    }
    let sources = files.iter().filter(|file| file.is_file() && is_rust(&file.to_string_lossy()));
    let texts: Vec<String> =
        sources.take(50).filter_map(|file| read_source(file, "").ok()).collect();
    let is_defined =
        |assignment: &&Assignment| texts.iter().any(|text| is_written_for(text, assignment));
    assignments.iter().copied().filter(is_defined).collect()
}

/// An assignment lists first the function that tells it from the others.
fn is_written_for(text: &str, assignment: &Assignment) -> bool {
    assignment
        .functions
        .first()
        .is_some_and(|function| text.contains(&format!("fn {}", function.name)))
}

fn is_library(file: &str) -> bool {
    LIBRARY_EXTENSIONS.iter().any(|extension| file.to_lowercase().ends_with(extension))
}
