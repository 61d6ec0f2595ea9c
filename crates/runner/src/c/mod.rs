//! Builds a student's C or C++ with GCC or Clang.

mod diagnostics;
mod toolchain;
mod trace;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use pathgrade_harness::{Binding, Language, Limits, Spelling};
use pathgrade_sdk::C_SOURCES;
pub(crate) use toolchain::Toolchain;
pub(crate) use trace::Tracer;

use self::diagnostics::{Diagnostics, GLUE_FILE};
use crate::build::Compiled;
use crate::sandbox::Sandbox;
use crate::scratch::write_file;
use crate::tool::{self, Run};
use crate::{BuildError, Built, GraderFault, Source, compiler};

/// Unoptimised, so that undefined behaviour does the plain thing, and a crash has a line.
const FLAGS: [&str; 5] = ["-shared", "-O0", "-g1", "-fstack-protector-strong", "-I."];
/// Newer compilers refuse these, and older ones would make code that crashes.
const C_FLAGS: [&str; 6] = [
    "-xc",
    toolchain::C_STANDARD,
    "-Werror=implicit-function-declaration",
    "-Werror=implicit-int",
    "-Werror=int-conversion",
    "-Werror=incompatible-pointer-types",
];
const CPP_FLAGS: [&str; 3] = ["-xc++", "-std=gnu++20", "-D_GLIBCXX_ASSERTIONS"];
const LINUX_FLAGS: [&str; 2] = ["-fstack-clash-protection", "-Wl,--no-undefined"];
const HEADERS: [&str; 2] = ["pathgrade.h", "pathgrade_glue.h"];

pub(crate) struct Build<'a> {
    pub toolchain: &'a Toolchain,
    pub sandbox: &'a Sandbox,
    pub source: &'a Source,
    pub binding: &'a Binding,
    pub limits: &'a Limits,
}

impl Build<'_> {
    pub(crate) fn run(&self) -> Result<Compiled, BuildError> {
        let (mut functions, mut misfits) = (self.source.mentioned(self.binding), BTreeMap::new());
        loop {
            let errors = match self.compile(&glue(&functions))? {
                Ok(library) => return Ok(Compiled { library: library.into(), misfits }),
                Err(errors) => errors,
            };
            let (before, mut line) = (functions.len(), 0);
            functions.retain(|function| {
                line += 1;
                let error = errors.first_in_glue(line);
                if let Some(error) = error.filter(|error| !says_it_is_absent(error, function)) {
                    misfits.insert(function.name.to_owned(), function.misfit(Some(error)));
                }
                error.is_none() && !errors.lack_a_body_for(function.local)
            });
            if functions.len() < before {
                continue;
            }
            // An unclosed bracket swallows the lines that we added. Without them, the compiler
            // speaks of the student's text alone.
            let file = main_file(self.source);
            let alone = errors.point_at(GLUE_FILE).then(|| self.compile("")).transpose()?;
            let errors =
                alone.and_then(Result::err).filter(|alone| alone.point_at(&file)).unwrap_or(errors);
            if !errors.point_at(&file) {
                self.check_that_the_toolchain_works()?;
            }
            return Err(BuildError::Rejected(errors.text()));
        }
    }

    /// Tells a broken linker from a fault in the student's code.
    fn check_that_the_toolchain_works(&self) -> Result<(), BuildError> {
        let source = &Source::of_one_file(&self.binding.file, String::new());
        let errors = Build { source, ..*self }.compile(&glue(&[]))?.err();
        errors.map_or(Ok(()), |errors| {
            Err(self.toolchain.broken(&errors.text(), self.sandbox).into())
        })
    }

    /// The library, or what stopped it.
    fn compile(&self, glue: &str) -> Result<Result<Vec<u8>, Diagnostics>, BuildError> {
        let scratch = self.sandbox.scratch_folder()?;
        let (folder, main) = (scratch.path(), &self.source.main);
        for (name, text) in &self.source.files {
            match name == main {
                true => {
                    write_file(&folder.join(main_file(self.source)), format!("{text}\n{glue}"))?
                }
                false => write_file(&folder.join(name), text)?,
            }
        }
        for (name, text) in C_SOURCES.iter().filter(|(name, _)| HEADERS.contains(name)) {
            write_file(&folder.join(name), text)?;
        }
        for (name, bytes) in &self.toolchain.objects {
            write_file(&folder.join(name), bytes)?;
        }
        let errors = match tool::run(self.command(folder)?, self.limits)? {
            Run::Ended { succeeded: true, .. } => {
                let library = fs::read(folder.join(Built::library_name()));
                return Ok(Ok(library.map_err(GraderFault::cannot("read a built library"))?));
            }
            Run::Ended { output, .. } => Diagnostics::parse(output),
            Run::Exceeded(limit) => return Err(BuildError::Rejected(limit)),
        };
        if errors.tell_of_a_full_disk() && compiler::is_short_of_room(folder) {
            return Err(compiler::full_disk().into());
        }
        Ok(Err(errors))
    }

    fn command(&self, folder: &Path) -> Result<Command, GraderFault> {
        let mut command = self.toolchain.command(folder, self.sandbox)?;
        command.args(FLAGS);
        command.args(if self.source.language == Language::C { &C_FLAGS[..] } else { &CPP_FLAGS });
        if cfg!(target_os = "linux") {
            command.args(LINUX_FLAGS);
        }
        command.arg(main_file(self.source)).arg("-xnone").args(self.toolchain.objects.keys());
        // Windows has no libm, and a worker there might not find the compiler's own DLLs.
        command
            .args([if cfg!(windows) { "-static" } else { "-lm" }, "-o"])
            .arg(Built::library_name());
        Ok(command)
    }
}

fn main_file(source: &Source) -> String {
    compiler::plain_name(&source.main)
}

/// Appended to the student's file, so its line numbers stand and its static functions are in
/// reach. The function at index `i` is on line `i + 1`.
fn glue(functions: &[Spelling]) -> String {
    let adapters: String =
        functions.iter().flat_map(|function| [&function.adapter, "\n"]).collect();
    let entry = |Spelling { name, .. }: &Spelling| format!("{{\"{name}\", pathgrade_{name}}}, ");
    let entries: String = functions.iter().map(entry).collect();
    format!(
        "\n#line 1000 \"{GLUE_FILE}\"\n#include \"pathgrade_glue.h\"\n#line 1\n{adapters}\
         const PathgradeFunction pathgrade_table[] = {{{entries}{{0, 0}}}};\n"
    )
}

/// As when its name is only in a comment.
fn says_it_is_absent(error: &str, function: &Spelling) -> bool {
    let ways = ["undeclared", "not declared", "implicit declaration"];
    ways.iter().any(|words| error.contains(words))
        && error.contains(&format!("'{}'", function.local))
}
