//! Finds a C or C++ compiler, and keeps the helpers and the glue built for it.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use include_dir::include_dir;
use serde_bytes::ByteBuf;

use crate::cache::{Cache, CacheSection};
use crate::compiler;
use crate::fault::GraderFault;
use crate::language::{BuildError, Language, TextFile, embedded};
use crate::sandbox::Sandbox;
use crate::scratch::write_files;
use crate::tool::{self, Attempt};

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

/// The header, the helpers and the glue's own code.
pub(super) static SUPPORT_FILES: LazyLock<Vec<TextFile>> = LazyLock::new(|| {
    embedded(&include_dir!("$CARGO_MANIFEST_DIR/src/languages/c/support"), &["c", "h"])
});
pub(super) const HEADER: &str = "pathgrade.h";
pub(super) const GLUE_HEADER: &str = "pathgrade_glue.h";
/// Those that are put beside a submission.
pub(super) const HEADERS: [&str; 2] = [HEADER, GLUE_HEADER];

/// How one language's compiler is found and called.
#[derive(Clone, Copy)]
pub(super) struct Driver {
    pub is_cpp: bool,
    /// It may name the compiler.
    pub variable: &'static str,
    pub usual_names: [&'static str; 3],
    /// For a submission.
    pub flags: &'static [&'static str],
}

pub(super) struct Compiler {
    pub is_cpp: bool,
    pub flags: &'static [&'static str],
    program: PathBuf,
    /// The first line of `--version`.
    pub version: String,
    readable: Vec<PathBuf>,
    /// What every submission is linked with, by file name.
    pub(super) objects: BTreeMap<String, ByteBuf>,
}

impl Compiler {
    pub(super) fn find(
        language: Language,
        Driver { is_cpp, variable, usual_names, flags }: Driver,
        cache: &Cache,
        sandbox: &Sandbox,
    ) -> Result<Self, GraderFault> {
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
            None => usual_names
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
            is_cpp,
            flags,
            objects: BTreeMap::new(),
        };
        let key = (&toolchain.program.to_string_lossy(), &about, &*SUPPORT_FILES);
        toolchain.objects =
            cache.get_or_make(CacheSection::Builds, &key, || toolchain.build_objects(sandbox))?;
        Ok(toolchain)
    }

    fn build_objects(&self, sandbox: &Sandbox) -> Result<BTreeMap<String, ByteBuf>, GraderFault> {
        let mut objects = BTreeMap::new();
        for (name, _) in SUPPORT_FILES.iter().filter(|(name, _)| name.ends_with(".c")) {
            let scratch = sandbox.scratch_folder()?;
            write_files(scratch.path(), SUPPORT_FILES.iter().cloned())?;
            let object = format!("__pathgrade_{name}.o");
            let mut command = self.command(scratch.path(), sandbox)?;
            command.args([C_STANDARD, "-O2", "-c", "-xc", name, "-o", &object]);
            // On Windows, `longjmp` needs them.
            if name == ENTRY_FILE && !cfg!(windows) {
                command.args(["-fno-asynchronous-unwind-tables", "-fno-unwind-tables"]);
            }
            let Attempt { product, output } =
                tool::build(command, &compiler::generous_limits(), &object)
                    .map_err(BuildError::into_fault)?;
            objects.insert(object, product.ok_or_else(|| self.broken(&output, sandbox))?.into());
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
