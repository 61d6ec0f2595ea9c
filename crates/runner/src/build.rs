//! Turns a submission of any form into a library in a folder of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::DLL_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use pathgrade_harness::{Assignment, Limits, Protection};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tempfile::TempDir;

use crate::rust::{self, Toolchain};
use crate::sandbox::Sandbox;
use crate::{Cache, GraderFault, RustSource, Shelf, Submission, Uncontained, os};

/// Holds what is prepared once for all builds.
pub struct Builder {
    cache: Cache,
    sandbox: OnceLock<Result<Arc<Sandbox>, GraderFault>>,
    toolchain: OnceLock<Result<Toolchain, GraderFault>>,
}

/// A library that is ready to load. It is deleted with this value.
pub struct Built {
    pub(crate) folder: TempDir,
    pub(crate) sandbox: Arc<Sandbox>,
    /// The functions whose signatures do not fit, each with the explanation.
    pub misfits: BTreeMap<String, String>,
    /// It is known to print nothing, and to answer on a used worker as on a fresh one.
    pub is_pure: bool,
}

/// What a compiler made of a submission.
#[derive(Serialize, Deserialize)]
pub(crate) struct Compiled {
    pub library: ByteBuf,
    pub misfits: BTreeMap<String, String>,
}

#[derive(Debug)]
pub enum BuildError {
    /// The submission's fault, in the compiler's words.
    Rejected(String),
    Fault(GraderFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Detail {
    Lean,
    /// Lets a panic inside the standard library be traced to the student's line. The library is
    /// eight times as large, and slower to build.
    LineTables,
}

impl From<GraderFault> for BuildError {
    fn from(fault: GraderFault) -> Self {
        Self::Fault(fault)
    }
}

impl Builder {
    pub fn from_environment() -> Self {
        Self::with_cache(Cache::usual_folder())
    }

    pub fn with_cache(folder: PathBuf) -> Self {
        Self { cache: Cache::open(folder), sandbox: OnceLock::new(), toolchain: OnceLock::new() }
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// Those that every build and worker gets. One that cannot have them all does not start.
    pub fn protections(&self) -> Result<&BTreeSet<Protection>, GraderFault> {
        Ok(&self.sandbox()?.protections)
    }

    /// Sees to it that submissions are contained, and cannot read the `private` files and folders.
    /// Returns those that it had to close to other users.
    pub fn guard(
        &self,
        private: &[&Path],
    ) -> Result<Result<Vec<PathBuf>, Uncontained>, GraderFault> {
        Ok(self.sandbox()?.guard(private))
    }

    /// The name and version of the compiler that a submission takes, if it takes one.
    pub fn compiler(&self, submission: &Submission) -> Result<Option<&str>, GraderFault> {
        match submission {
            Submission::Rust(_) => Ok(Some(&self.toolchain()?.version)),
            Submission::Library(_) => Ok(None),
        }
    }

    pub fn build(
        &self,
        submission: &Submission,
        assignment: &Assignment,
        limits: &Limits,
        detail: Detail,
    ) -> Result<Built, BuildError> {
        let sandbox = self.sandbox()?.clone();
        let is_pure = matches!(submission, Submission::Rust(source) if rust::is_pure(source));
        let mut built =
            Built { folder: sandbox.scratch_folder()?, sandbox, misfits: BTreeMap::new(), is_pure };
        // A worker loads a copy: Windows locks a loaded library, and the student may rebuild it.
        let library = built.folder.path().join(Built::library_name());
        let written = match submission {
            Submission::Rust(source) => {
                let compiled = self.compile(source, assignment, limits, detail)?;
                built.misfits = compiled.misfits;
                fs::write(&library, compiled.library)
            }
            Submission::Library(path) => fs::copy(path, &library).map(drop),
        };
        let written = written.and_then(|()| os::set_mode(&library, 0o644));
        written.map_err(GraderFault::cannot("put the library in a scratch folder"))?;
        Ok(built)
    }

    fn compile(
        &self,
        source: &RustSource,
        assignment: &Assignment,
        limits: &Limits,
        detail: Detail,
    ) -> Result<Compiled, BuildError> {
        let (toolchain, sandbox) = (self.toolchain()?, self.sandbox()?);
        let build_limits = (limits.build, limits.build_memory_mib);
        let key =
            (source, assignment.id, &toolchain.version, &sandbox.protections, build_limits, detail);
        if let Some(compiled) = self.cache.get(Shelf::Builds, &key) {
            return Ok(compiled);
        }
        let compiled =
            rust::Build { toolchain, sandbox, source, assignment, limits, detail }.run()?;
        // The large ones are seldom needed twice.
        if detail == Detail::Lean {
            self.cache.put(Shelf::Builds, &key, &compiled);
        }
        Ok(compiled)
    }

    fn sandbox(&self) -> Result<&Arc<Sandbox>, GraderFault> {
        self.sandbox.get_or_init(|| Sandbox::new().map(Arc::new)).as_ref().map_err(Clone::clone)
    }

    fn toolchain(&self) -> Result<&Toolchain, GraderFault> {
        let prepare = || Toolchain::prepare(self.cache.folder(), self.sandbox()?);
        self.toolchain.get_or_init(prepare).as_ref().map_err(Clone::clone)
    }
}

impl Built {
    pub(crate) fn library_name() -> PathBuf {
        Path::new("submission").with_extension(DLL_EXTENSION)
    }
}
