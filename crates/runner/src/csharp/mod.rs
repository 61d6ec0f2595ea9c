//! Builds a student's C# with the .NET SDK's compiler alone, against stand-ins for Unity.

mod blame;
mod diagnostics;
mod sdk;
mod toolchain;

use std::collections::{BTreeMap, BTreeSet};

use pathgrade_harness::{Binding, Spelling, Suite};
use pathgrade_sdk::CSHARP_SOURCES;
pub(crate) use toolchain::Toolchain;

use self::blame::StandIns;
use self::diagnostics::Diagnostics;
use self::toolchain::{Job, Support};
use crate::build::Compiled;
use crate::sandbox::Sandbox;
use crate::worker::Managed;
use crate::{BuildError, Source, compiler};

/// Unoptimised, as in Unity's editor, so that an exception has its exact line.
const FLAGS: &str = "-optimize- -debug:embedded -define:UNITY_ASSERTIONS";
const MOST_LACKS_NAMED: usize = 8;

pub(crate) struct Build<'a> {
    pub toolchain: &'a Toolchain,
    pub support: &'a Support,
    pub sandbox: &'a Sandbox,
    pub source: &'a Source,
    pub binding: &'a Binding,
    pub suite: &'a Suite,
}

impl Build<'_> {
    pub(crate) fn run(&self) -> Result<Compiled, BuildError> {
        let text = &self.source.files[&self.source.main];
        let mut built = self.compile(text)?;
        // Editors add such lines unasked. If one was needed after all, the next errors say for what.
        let errors = built.as_ref().err().into_iter().flat_map(|errors| &errors.errors);
        let idle: BTreeSet<usize> =
            errors.filter_map(|error| blame::idle_using(error, text)).collect();
        if !idle.is_empty() {
            let lines = text
                .lines()
                .zip(1..)
                .map(|(line, number)| if idle.contains(&number) { "" } else { line });
            built = self.compile(&lines.collect::<Vec<_>>().join("\n"))?;
        }
        match built {
            Ok(assembly) => Ok(Compiled { library: assembly.into(), misfits: BTreeMap::new() }),
            Err(errors) => Err(self.explain(&errors, text)),
        }
    }

    fn compile(&self, text: &str) -> Result<Result<Vec<u8>, Diagnostics>, BuildError> {
        let name = compiler::plain_name(&self.source.main);
        let files = vec![(name, text.as_bytes()), (Managed::SUPPORT.to_owned(), &self.support[..])];
        let job = Job { files, flags: FLAGS, assembly: Managed::SUBMISSION };
        self.toolchain.compile(&job, &self.suite.limits, self.sandbox)
    }

    fn explain(&self, errors: &Diagnostics, text: &str) -> BuildError {
        let words = errors.quoting(text);
        if errors.errors.is_empty() && !matches!(self.compile(""), Ok(Ok(_))) {
            return compiler::broken(
                "the C# compiler cannot build even an empty file",
                &words,
                self.sandbox,
            )
            .into();
        }
        if let Some(main) =
            self.binding.functions.first().filter(|main| blame::has_other_signature(text, main))
        {
            return BuildError::Rejected(format!("{}\n\n{words}", misfit(main)));
        }
        let own = CSHARP_SOURCES.iter().filter(|(name, _)| name.starts_with("stand-ins/"));
        let added = self.suite.stand_ins.values().map(String::as_str);
        let stand_ins = StandIns(own.map(|(_, text)| *text).chain(added).collect());
        let lacks: Option<BTreeSet<String>> =
            errors.errors.iter().map(|error| stand_ins.lack(error, text)).collect();
        let Some(lacks) = lacks.filter(|lacks| !lacks.is_empty()) else {
            return BuildError::Rejected(words);
        };
        let named = |name: &String| match stand_ins.likely_meant(name) {
            Some(meant) => format!("`{name}` (did you mean `{meant}`?)"),
            None => format!("`{name}`"),
        };
        let lacks: Vec<String> = lacks.iter().take(MOST_LACKS_NAMED).map(named).collect();
        BuildError::StandInMissing(format!(
            "The grader's stand-ins for Unity lack {}.\n\
             If this file builds in Unity, that is no mistake of yours: tell the staff.\n\n{words}",
            lacks.join(", ")
        ))
    }
}

pub(crate) fn misfit(function: &Spelling) -> String {
    format!(
        "{}\nA file from the course's 2021 template has other signatures: move your code into the current one.",
        function.misfit(None)
    )
}
