//! Finds Python and the course's packages, and keeps the glue ready for it.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use pathgrade_harness::Protection;
use pathgrade_harness::text::{self, Writer};
use serde::Deserialize;
use tempfile::TempDir;

use super::SUPPORT_FILES;
use crate::fault::GraderFault;
use crate::memo::Memo;
use crate::sandbox::{self, Sandbox};
use crate::{compiler, library, os};

/// Names the interpreter, such as that of a virtual environment.
const CHOICE: &str = "PATHGRADE_PYTHON";
/// Even Python 2 can run this. Importing the glue also has it compiled, once for all workers.
const PROBE: &str = "import sys; sys.version_info < (3, 10) and sys.exit('it is ' + sys.version.split()[0]); \
    sys.path.insert(0, '.'); import _pathgrade_serve, _pathgrade_syntax, _pathgrade_probe; _pathgrade_probe.main()";

pub(super) struct Interpreter {
    /// As it was found, which decides the environment whose packages it has.
    named: PathBuf,
    pub facts: Facts,
    pub version: String,
    pub support: TempDir,
    /// By the list of packages.
    with_packages: Memo<Facts>,
}

#[derive(Deserialize)]
pub(super) struct Facts {
    /// Not a link, a script or a virtual environment's copy.
    pub program: PathBuf,
    version: String,
    standard_folders: Vec<PathBuf>,
    pub package_folders: Vec<PathBuf>,
    /// For each package, the modules that it has.
    pub modules: BTreeMap<String, Vec<String>>,
}

impl Interpreter {
    pub(super) fn find(sandbox: &Sandbox) -> Result<Self, GraderFault> {
        let support = sandbox.scratch_folder()?;
        for (name, text) in SUPPORT_FILES.iter() {
            library::install(support.path(), name, text.as_bytes())?;
        }
        // Python lists a folder to find a module in it.
        os::set_mode(support.path(), 0o755)
            .map_err(GraderFault::cannot("prepare Python's glue"))?;
        let chosen = env::var_os(CHOICE).filter(|it| !it.is_empty());
        let names = chosen.map_or(vec!["python3".into(), "python".into()], |it| vec![it]);
        let mut lack = format!("there is no `{}`", names[0].display());
        for named in names.iter().filter_map(compiler::find_program) {
            match probe(&named, support.path(), &[]) {
                Ok(facts) => {
                    expect_open(&facts.program, sandbox)?;
                    let version = format!("Python {} ({})", facts.version, named.display());
                    return Ok(Self {
                        named,
                        facts,
                        version,
                        support,
                        with_packages: Memo::default(),
                    });
                }
                Err(why) => lack = format!("{} will not do: {why}", named.display()),
            }
        }
        Err(GraderFault(format!(
            "Python must be 3.10 or later, and {lack}; install it from https://www.python.org (Ubuntu: `apt install python3`), \
             or name the program in {CHOICE}"
        )))
    }

    /// Fails if one of the `packages` is not installed.
    pub(super) fn with(
        &self,
        packages: &[String],
        sandbox: &Sandbox,
    ) -> Result<Arc<Facts>, GraderFault> {
        self.with_packages.get_or_make(&packages.join(" "), || {
            let facts = probe(&self.named, self.support.path(), packages).map_err(GraderFault)?;
            if let Some((package, _)) = facts.modules.iter().find(|(_, modules)| modules.is_empty()) {
                return Err(GraderFault(format!(
                    "the course allows the package `{package}`, which {} lacks; install it there, or name another Python in {CHOICE}",
                    self.named.display()
                )));
            }
            facts.package_folders.iter().try_for_each(|folder| expect_open(folder, sandbox)).map(|()| facts)
        })
    }

    /// What it needs in order to start.
    pub(super) fn readable(&self) -> Vec<PathBuf> {
        let own = [self.facts.program.clone(), self.support.path().to_owned()];
        own.into_iter().chain(self.facts.standard_folders.iter().cloned()).collect()
    }
}

fn probe(program: &Path, support: &Path, packages: &[String]) -> Result<Facts, String> {
    // pyenv picks its version by the current folder, which may be a student's.
    let mut command = Command::new(program);
    let output = command.args(["-E", "-c", PROBE]).args(packages).current_dir(support).output();
    let output = output.map_err(|error| error.to_string())?;
    let said = text::decode(&output.stderr, Writer::Program).text;
    serde_json::from_slice(&output.stdout)
        .map_err(|_| said.trim().lines().last().unwrap_or("it says nothing").to_owned())
}

fn expect_open(path: &Path, sandbox: &Sandbox) -> Result<(), GraderFault> {
    if sandbox.has(Protection::OtherUser) && !sandbox::is_open_to_others(path) {
        return Err(GraderFault(format!(
            "submissions are run by another user, who cannot read {}; name a Python that all can in {CHOICE}",
            path.display()
        )));
    }
    Ok(())
}
