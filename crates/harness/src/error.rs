//! Faults in what a user wrote, and where they are.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use derive_more::From;

/// A message may quote a value, which may be of any length.
const LONGEST_WORD: usize = 300;

/// A file that cannot be used, and why.
#[derive(Clone, Debug, Default, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map_or(String::new(), |line| format!(":{line}")))]
pub struct InputError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
    pub(crate) is_disk_full: bool,
    pub(crate) is_of_the_grader: bool,
}

impl InputError {
    pub fn new(path: impl AsRef<Path>, cause: impl Display) -> Self {
        Self { path: path.as_ref().to_owned(), cause: cause.to_string(), ..Self::default() }
    }

    pub fn io(path: impl AsRef<Path>, error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::new(path, "no such file or folder"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self { is_disk_full: true, ..Self::new(path, error) }
            }
            _ => Self::new(path, error),
        }
    }

    pub fn unwritten(path: impl AsRef<Path>, error: io::Error) -> Self {
        Self { cause: format!("cannot write it: {error}"), ..Self::io(path, error) }
    }

    /// Then the fault is the machine's, and not in anything that the user wrote.
    pub fn is_disk_full(&self) -> bool {
        self.is_disk_full
    }

    /// For a fault in a checker, which is part of the grader although a course brings it.
    pub fn of_the_grader(self) -> Self {
        Self { is_of_the_grader: true, ..self }
    }

    pub fn is_of_the_grader(&self) -> bool {
        self.is_of_the_grader || self.is_disk_full
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

/// One step from a YAML value to a part of it.
#[derive(Clone, Debug, PartialEq, From)]
pub enum Step {
    #[from(&str)]
    Key(String),
    #[from]
    Index(usize),
}

/// A fault in a value, with the way to it. The document that holds the value finds its line.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub(crate) place: Vec<Step>,
    pub cause: String,
    pub(crate) is_of_the_grader: bool,
}

impl Flaw {
    pub fn new(cause: impl Display) -> Self {
        let short = |word: &str| match word.char_indices().nth(LONGEST_WORD) {
            Some((end, _)) => format!("{}...", &word[..end]),
            None => word.to_owned(),
        };
        let words: Vec<String> = cause.to_string().split(' ').map(short).collect();
        Self { place: Vec::new(), cause: words.join(" "), is_of_the_grader: false }
    }

    /// The value may be sound: it was the code that checks it that failed.
    pub fn of_the_grader(cause: impl Display) -> Self {
        Self { is_of_the_grader: true, ..Self::new(cause) }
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

/// The known word that `word` is most like, if it is much like any.
pub fn nearest_word<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    let likeness = |candidate: &str| strsim::jaro_winkler(&word, candidate);
    known.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|it| likeness(it) > 0.75)
}

/// Ends a message about an unknown word: the nearest known one, or else all of them.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest_word(word, known.iter().copied()) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("expected one of `{}`", known.join("`, `")),
    }
}
