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
use crate::debugging::{DebugFolder, Debuggee, Debugger};
use crate::fault::GraderFault;
use crate::sandbox::Sandbox;

pub(crate) trait Toolchain: Send + Sync {
    /// The compiler's name and version.
    fn version(&self) -> &str;

    fn compile(&self, job: &Job<'_>) -> Result<Compiled, BuildError>;

    /// Puts in `folder` all that a worker needs to run `library`.
    fn install(&self, job: &Job<'_>, library: &[u8], folder: &Path) -> Result<Launch, GraderFault>;

    /// The error says what to install.
    fn debugger(&self, debuggee: &Debuggee<'_>) -> Result<Debugger, GraderFault>;
}

/// One submission to build.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub source: &'a Source,
    pub binding: &'a Binding,
    pub suite: &'a Suite,
    pub optimisation: Optimisation,
    pub detail: Detail<'a>,
    pub sandbox: &'a Sandbox,
    pub cache: &'a Cache,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail<'a> {
    Lean,
    /// Lets a panic in Rust be traced through the student's calls. The library is eight times as
    /// large, and slow.
    LineTables,
    /// With all debug information, which names the student's own files.
    ForDebugger {
        /// The whole path of the folder from which the source's paths start.
        sources: &'a Path,
        folder: &'a DebugFolder,
    },
}

impl<'a> Detail<'a> {
    /// Where a debugger is to find the student's files. `None` if the build is for no debugger.
    pub(crate) fn sources(self) -> Option<&'a Path> {
        match self {
            Self::ForDebugger { sources, .. } => Some(sources),
            _ => None,
        }
    }

    /// Call this once a compiler has made a dynamic library in the folder `build`.
    pub(crate) fn keep_side_files(self, build: &Path) -> Result<(), GraderFault> {
        match self {
            Self::ForDebugger { folder, .. } => folder.keep_side_files(build),
            _ => Ok(()),
        }
    }
}

/// What a compiler made of a submission.
#[derive(Serialize, Deserialize)]
pub(crate) struct Compiled {
    pub library: ByteBuf,
    /// The functions whose signatures do not fit, each with the explanation.
    pub misfits: BTreeMap<String, String>,
}
