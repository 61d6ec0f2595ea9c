//! Checks a submission's syntax, which is all of its build, and prepares its launch.

use std::collections::BTreeMap;
use std::path::Path;

use pathgrade_harness::data;
use serde_json::json;

use super::command_line::{FLAGS, SETTINGS, program};
use super::interpreter::Interpreter;
use super::relay::{OUT_OF_MEMORY, Settings};
use super::{SUPPORT_FILES, debugger, glue};
use crate::debugging::{Debuggee, Debugger};
use crate::fault::GraderFault;
use crate::language::{BuildError, Compiled, Job, Launch, Runtime, Toolchain};
use crate::sandbox::Role;
use crate::scratch::write_files;
use crate::{compiler, tool};

/// The interpreter's own memory, which the submission is not charged for.
const OVERHEAD_BYTES: u64 = 32 << 20;
const OVERHEAD_OF_PACKAGES: u64 = 224 << 20;

impl Toolchain for Interpreter {
    fn version(&self) -> &str {
        &self.version
    }

    fn compile(&self, job: &Job<'_>) -> Result<Compiled, BuildError> {
        let scratch = job.sandbox.scratch_folder()?;
        let (folder, files) = (scratch.path(), &job.source.files);
        write_files(folder, files)?;
        let mut command =
            compiler::confined(&self.facts.program, folder, &self.readable(), job.sandbox)?;
        command.args(FLAGS).arg(program("_pathgrade_syntax")).arg(&job.source.main);
        command.env("PYTHONPATH", self.support.path());
        match tool::run(command, &job.suite.limits)? {
            (true, _) => Ok(Compiled { library: Vec::new().into(), misfits: BTreeMap::new() }),
            (false, said) if files.keys().any(|file| said.starts_with(&format!("{file}:"))) => {
                Err(BuildError::Rejected(said.trim_end().to_owned()))
            }
            (false, said) => {
                Err(compiler::broken("Python cannot check a file", &said, job.sandbox).into())
            }
        }
    }

    fn install(&self, job: &Job<'_>, _: &[u8], folder: &Path) -> Result<Launch, GraderFault> {
        let sources = job.detail.sources();
        // An editor runs the glue after this program has ended.
        write_files(folder, SUPPORT_FILES.iter().filter(|_| sources.is_some()).cloned())?;
        let listed = job.source.language.packages(&job.suite.per_language);
        let packages = (!listed.is_empty()).then(|| self.with(listed, job.sandbox)).transpose()?;
        let folders = Vec::from_iter(packages.iter().flat_map(|it| it.package_folders.clone()));
        let setup = json!({
            "files": job.source.files,
            "folder": sources.map(Path::to_string_lossy).unwrap_or_default(),
            "main": job.source.main,
            "module": job.binding.stem(),
            "interface": glue::describe(&job.binding.interface),
            "packages": Vec::from_iter(packages.iter().flat_map(|it| it.modules.values().flatten())),
            "package_folders": folders,
            "out_of_memory": OUT_OF_MEMORY,
        });
        let settings = Settings {
            program: self.facts.program.clone().into(),
            setup: data::encode(&setup).into(),
        };
        let support = ("PYTHONPATH", self.support.path().to_string_lossy().into_owned());
        let runtime = Runtime {
            role: Role::Relay,
            readable: [self.readable(), folders].concat(),
            overhead_bytes: OVERHEAD_BYTES + packages.map_or(0, |_| OVERHEAD_OF_PACKAGES),
            settings: data::encode(&settings),
        };
        let variables = SETTINGS.map(|(name, value)| (name, value.to_owned()));
        let variables = variables.into_iter().chain([support]).collect();
        Ok(Launch { variables, runtime: Some(runtime), ..Launch::default() })
    }

    fn debugger(&self, debuggee: &Debuggee<'_>) -> Result<Debugger, GraderFault> {
        Ok(debugger::pdb(&self.facts.program, debuggee.folder))
    }
}
