//! Turns a submission of any form into a library in a folder of its own.

use std::collections::BTreeMap;
use std::env::consts::DLL_EXTENSION;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, io};

use pathgrade_harness::{Assignment, Limits};
use tempfile::TempDir;

use crate::rust::{self, Toolchain};
use crate::{GraderFault, Submission};

/// Holds what is prepared once for all builds.
pub struct Builder {
    cache: PathBuf,
    toolchain: OnceLock<Result<Toolchain, GraderFault>>,
}

/// A library that is ready to load. It is deleted with this value.
pub struct Built {
    folder: TempDir,
    /// The functions whose signatures do not fit, each with the explanation.
    pub misfits: BTreeMap<String, String>,
}

#[derive(Debug)]
pub enum BuildError {
    /// The submission's fault, in the compiler's words.
    Rejected(String),
    Fault(GraderFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Uses `PATHGRADE_CACHE` if it is set, and otherwise the user's cache folder.
    pub fn from_environment() -> Self {
        let chosen =
            env::var_os("PATHGRADE_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || dirs::cache_dir().unwrap_or_default().join("pathgrade");
        Self::with_cache(chosen.unwrap_or_else(usual))
    }

    pub fn with_cache(cache: PathBuf) -> Self {
        Self { cache: std::path::absolute(&cache).unwrap_or(cache), toolchain: OnceLock::new() }
    }

    pub fn build(
        &self,
        submission: &Submission,
        assignment: &Assignment,
        limits: &Limits,
        detail: Detail,
    ) -> Result<Built, BuildError> {
        let mut built = Built { folder: scratch_folder()?, misfits: BTreeMap::new() };
        match submission {
            Submission::Rust(source) => {
                let toolchain = self.toolchain.get_or_init(|| Toolchain::prepare(&self.cache));
                let toolchain = toolchain.as_ref().map_err(Clone::clone)?;
                let build = rust::Build { toolchain, source, assignment, limits, detail };
                built.misfits = build.run(&built.library())?;
            }
            // Windows locks a library that is loaded, and the student may want to rebuild it.
            Submission::Library(path) => File::open(path)
                .and_then(|mut file| io::copy(&mut file, &mut File::create(built.library())?))
                .map(drop)
                .map_err(GraderFault::cannot(format!("copy {}", path.display())))?,
        }
        Ok(built)
    }
}

impl Built {
    pub(crate) fn library(&self) -> PathBuf {
        self.folder.path().join("submission").with_extension(DLL_EXTENSION)
    }
}

pub(crate) fn scratch_folder() -> Result<TempDir, GraderFault> {
    let folder = tempfile::Builder::new().prefix("pathgrade-").tempdir();
    folder.map_err(GraderFault::cannot("make a scratch folder"))
}

pub(crate) fn write_file(path: &Path, text: &str) -> Result<(), GraderFault> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, text))
        .map_err(GraderFault::cannot(format!("write {}", path.display())))
}
