//! An assignment's file of faults: named edits of one right solution.

use pathgrade_harness::yaml::{Document, Tree};
use pathgrade_harness::{Assignment, Flaw, InputError, KnownFault, Suite, schema};
use pathgrade_runner::{Binding, Builder, GraderFault, Source, Submission};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::NotRun;
use crate::known_solutions::KnownSolutions;
use crate::program::Program;

const VERSION: u64 = 1;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct KnownFaults {
    /// The version of this format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = VERSION))]
    _version: u64,
    /// The right solution that is edited: `reference.rs`, or a file in `solutions`.
    pub base: String,
    /// A visible case with points must catch each.
    pub faults: Vec<KnownFault>,
    /// Each must keep full marks.
    #[serde(default)]
    pub harmless: Vec<KnownFault>,
    /// The text of the base.
    #[serde(skip)]
    right: String,
}

pub fn faults_schema() -> Tree {
    schema::of_file::<KnownFaults>("Known faults of a pathgrade assignment")
}

impl KnownFaults {
    /// `None` if there is no such file. Every edit is checked here.
    pub(crate) fn of(known: &KnownSolutions) -> Result<Option<Self>, InputError> {
        known.faults.as_ref().map(|document| Self::read(document, known)).transpose()
    }

    fn read(document: &Document, known: &KnownSolutions) -> Result<Self, InputError> {
        let file: Self = document.read(VERSION)?;
        let absent = || document.error(Flaw::new("there is no such solution").within("base"));
        let right = known.files.get(&file.base).ok_or_else(absent)?;
        for (key, variants) in [("harmless", &file.harmless), ("faults", &file.faults)] {
            for (index, variant) in variants.iter().enumerate() {
                let located = |why| document.error(Flaw::new(why).within(index).within(key));
                variant.apply(right).map_err(located)?;
            }
        }
        Ok(Self { right: right.clone(), ..file })
    }

    /// Of one of its own faults or harmless edits.
    pub(crate) fn text(&self, variant: &KnownFault) -> String {
        variant.apply(&self.right).expect("its edits were checked when it was read")
    }
}

/// A known solution, under the name that a student would give it. `path` tells the language.
pub(crate) fn source_of(assignment: &Assignment, path: &str, text: String) -> Source {
    let file = Binding::for_file(path, assignment).map_or(path.to_owned(), |it| it.file);
    Source::of_one_file(&file, text)
}

/// `name` is what a message calls it. That it does not build is no student's fault.
pub(crate) fn build<'a>(
    (builder, assignment, suite): (&'a Builder, &'a Assignment, &'a Suite),
    name: &str,
    source: Source,
) -> Result<Program<'a>, GraderFault> {
    Program::build(builder, assignment, suite, Submission::Source(source))
        .map_err(|why| not_run(name, why))
}

pub(crate) fn not_run(name: &str, NotRun(_, why): NotRun) -> GraderFault {
    GraderFault(format!("the known solution or fault `{name}` cannot be run: {why}"))
}
