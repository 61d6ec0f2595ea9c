//! A course's own Rust: its reference and its checker. Like a submission, it runs only in a worker.

use std::collections::BTreeMap;

use crate::interface::Interface;
use crate::{PlainCall, Replies};

/// What is to be built.
pub struct CourseCode {
    /// Texts by their names.
    pub files: BTreeMap<String, String>,
    /// The file that the compiler starts from.
    pub root: String,
    /// The file with the functions.
    pub main: String,
    pub interface: Interface,
    /// Whether it is trusted to keep nothing from one use to the next, whatever its text suggests.
    pub is_stateless: bool,
}

/// Such code, which is built when it is first called.
pub trait Callable: Send + Sync {
    fn call(&self, calls: &[PlainCall]) -> Result<Replies, CodeFailure>;
}

#[derive(Clone, Debug)]
pub enum CodeFailure {
    /// In the compiler's words.
    NotBuilt(String),
    /// `how` goes on from the function's name, as in `panicked: ...`. `place` is `file:line`.
    Stopped { how: String, place: Option<String> },
    /// It is no fault of the code.
    Grader(String),
}
