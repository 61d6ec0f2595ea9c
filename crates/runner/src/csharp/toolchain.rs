//! Runs the C# compiler, and keeps the stand-ins and the glue built with it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use pathgrade_harness::{Binding, Limits, Protection, Suite};
use pathgrade_sdk::CSHARP_SOURCES;
use serde_bytes::ByteBuf;
use tempfile::TempDir;

use super::diagnostics::Diagnostics;
use super::sdk::Sdk;
use crate::sandbox::{self, Sandbox};
use crate::scratch::write_file;
use crate::tool::{self, Run};
use crate::worker::Managed;
use crate::{BuildError, Cache, GraderFault, Shelf, compiler, os};

/// The same on every machine, so that `check` and `grade` agree.
const PINNED_FLAGS: &str = "-nologo -nostdlib -target:library -langversion:12 -warn:0 -checked- \
                            -deterministic -parallel- -utf8output -preferreduilang:en -codepage:65001";
/// What the runtime reads as it starts. C# has no way to make the compiler show a file.
const SYSTEM: [&str; 4] = ["/proc", "/sys/fs/cgroup", "/sys/devices/system/cpu", "/etc/ssl"];
/// These spare the compiler work that would pay only in a longer run.
const SPEED_SETTINGS: [(&str, &str); 2] =
    [("DOTNET_gcServer", "0"), ("DOTNET_GCgen0size", "4000000")];

/// The assembly of stand-ins and glue.
pub(crate) type Support = Arc<ByteBuf>;

pub(crate) struct Toolchain {
    sdk: Sdk,
    pub version: String,
    readable: Vec<PathBuf>,
    /// By the course's additions.
    supports: Mutex<BTreeMap<BTreeMap<String, String>, Result<Support, GraderFault>>>,
    /// A copy of the runtime, on the file system where workers are shut in.
    runtime_to_link: Option<TempDir>,
}

impl Toolchain {
    pub(crate) fn prepare(sandbox: &Sandbox) -> Result<Self, GraderFault> {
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
        // A package manager keeps the libraries that it needs beside it.
        let beside = sdk.root.parent().filter(|parent| parent.ends_with("lib"));
        let readable =
            SYSTEM.map(PathBuf::from).into_iter().chain([beside.unwrap_or(&sdk.root).into()]);
        Ok(Self {
            version: format!(".NET SDK {}", sdk.version),
            readable: readable.collect(),
            supports: Mutex::default(),
            runtime_to_link,
            sdk,
        })
    }

    pub(crate) fn support(
        &self,
        suite: &Suite,
        cache: &Cache,
        sandbox: &Sandbox,
    ) -> Result<Support, GraderFault> {
        let added = &suite.stand_ins;
        let build = || {
            let own = CSHARP_SOURCES
                .iter()
                .map(|(name, text)| (format!("pathgrade/{name}"), text.as_bytes()));
            let files = own.chain(added.iter().map(|(name, text)| (name.clone(), text.as_bytes())));
            let job = Job {
                files: files.collect(),
                flags: "-unsafe -optimize+",
                assembly: Managed::SUPPORT,
            };
            let why = match self.compile(&job, &compiler::generous_limits(), sandbox) {
                Ok(Ok(assembly)) => return Ok(ByteBuf::from(assembly)),
                Ok(Err(errors)) => errors.text(),
                Err(BuildError::Rejected(why) | BuildError::StandInMissing(why)) => why,
                Err(BuildError::Fault(fault)) => return Err(fault),
            };
            Err(compiler::broken("the C# stand-ins do not build", &why, sandbox))
        };
        let key = (&self.version, CSHARP_SOURCES, added);
        let make = || cache.get_or_make(Shelf::Builds, &key, build).map(Arc::new);
        let mut supports = self.supports.lock().unwrap_or_else(PoisonError::into_inner);
        supports.entry(added.clone()).or_insert_with(make).clone()
    }

    /// Puts in `folder` all that a worker needs beside the submission.
    pub(crate) fn install(
        &self,
        support: &Support,
        binding: &Binding,
        folder: &Path,
    ) -> Result<Managed, GraderFault> {
        let path = folder.join(Managed::SUPPORT);
        write_file(&path, &***support)?;
        let linked = self.runtime_to_link.iter().try_for_each(|copy| {
            // The runtime insists on finding its program's name, and does nothing with it.
            for name in ["proc", "proc/self", "proc/self/exe"].map(|name| folder.join(name)) {
                fs::create_dir(&name).and_then(|()| os::set_mode(&name, 0o755))?;
            }
            sandbox::share(copy.path(), &folder.join(Managed::RUNTIME))
        });
        linked
            .and_then(|()| os::set_mode(&path, 0o644))
            .map_err(GraderFault::cannot("prepare a folder for .NET"))?;
        Ok(Managed::new(&self.sdk.runtime, binding, self.runtime_to_link.is_some()))
    }

    /// The assembly, or what stopped it.
    pub(super) fn compile(
        &self,
        job: &Job<'_>,
        limits: &Limits,
        sandbox: &Sandbox,
    ) -> Result<Result<Vec<u8>, Diagnostics>, BuildError> {
        let scratch = sandbox.scratch_folder()?;
        let folder = scratch.path();
        let mut arguments = format!("{PINNED_FLAGS} {} -out:{}\n", job.flags, job.assembly);
        arguments
            .extend(self.sdk.references.iter().map(|path| format!("-r:\"{}\"\n", path.display())));
        for (name, bytes) in &job.files {
            write_file(&folder.join(name), bytes)?;
            arguments +=
                &format!("{}\"{name}\"\n", if name == Managed::SUPPORT { "-r:" } else { "" });
        }
        // They are too long for a command line on Windows.
        write_file(&folder.join("arguments.rsp"), arguments)?;

        let mut command = compiler::confined(&self.sdk.dotnet, folder, &self.readable, sandbox)?;
        command.envs(Managed::SETTINGS).envs(SPEED_SETTINGS);
        command.arg("exec").arg(&self.sdk.csc).args(["-noconfig", "@arguments.rsp"]);
        match tool::run(command, limits)? {
            Run::Ended { succeeded: true, .. } => {
                let assembly = fs::read(folder.join(job.assembly));
                Ok(Ok(assembly.map_err(GraderFault::cannot("read a built assembly"))?))
            }
            Run::Ended { output, .. }
                if compiler::tells_of_a_full_disk(&output)
                    && compiler::is_short_of_room(folder) =>
            {
                Err(compiler::full_disk().into())
            }
            Run::Ended { output, .. } => Ok(Err(Diagnostics::parse(output))),
            Run::Exceeded(limit) => Err(BuildError::Rejected(limit)),
        }
    }
}

/// One run of the compiler.
pub(super) struct Job<'a> {
    /// Sources, and the support assembly if they need it.
    pub files: Vec<(String, &'a [u8])>,
    pub flags: &'static str,
    pub assembly: &'static str,
}
