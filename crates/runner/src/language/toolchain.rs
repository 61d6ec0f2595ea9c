//! What builds a language's submissions.

use std::collections::BTreeMap;
use std::path::Path;

use pathgrade_harness::{Optimisation, Suite};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::binding::Binding;
use super::error::BuildError;
use super::launch::Launch;
use super::source::Source;
use crate::cache::Cache;
use crate::fault::GraderFault;
use crate::sandbox::Sandbox;

pub(crate) trait Toolchain: Send + Sync {
    /// The compiler's name and version.
    fn version(&self) -> &str;

    fn compile(&self, job: &Job<'_>) -> Result<Compiled, BuildError>;

    /// Puts in `folder` all that a worker needs to run `library`.
    fn install(&self, job: &Job<'_>, library: &[u8], folder: &Path) -> Result<Launch, GraderFault>;
}

/// One submission to build.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub source: &'a Source,
    pub binding: &'a Binding,
    pub suite: &'a Suite,
    pub optimisation: Optimisation,
    pub detail: Detail,
    pub sandbox: &'a Sandbox,
    pub cache: &'a Cache,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Detail {
    Lean,
    /// Lets a panic inside Rust's standard library be traced to the student's line. The library is
    /// eight times as large, and slower to build.
    LineTables,
}

/// What a compiler made of a submission.
#[derive(Serialize, Deserialize)]
pub(crate) struct Compiled {
    pub library: ByteBuf,
    /// The functions whose signatures do not fit, each with the explanation.
    pub misfits: BTreeMap<String, String>,
}
