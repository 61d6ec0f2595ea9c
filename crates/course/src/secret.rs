//! The secret that seeds a course's hidden generated cases, and its pseudonyms.

use pathgrade_harness::{Folder, InputError};

pub(crate) const FILE: &str = "secret.txt";
pub(crate) const IGNORE_FILE: &str = ".gitignore";
const VARIABLE: &str = "PATHGRADE_SECRET";
/// A shorter one could be found by trying them all against a released case.
const SHORTEST: usize = 16;

/// The built-in course never has one, so that it gives the same marks everywhere.
pub(crate) fn read(course: &Folder) -> Result<Option<String>, InputError> {
    let (source, text) = match std::env::var(VARIABLE) {
        Ok(text) if course.is_on_disk() && !text.is_empty() => (VARIABLE.into(), text),
        _ if course.has(FILE) => (course.path().join(FILE), course.read_text(FILE)?),
        _ => return Ok(None),
    };
    if text.trim().len() < SHORTEST {
        let cause = format!("a secret needs at least {SHORTEST} characters");
        return Err(InputError::new(source, cause));
    }
    Ok(Some(text.trim().to_owned()))
}

/// That git is told to ignore the file is all that a clone shows of it.
pub(crate) fn is_ignored_by_git(course: &Folder) -> bool {
    let ignored = course.read_text(IGNORE_FILE).unwrap_or_default();
    ignored.lines().any(|line| line.trim().trim_start_matches(['/', '*']) == FILE)
}

pub(crate) fn missing(course: &Folder) -> InputError {
    let cause = format!(
        "the course's secret is missing, and its hidden cases cannot be made without it; \
         put {FILE} back, or set {VARIABLE}. For a course that has none, write \
         `needs_secret: false` in course.yaml"
    );
    InputError::new(course.path(), cause)
}
