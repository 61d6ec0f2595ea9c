//! Courses, starters, and submissions as they are handed in.
//!
//! This crate is internal to pathgrade, and its interface may change in any release.

mod course;
mod intake;
mod own_cases;
mod starter;

pub use course::Course;
pub use intake::{Entry, assignments_in, find_submission, list_class};
pub use own_cases::{ShrunkCases, own_cases};
pub use starter::{StarterFile, starter_files};

/// `word` as it would be typed in a shell.
pub fn shell_word(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}
