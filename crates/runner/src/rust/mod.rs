//! Builds a student's Rust with rustc alone, against an SDK that is built once.
//!
//! Cargo is not used: it is slower, it would run a build script, and a target folder that students
//! shared could give one of them another's library.

mod diagnostics;
mod glue;
mod purity;
mod toolchain;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use pathgrade_harness::{Binding, Limits, Optimisation};
pub(crate) use purity::is_pure;
pub(crate) use toolchain::Toolchain;

use self::diagnostics::Diagnostics;
use self::glue::Glue;
use crate::build::Compiled;
use crate::sandbox::Sandbox;
use crate::scratch::write_file;
use crate::tool::{self, Run};
use crate::{BuildError, Built, Detail, GraderFault, Source, compiler};

pub(crate) struct Build<'a> {
    pub toolchain: &'a Toolchain,
    pub sandbox: &'a Sandbox,
    pub source: &'a Source,
    pub binding: &'a Binding,
    pub optimisation: Optimisation,
    pub limits: &'a Limits,
    pub detail: Detail,
}

impl Build<'_> {
    pub(crate) fn run(&self) -> Result<Compiled, BuildError> {
        let mut glue = Glue::new(self.binding, self.source);
        let mut has_checked_the_toolchain = false;
        loop {
            let errors = match self.compile(Some(&glue))? {
                Ok(library) => {
                    return Ok(Compiled { library: library.into(), misfits: glue.misfits });
                }
                Err(errors) => errors,
            };
            if glue.leave_out_misfits(&errors) {
                continue;
            }
            if errors.are_all_in(self.source) {
                return Err(BuildError::Rejected(errors.text()));
            }
            // The cause may have passed, such as a disk that was full for a moment.
            if !has_checked_the_toolchain {
                self.check_that_the_toolchain_works()?;
                has_checked_the_toolchain = true;
                continue;
            }
            // An unclosed bracket swallows the line that we added. Without that line, the compiler
            // speaks of the student's text alone.
            return Err(BuildError::Rejected(self.compile(None)?.err().unwrap_or(errors).text()));
        }
    }

    /// Tells a broken linker from a fault in the student's code.
    fn check_that_the_toolchain_works(&self) -> Result<(), GraderFault> {
        let source = &Source::of_one_file("empty.rs", String::new());
        let glue = Glue::new(self.binding, source);
        let why = match (Build { source, ..*self }).compile(Some(&glue)) {
            Ok(Ok(_)) => return Ok(()),
            Ok(Err(errors)) => errors.text(),
            Err(BuildError::Rejected(why) | BuildError::StandInMissing(why)) => why,
            Err(BuildError::Fault(fault)) => return Err(fault),
        };
        Err(compiler::broken(
            "the Rust toolchain cannot build even an empty submission",
            &why,
            self.sandbox,
        ))
    }

    /// The library, or what stopped it.
    fn compile(&self, glue: Option<&Glue>) -> Result<Result<Vec<u8>, Diagnostics>, BuildError> {
        let scratch = self.sandbox.scratch_folder()?;
        for (name, text) in &self.source.files {
            let path = scratch.path().join(name);
            match glue.filter(|_| *name == self.source.main) {
                Some(glue) => {
                    write_file(&path, format!("{text}{}", glue::DECLARATION))?;
                    write_file(&path.with_file_name(glue::FILE), glue.text())?;
                }
                None => write_file(&path, text)?,
            }
        }
        let (succeeded, output) = match tool::run(self.command(scratch.path())?, self.limits)? {
            Run::Ended { succeeded, output } => (succeeded, output),
            Run::Exceeded(limit) => return Err(BuildError::Rejected(limit)),
        };
        let errors = Diagnostics::parse(&output)?;
        if succeeded && errors.is_empty() {
            let library = fs::read(scratch.path().join(Built::library_name()));
            return Ok(Ok(library.map_err(GraderFault::cannot("read a built library"))?));
        }
        if compiler::is_short_of_room(scratch.path()) && !errors.point_at_a_line() {
            return Err(compiler::full_disk().into());
        }
        Ok(Err(errors))
    }

    fn command(&self, folder: &Path) -> Result<Command, GraderFault> {
        let mut command = self.toolchain.rustc(folder, self.sandbox)?;
        command.args(["--crate-type=cdylib", "--crate-name=submission", "--error-format=json"]);
        // No lint may fail a build, not even under the student's own `deny`. Unsafe code is the
        // exception: a forced warning cannot be switched off, and is then treated as an error.
        command.args(["--cap-lints=allow", "--force-warn=unsafe_code"]);
        command.arg(match self.optimisation {
            Optimisation::None => "-Copt-level=0",
            Optimisation::Basic => "-Copt-level=1",
        });
        match self.detail {
            Detail::Lean => command.arg("-Cstrip=symbols"),
            Detail::LineTables => {
                // The SDK looks for this name in a backtrace.
                let mut renaming = OsString::from(folder.canonicalize().unwrap_or(folder.into()));
                renaming.push("=/submission");
                command.args(["-Cdebuginfo=line-tables-only", "--remap-path-prefix"]).arg(renaming)
            }
        };
        let mut sdk = OsString::from("pathgrade_sdk=");
        sdk.push(&self.toolchain.sdk);
        command.arg("--extern").arg(sdk).arg("-o").arg(Built::library_name());
        command.arg("--").arg(&self.source.root);
        Ok(command)
    }
}
