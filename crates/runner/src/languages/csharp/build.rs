//! Builds a student's C# with the .NET SDK's compiler alone, against stand-ins for Unity.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::blame::{self, Blame};
use super::csc::Assembly;
use super::diagnostics::Diagnostics;
use super::old_template;
use super::runtime::{self, SUBMISSION, SUPPORT};
use super::stand_ins::StandIns;
use super::toolchain::Csc;
use crate::debugging::{Debuggee, Debugger};
use crate::fault::GraderFault;
use crate::language::{BuildError, Compiled, Job, Launch, Toolchain};
use crate::tool::Attempt;
use crate::{compiler, library};

/// Unoptimised, as in Unity's editor, so that an exception has its exact line.
const FLAGS: &str = "-optimize- -debug:embedded -define:UNITY_ASSERTIONS";
const MOST_LACKS_NAMED: usize = 8;

impl Toolchain for Csc {
    fn version(&self) -> &str {
        &self.version
    }

    fn compile(&self, job: &Job<'_>) -> Result<Compiled, BuildError> {
        let text = &job.source.files[&job.source.main];
        let mut built = self.attempt(job, text)?;
        // Editors add such lines unasked. If one was needed after all, the next errors say for what.
        let errors = Diagnostics::parse(built.output.clone()).errors;
        let idle: BTreeSet<usize> =
            errors.iter().filter_map(|error| blame::idle_using(error, text)).collect();
        if !idle.is_empty() {
            let lines = text
                .lines()
                .zip(1..)
                .map(|(line, number)| if idle.contains(&number) { "" } else { line });
            built = self.attempt(job, &lines.collect::<Vec<_>>().join("\n"))?;
        }
        match built.product {
            Some(assembly) => Ok(Compiled { library: assembly.into(), misfits: BTreeMap::new() }),
            None => Err(self.explain(job, &Diagnostics::parse(built.output), text)),
        }
    }

    fn install(&self, job: &Job<'_>, bytes: &[u8], folder: &Path) -> Result<Launch, GraderFault> {
        library::install(folder, SUBMISSION, bytes)?;
        library::install(folder, SUPPORT, &self.support(job)?)?;
        Ok(match job.detail.sources() {
            Some(_) => runtime::launch_for_debugger(self.unlinked_runtime(), folder),
            None => runtime::launch(self.place_runtime(folder)?, folder, &job.suite.limits),
        })
    }

    /// No debugger for a terminal comes with .NET, so the worker waits for an editor's.
    fn debugger(&self, debuggee: &Debuggee<'_>) -> Result<Debugger, GraderFault> {
        let advice = "Set a breakpoint in your editor, and attach its .NET debugger to the process \
                      below.\nThe case then runs. Ctrl-C gives up.";
        Ok(Debugger { command: debuggee.folder.worker(), advice })
    }
}

impl Csc {
    fn attempt(&self, job: &Job<'_>, text: &str) -> Result<Attempt, BuildError> {
        let (name, support) = (compiler::plain_name(&job.source.main), self.support(job)?);
        // A file that is named in this way has no checksum, which its line endings could spoil.
        let real_path = job.detail.sources().map(|folder| folder.join(&job.source.main));
        let renaming = real_path.map(|path| format!("#line 1 \"{}\"\n", path.display()));
        let whole = renaming.unwrap_or_default() + text;
        let mut files = vec![(name, whole.as_bytes()), (SUPPORT.to_owned(), &support[..])];
        let is_supplied = job.suite.stand_ins.values().any(|it| it.contains("GridConnectivity"));
        let is_old = old_template::outdated(text, job.binding).next().is_some();
        if is_old && !is_supplied && !text.contains("enum GridConnectivity") {
            files.push(("pathgrade/2021.cs".to_owned(), old_template::CONNECTIVITY.as_bytes()));
        }
        let assembly = Assembly { files, references: &[], flags: FLAGS, name: SUBMISSION };
        self.build(&assembly, &job.suite.limits, job)
    }

    fn explain(&self, job: &Job<'_>, errors: &Diagnostics, text: &str) -> BuildError {
        let words = errors.quoting(text);
        if errors.errors.is_empty() && !self.attempt(job, "").is_ok_and(|it| it.product.is_some()) {
            let what = "the C# compiler cannot build even an empty file";
            return compiler::broken(what, &words, job.sandbox).into();
        }
        // An older file may need more of its year's framework, which is no mistake in it.
        let is_old = old_template::outdated(text, job.binding).next().is_some();
        if let Some(main) = job.binding.functions.first()
            && old_template::has_other_signature(text, job.binding, main)
            && !is_old
        {
            return BuildError::Rejected(format!("{}\n\n{words}", job.binding.misfit(main, None)));
        }
        let stand_ins = StandIns::with(&job.suite.stand_ins);
        let blame = Blame::new(stand_ins.texts(), text);
        let Some(lacks) = blame.lacks(&errors.errors) else {
            return BuildError::Rejected(words);
        };
        let named = |name: &String| match blame.likely_meant(name) {
            Some(meant) => format!("`{name}` (did you mean `{meant}`?)"),
            None => format!("`{name}`"),
        };
        let lacks: Vec<String> = lacks.iter().take(MOST_LACKS_NAMED).map(named).collect();
        let advice = match is_old {
            true => "The file is from an older template: move your code into the current one.",
            false => "If this file builds in Unity, that is no mistake of yours: tell the staff.",
        };
        BuildError::StandInMissing(format!(
            "The grader's stand-ins for Unity lack {}.\n{advice}\n\n{words}",
            lacks.join(", ")
        ))
    }
}
