//! Runs the C# compiler, and keeps the stand-ins and the glue built with it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use pathgrade_harness::{Limits, Protection, data};
use serde_bytes::ByteBuf;
use tempfile::TempDir;

use super::csc::{self, Assembly};
use super::diagnostics::Diagnostics;
use super::glue;
use super::provided::Provided;
use super::runtime::{self, Location, SUPPORT};
use super::sdk::Sdk;
use super::stand_ins::{SUPPORT_FILES, StandIns};
use super::warm::WarmCompilers;
use crate::cache::CacheSection;
use crate::fault::GraderFault;
use crate::language::{BuildError, Job};
use crate::memo::Memo;
use crate::sandbox::{self, Sandbox};
use crate::tool::Attempt;
use crate::{compiler, os};

/// Keeps pathgrade's files apart from the course's.
const OWN_FOLDER: &str = "pathgrade/";

pub(super) struct Csc {
    sdk: Sdk,
    pub version: String,
    warm: WarmCompilers,
    /// By what the assignment and the course add.
    supports: Memo<ByteBuf>,
    /// A copy of the runtime, on the file system where workers are shut in.
    runtime_to_link: Option<TempDir>,
}

impl Csc {
    pub(super) fn find(sandbox: &Sandbox) -> Result<Self, GraderFault> {
        let sdk = Sdk::find()?;
        if sandbox.has(Protection::OtherUser) && !sandbox::is_open_to_others(&sdk.csc) {
            return Err(GraderFault(format!(
                "submissions are built by another user, who cannot read the .NET SDK in {}; install it where all can",
                sdk.root.display()
            )));
        }
        let runtime_to_link =
            sandbox.has(Protection::Chroot).then(|| sandbox.scratch_folder()).transpose()?;
        if let Some(copy) = &runtime_to_link {
            let shared = sandbox::share(&sdk.runtime, copy.path());
            shared.map_err(GraderFault::cannot("copy the .NET runtime"))?;
        }
        Ok(Self {
            version: format!(".NET SDK {}", sdk.version),
            warm: WarmCompilers::default(),
            supports: Memo::default(),
            runtime_to_link,
            sdk,
        })
    }

    /// The assembly of stand-ins and glue.
    pub(super) fn support(&self, job: &Job<'_>) -> Result<Arc<ByteBuf>, GraderFault> {
        let adapters = BTreeMap::from_iter(glue::files(job.binding).map_err(GraderFault)?);
        let provided = Provided::of(&job.binding.interface, job.binding.dialect.as_ref()).files();
        let added = (&job.suite.stand_ins, &adapters, provided.map_err(GraderFault)?);
        let key = (&self.version, &*SUPPORT_FILES, &added);
        let make = || {
            job.cache.get_or_make(CacheSection::Builds, &key, || self.build_support(job, &adapters))
        };
        self.supports.get_or_make(&data::fingerprint(&added), make)
    }

    fn build_support(
        &self,
        job: &Job<'_>,
        adapters: &BTreeMap<String, String>,
    ) -> Result<ByteBuf, GraderFault> {
        let (added, sandbox) = (&job.suite.stand_ins, job.sandbox);
        let mut stand_ins = StandIns::for_binding(job.binding, added);
        let why = loop {
            let glue = SUPPORT_FILES.iter().filter(|(name, _)| name.starts_with("glue/"));
            let built_in = stand_ins.built_in.iter().chain(adapters);
            let own = glue.map(|(name, text)| (name, text)).chain(built_in);
            let own = own.map(|(name, text)| (format!("{OWN_FOLDER}{name}"), text.as_bytes()));
            // Of two declarations the compiler blames the later, which is then ours.
            let theirs = stand_ins.of_course.iter().map(|(name, it)| (name.clone(), it.as_bytes()));
            let files = theirs.chain(own).collect();
            let assembly =
                Assembly { files, references: &[], flags: "-unsafe -optimize+", name: SUPPORT };
            let attempt = self
                .build(&assembly, &compiler::generous_limits(), job)
                .map_err(BuildError::into_fault)?;
            if let Some(assembly) = attempt.product {
                return Ok(assembly.into());
            }
            let errors = Diagnostics::parse(attempt.output);
            if added.is_empty() || !stand_ins.drop_what_fails(&errors.errors, OWN_FOLDER) {
                break errors.quoting("");
            }
        };
        Err(compiler::broken("the C# stand-ins or adapters do not build", &why, sandbox))
    }

    /// Links it into `folder`, if workers are shut in there.
    pub(super) fn place_runtime(&self, folder: &Path) -> Result<Location, GraderFault> {
        let linked = self.runtime_to_link.iter().try_for_each(|copy| {
            // The runtime insists on finding its program's name, and does nothing with it.
            for name in ["proc", "proc/self", "proc/self/exe"].map(|name| folder.join(name)) {
                fs::create_dir(&name).and_then(|()| os::set_mode(&name, 0o755))?;
            }
            sandbox::share(copy.path(), &folder.join(runtime::LINKED_FOLDER))
        });
        linked.map_err(GraderFault::cannot("prepare a folder for .NET"))?;
        Ok(Location { is_linked_in: self.runtime_to_link.is_some(), ..self.unlinked_runtime() })
    }

    pub(super) fn unlinked_runtime(&self) -> Location {
        Location { runtime: self.sdk.runtime.clone().into(), is_linked_in: false }
    }

    pub(super) fn build(
        &self,
        assembly: &Assembly<'_>,
        limits: &Limits,
        job: &Job<'_>,
    ) -> Result<Attempt, BuildError> {
        let warm = self.warm.build(&self.sdk, assembly, limits, job);
        warm.map_or_else(|| csc::build(&self.sdk, assembly, limits, job.sandbox), Ok)
    }
}
