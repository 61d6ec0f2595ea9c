//! How a worker is to run what a toolchain has built.

use std::path::{Path, PathBuf};

use crate::sandbox::{Role, Sandbox};

/// The default suits any dynamic library.
#[derive(Default)]
pub(crate) struct Launch {
    /// It is known to print nothing, and to answer on a used worker as on a fresh one.
    pub is_pure: bool,
    /// For the worker's environment.
    pub variables: Vec<(&'static str, String)>,
    pub tracer: Option<Box<dyn Tracer>>,
    pub runtime: Option<Runtime>,
}

/// Finds the student's lines after a crash.
pub(crate) trait Tracer: Send + Sync {
    /// `offsets` are in the library in `folder`, innermost call first. Gives the `file:line` and the
    /// function of those that are the student's.
    fn frames(&self, folder: &Path, sandbox: &Sandbox, offsets: Vec<u64>) -> Vec<(String, String)>;
}

/// What a worker needs to host a language's runtime, in place of opening a dynamic library.
pub(crate) struct Runtime {
    pub role: Role,
    pub readable: Vec<PathBuf>,
    /// The runtime's own memory, which the submission is not charged for.
    pub overhead_bytes: u64,
    /// For the language's loader.
    pub settings: Vec<u8>,
}
