//! Finds a C or C++ compiler, and keeps the helpers and the glue built for it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use pathgrade_harness::Language;
use pathgrade_sdk::C_SOURCES;
use serde_bytes::ByteBuf;

use crate::sandbox::Sandbox;
use crate::scratch::write_file;
use crate::tool::{self, Run};
use crate::{Cache, GraderFault, Shelf, compiler};

/// The same on every machine, so that `check` and `grade` agree.
const PINNED_FLAGS: [&str; 5] = [
    "-fvisibility=hidden",
    "-ffp-contract=off",
    "-fwrapv",
    "-fno-strict-aliasing",
    "-fsigned-char",
];
pub(super) const C_STANDARD: &str = "-std=gnu17";
/// Its opening comment says why it has no unwind tables.
const ENTRY_FILE: &str = "call.c";

pub(crate) struct Toolchain {
    program: PathBuf,
    /// The first line of `--version`.
    pub version: String,
    readable: Vec<PathBuf>,
    /// What every submission is linked with, by file name.
    pub(super) objects: BTreeMap<String, ByteBuf>,
}

impl Toolchain {
    pub(crate) fn prepare(
        language: Language,
        cache: &Cache,
        sandbox: &Sandbox,
    ) -> Result<Self, GraderFault> {
        let (variable, usual) = match language {
            Language::C => ("CC", ["cc", "gcc", "clang"]),
            _ => ("CXX", ["c++", "g++", "clang++"]),
        };
        let missing = |why: String| {
            GraderFault(format!(
                "{language} needs a compiler, and {why}; install GCC or Clang (Debian and Ubuntu: \
                 `apt install g++`; macOS: `xcode-select --install`; Windows: MinGW-w64, as from \
                 https://www.msys2.org), or name one in {variable}"
            ))
        };
        let program = match env::var_os(variable).filter(|name| !name.is_empty()) {
            Some(name) => {
                compiler::find_program(&name).ok_or(format!("there is no `{}`", name.display()))
            }
            None => usual
                .into_iter()
                .find_map(compiler::find_program)
                .ok_or("none is on the PATH".into()),
        };
        let program = program.map_err(missing)?;
        let about = compiler::ask(&program, "--version")
            .map_err(|why| missing(format!("`{}` does not run ({why})", program.display())))?;
        let mut toolchain = Self {
            version: about.lines().next().unwrap_or_default().to_owned(),
            readable: compiler::tool_folders([program.clone()]),
            program,
            objects: BTreeMap::new(),
        };
        let key = (&toolchain.program.to_string_lossy(), &about, C_SOURCES);
        toolchain.objects =
            cache.get_or_make(Shelf::Builds, &key, || toolchain.build_objects(sandbox))?;
        Ok(toolchain)
    }

    fn build_objects(&self, sandbox: &Sandbox) -> Result<BTreeMap<String, ByteBuf>, GraderFault> {
        let mut objects = BTreeMap::new();
        for (name, _) in C_SOURCES.iter().filter(|(name, _)| name.ends_with(".c")) {
            let scratch = sandbox.scratch_folder()?;
            for (name, text) in C_SOURCES {
                write_file(&scratch.path().join(name), text)?;
            }
            let object = format!("__pathgrade_{name}.o");
            let mut command = self.command(scratch.path(), sandbox)?;
            command.args([C_STANDARD, "-O2", "-c", "-xc", name, "-o", &object]);
            // On Windows, `longjmp` needs them.
            if *name == ENTRY_FILE && !cfg!(windows) {
                command.args(["-fno-asynchronous-unwind-tables", "-fno-unwind-tables"]);
            }
            match tool::run(command, &compiler::generous_limits())? {
                Run::Ended { succeeded: true, .. } => {}
                Run::Ended { output, .. } | Run::Exceeded(output) => {
                    return Err(self.broken(&output, sandbox));
                }
            }
            let bytes = fs::read(scratch.path().join(&object));
            objects
                .insert(object, bytes.map_err(GraderFault::cannot("read a built object"))?.into());
        }
        Ok(objects)
    }

    pub(super) fn command(&self, folder: &Path, sandbox: &Sandbox) -> Result<Command, GraderFault> {
        let mut command = compiler::confined(&self.program, folder, &self.readable, sandbox)?;
        // Code on Windows can always be moved, and Clang there refuses the flag.
        command.args(PINNED_FLAGS).args((!cfg!(windows)).then_some("-fPIC"));
        Ok(command)
    }

    pub(super) fn broken(&self, why: &str, sandbox: &Sandbox) -> GraderFault {
        let what = format!("`{}` cannot build even pathgrade's own code", self.program.display());
        compiler::broken(&what, why, sandbox)
    }
}
