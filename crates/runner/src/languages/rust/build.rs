//! Builds a student's Rust with rustc alone, against an SDK that is built once.
//!
//! Cargo is not used: it is slower, it would run a build script, and a target folder that students
//! shared could give one of them another's library.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::diagnostics::Diagnostics;
use super::glue::{self, Glue};
use super::toolchain::{PINNED_FLAGS, Rustc};
use super::{adapter, debugger, purity};
use crate::debugging::{Debuggee, Debugger, native};
use crate::fault::GraderFault;
use crate::language::{BuildError, Compiled, Detail, Job, Launch, Source, Toolchain};
use crate::scratch::write_files;
use crate::{compiler, library, tool};

/// By this, the SDK tells the student's frames from others.
const SOURCES_VARIABLE: &str = "PATHGRADE_SOURCES";
/// A short build spends a third of its time on page faults. These have the allocators of rustc and
/// of the linker take memory in large pieces, and keep it.
const FEWER_PAGE_FAULTS: [(&str, &str); 2] = [
    ("MALLOC_CONF", "thp:always,metadata_thp:always,narenas:1,dirty_decay_ms:-1"),
    (
        "GLIBC_TUNABLES",
        "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216:glibc.malloc.arena_max=1",
    ),
];
/// The allocators use huge pages only if they can read these.
const MEMORY_SETTINGS: [&str; 2] = ["/sys/kernel/mm/transparent_hugepage", "/proc/sys/vm"];

impl Toolchain for Rustc {
    fn version(&self) -> &str {
        &self.version
    }

    fn compile(&self, job: &Job<'_>) -> Result<Compiled, BuildError> {
        let mut glue = Glue::new(job.binding, job.source);
        let mut has_checked_the_toolchain = false;
        loop {
            let (library, errors) = self.attempt(job, Some(&glue))?;
            if let Some(library) = library {
                return Ok(Compiled { library: library.into(), misfits: glue.misfits });
            }
            if glue.leave_out_misfits(&errors) {
                continue;
            }
            if errors.are_all_in(job.source) {
                return Err(BuildError::Rejected(errors.text()));
            }
            // The cause may have passed, such as a disk that was full for a moment.
            if !has_checked_the_toolchain {
                self.check_that_it_works(job)?;
                has_checked_the_toolchain = true;
                continue;
            }
            // An unclosed bracket swallows the line that we added. Without that line, the compiler
            // speaks of the student's text alone.
            let (library, alone) = self.attempt(job, None)?;
            let errors = if library.is_some() { errors } else { alone };
            return Err(BuildError::Rejected(errors.text()));
        }
    }

    fn install(&self, job: &Job<'_>, bytes: &[u8], folder: &Path) -> Result<Launch, GraderFault> {
        library::install(folder, &library::file_name(), bytes)?;
        let sources = name_of_sources(job.detail).map(|it| it.to_string_lossy().into_owned());
        let variables = Vec::from_iter(sources.map(|folder| (SOURCES_VARIABLE, folder)));
        Ok(Launch { is_pure: purity::is_pure(job.source), variables, ..Launch::default() })
    }

    fn debugger(&self, debuggee: &Debuggee<'_>) -> Result<Debugger, GraderFault> {
        native::debugger(debuggee, debugger::setup(debuggee, &self.sysroot))
    }
}

impl Rustc {
    /// Tells a broken linker from a fault in the student's code.
    fn check_that_it_works(&self, job: &Job<'_>) -> Result<(), BuildError> {
        let source = &Source::of_one_file("empty.rs", String::new());
        let glue = Glue::new(job.binding, source);
        let (library, errors) = self.attempt(&Job { source, ..*job }, Some(&glue))?;
        let what = "the Rust toolchain cannot build even an empty submission";
        Ok(library.map(drop).ok_or_else(|| compiler::broken(what, &errors.text(), job.sandbox))?)
    }

    /// The library, or else what stopped it.
    fn attempt(
        &self,
        job: &Job<'_>,
        glue: Option<&Glue<'_>>,
    ) -> Result<(Option<Vec<u8>>, Diagnostics), BuildError> {
        let (scratch, Source { files, main, .. }) = (job.sandbox.scratch_folder()?, job.source);
        let folder = scratch.path();
        write_files(folder, files)?;
        if let Some(glue) = glue {
            write_files(folder, [(main, format!("{}{}", files[main], glue::DECLARATION))])?;
            write_files(folder, [(Path::new(main).with_file_name(glue::FILE), glue.text())])?;
        }
        let attempt =
            tool::build(self.command(job, folder)?, &job.suite.limits, &library::file_name())?;
        let errors = Diagnostics::parse(&attempt.output)?;
        let library = attempt.product.filter(|_| errors.is_empty());
        if library.is_none() && compiler::is_short_of_room(folder) && !errors.point_at_a_line() {
            return Err(compiler::full_disk().into());
        }
        job.detail.keep_side_files(folder)?;
        Ok((library, errors))
    }

    /// A rustc that can read only `folder`, the SDK and the toolchain.
    fn command(&self, job: &Job<'_>, folder: &Path) -> Result<Command, GraderFault> {
        let sdk = self.sdk(&adapter::shared(&job.binding.interface), job.cache, job.sandbox)?;
        let mut readable = self.readable.clone();
        readable.extend(sdk.path.parent().map(Path::to_owned));
        readable.extend(MEMORY_SETTINGS.map(Into::into));
        let mut command = compiler::confined(&self.rustc, folder, &readable, job.sandbox)?;
        if cfg!(target_os = "linux") {
            command.envs(FEWER_PAGE_FAULTS);
        }
        let mut link = OsString::from("--extern=pathgrade_sdk=");
        link.push(&sdk.path);
        command.args(PINNED_FLAGS).arg(link);
        command.args(["--crate-type=cdylib", "--crate-name=submission", "--error-format=json"]);
        // No lint may fail a build, not even under the student's own `deny`. Unsafe code is the
        // exception: a forced warning cannot be switched off, and is then treated as an error.
        command.args(["--cap-lints=allow", "--force-warn=unsafe_code"]);
        // Optimising drops frames and variables.
        match job.detail {
            Detail::Lean => command.args(self.optimising(job)).arg("-Cstrip=symbols"),
            Detail::LineTables => command.arg("-Cdebuginfo=line-tables-only"),
            Detail::ForDebugger { .. } => command.arg("-Cdebuginfo=full"),
        };
        if let Some(name) = name_of_sources(job.detail) {
            command.arg("--remap-path-prefix").arg(compiler::renaming(folder, name));
        }
        command.arg("-o").arg(library::file_name());
        command.arg("--").arg(&job.source.root);
        Ok(command)
    }
}

/// What debug information calls the folder of the student's files. `None` if there is none.
fn name_of_sources(detail: Detail<'_>) -> Option<&Path> {
    detail.sources().or((detail == Detail::LineTables).then_some(Path::new("/submission")))
}
