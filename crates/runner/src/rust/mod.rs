//! Builds a student's Rust with rustc alone, against an SDK that is built once.
//!
//! Cargo is not used: it is slower, it would run a build script, and a target folder that students
//! shared could give one of them another's library.

mod diagnostics;
mod glue;
mod toolchain;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use pathgrade_harness::{Assignment, Limits, Optimisation};
pub(crate) use toolchain::Toolchain;

use self::diagnostics::Diagnostics;
use self::glue::Glue;
use self::toolchain::Run;
use crate::build::{scratch_folder, write_file};
use crate::{BuildError, Detail, GraderFault, RustSource};

pub(crate) struct Build<'a> {
    pub toolchain: &'a Toolchain,
    pub source: &'a RustSource,
    pub assignment: &'a Assignment,
    pub limits: &'a Limits,
    pub detail: Detail,
}

impl Build<'_> {
    /// Returns the functions that were left out because their signatures do not fit.
    pub(crate) fn run(&self, library: &Path) -> Result<BTreeMap<String, String>, BuildError> {
        let mut glue = Glue::new(self.assignment, self.source);
        loop {
            let Some(errors) = self.compile(Some(&glue), library)? else { return Ok(glue.misfits) };
            if glue.leave_out_misfits(&errors) {
                continue;
            }
            if errors.are_all_in(self.source) {
                return Err(BuildError::Rejected(errors.text()));
            }
            // An unclosed bracket swallows the line that we added. Without that line, the compiler
            // speaks of the student's text alone.
            let alone = self.compile(None, library)?;
            self.check_that_the_toolchain_works(library)?;
            return Err(BuildError::Rejected(alone.unwrap_or(errors).text()));
        }
    }

    /// Tells a broken linker or a full disk from a fault in the student's code.
    fn check_that_the_toolchain_works(&self, library: &Path) -> Result<(), GraderFault> {
        let source = &RustSource::of_one_file("empty.rs", String::new());
        let glue = Glue::new(self.assignment, source);
        let why = match (Build { source, ..*self }).compile(Some(&glue), library) {
            Ok(None) => return Ok(()),
            Ok(Some(errors)) => errors.text(),
            Err(BuildError::Rejected(why) | BuildError::Fault(GraderFault(why))) => why,
        };
        Err(GraderFault(format!("the Rust toolchain cannot build even an empty submission: {why}")))
    }

    /// `None` if it built.
    fn compile(
        &self,
        glue: Option<&Glue>,
        library: &Path,
    ) -> Result<Option<Diagnostics>, BuildError> {
        let scratch = scratch_folder()?;
        for (name, text) in &self.source.files {
            let path = scratch.path().join(name);
            match glue.filter(|_| *name == self.source.main) {
                Some(glue) => {
                    write_file(&path, &format!("{text}{}", glue::DECLARATION))?;
                    write_file(&path.with_file_name(glue::FILE), &glue.text())?;
                }
                None => write_file(&path, text)?,
            }
        }
        match self.toolchain.run(self.command(scratch.path(), library), self.limits.build)? {
            Run::Ended { succeeded, output } => {
                let errors = Diagnostics::parse(&output)?;
                Ok((!succeeded || !errors.is_empty()).then_some(errors))
            }
            Run::TooSlow => Err(BuildError::Rejected(format!(
                "The build passed its limit of {} s (build_seconds).",
                self.limits.build.as_secs_f64()
            ))),
        }
    }

    fn command(&self, folder: &Path, library: &Path) -> Command {
        let mut command = self.toolchain.rustc(folder);
        command.args(["--crate-type=cdylib", "--crate-name=submission", "--error-format=json"]);
        // No lint may fail a build, not even under the student's own `deny`. Unsafe code is the
        // exception: a forced warning cannot be switched off, and is then treated as an error.
        command.args(["--cap-lints=allow", "--force-warn=unsafe_code"]);
        command.arg(match self.assignment.optimisation {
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
        command.arg("--extern").arg(sdk).arg("-o").arg(library).arg("--").arg(&self.source.root);
        command
    }
}
