//! Faults in what a user wrote, and where they are.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// A message may quote a value, which may be of any length.
const LONGEST_WORD: usize = 300;

/// A file that cannot be used, and why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map_or(String::new(), |line| format!(":{line}")))]
pub struct InputError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

impl InputError {
    pub fn new(path: impl AsRef<Path>, cause: impl Display) -> Self {
        Self { path: path.as_ref().to_owned(), line: None, cause: cause.to_string() }
    }

    pub fn io(path: impl AsRef<Path>, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::new(path, "no such file or folder"),
            _ => Self::new(path, error),
        }
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

/// One step from a YAML value to a part of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Key(String),
    Index(usize),
}

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

/// A fault in a value, with the way to it. The document that holds the value finds its line.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub(crate) place: Vec<Step>,
    pub cause: String,
}

impl Flaw {
    pub fn new(cause: impl Display) -> Self {
        let short = |word: &str| match word.char_indices().nth(LONGEST_WORD) {
            Some((end, _)) => format!("{}...", &word[..end]),
            None => word.to_owned(),
        };
        let words: Vec<String> = cause.to_string().split(' ').map(short).collect();
        Self { place: Vec::new(), cause: words.join(" ") }
    }

    /// Places the flaw under a key or an index. Name the innermost first.
    pub fn within(mut self, step: impl Into<Step>) -> Self {
        self.place.insert(0, step.into());
        self
    }
}

/// Refuses a stored format that this release does not know.
pub fn check_version(found: u64, newest: u64) -> Result<(), Flaw> {
    let cause = match found {
        0 => "format versions start at 1".to_owned(),
        _ if found > newest => format!(
            "format version {found} needs a newer pathgrade; this one reads up to version {newest}"
        ),
        _ => return Ok(()),
    };
    Err(Flaw::new(cause).within("version"))
}

/// Ends a message about an unknown word: the nearest known one, or else all of them.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let word: String = word.to_lowercase().chars().take(64).collect();
    let likeness = |candidate: &str| strsim::jaro_winkler(&word, candidate);
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.75 => format!("did you mean `{nearest}`?"),
        _ => format!("expected one of `{}`", known.join("`, `")),
    }
}
