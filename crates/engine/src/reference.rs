//! Gets an assignment's right answers: from its kinds, or by running a course's own reference.

use std::collections::BTreeMap;
use std::sync::Arc;

use pathgrade_harness::yaml::Tree;
use pathgrade_harness::{
    AnswerKey, Assignment, InputError, Language, Outcome, Reference, Solution, Suite, WrittenCase,
    data,
};
use pathgrade_runner::{
    BuildError, Builder, Detail, GraderFault, Source, StartError, Stop, Submission, Worker,
};
use serde_json::json;

use crate::budget;
use crate::run::Run;

/// What stands between a case and its right answer.
#[derive(Debug)]
pub enum NoAnswer {
    Course(InputError),
    Grader(GraderFault),
}

impl From<InputError> for NoAnswer {
    fn from(error: InputError) -> Self {
        Self::Course(error)
    }
}

impl From<GraderFault> for NoAnswer {
    fn from(fault: GraderFault) -> Self {
        Self::Grader(fault)
    }
}

pub struct Answers<'a> {
    pub assignment: &'a Assignment,
    pub suite: &'a Suite,
    pub builder: &'a Builder,
}

/// A case, and what a message calls it.
pub(crate) type Named<'a> = (String, &'a WrittenCase);

/// A case's key, and the facts in it.
type Answered = (Arc<dyn AnswerKey>, Tree);

impl Answers<'_> {
    /// For an assignment whose reference is in the course.
    pub fn solutions(&self, cases: &[Named<'_>]) -> Result<Vec<Solution>, NoAnswer> {
        let solution = |(key, fields): Answered| Solution { text: key.facts_text(), fields };
        Ok(self.run(cases)?.into_iter().map(solution).collect())
    }

    pub(crate) fn keys(&self, cases: &[Named<'_>]) -> Result<Vec<Arc<dyn AnswerKey>>, NoAnswer> {
        Ok(match self.assignment.reference {
            Reference::BuiltIn => cases
                .iter()
                .filter_map(|(_, it)| it.question.clone().key_from_reference())
                .collect(),
            Reference::InCourse => self.run(cases)?.into_iter().map(|(key, _)| key).collect(),
        })
    }

    fn run(&self, cases: &[Named<'_>]) -> Result<Vec<Answered>, NoAnswer> {
        let submission = Submission::Source(source(self.suite)?);
        let built = self.builder.build(&submission, self.assignment, self.suite, Detail::Lean);
        let built = built.map_err(|error| match error {
            BuildError::Rejected(words) | BuildError::StandInMissing(words) => {
                self.error(format!("it does not build:\n{words}"))
            }
            BuildError::Fault(fault) => fault.into(),
        })?;
        let start = || {
            Worker::start(&built, &self.suite.limits).map_err(|error| match error {
                StartError::Unusable(why) => self.error(why),
                StartError::Fault(fault) => fault.into(),
            })
        };
        if let Some(why) = start()?.absences().into_values().next() {
            return Err(self.error(why));
        }
        // A worker each, so that no snapshot depends on the cases before it.
        cases.iter().map(|case| self.ask(&mut start()?, case)).collect()
    }

    fn ask(&self, worker: &mut Worker<'_>, (id, case): &Named<'_>) -> Result<Answered, NoAnswer> {
        let (limits, question) = (&self.suite.limits, &case.question);
        let fails = |why: String| self.error(format!("it fails case `{id}`: {why}"));
        let failure = |outcome: Outcome| {
            let failure = outcome.failure.unwrap_or_default();
            let place = failure.place.map(|place| format!(" (at {place})")).unwrap_or_default();
            fails(failure.message + &place)
        };
        let answer = match worker.ask(&**question, budget::full(limits)) {
            Ok(answered) => answered.answer.map_err(|why| failure(why.into()))?,
            Err(Stop::Fault(fault)) => return Err(fault.into()),
            Err(stop) => {
                return Err(failure(
                    Run::stopped(stop, budget::full(limits), limits).attempt.outcome,
                ));
            }
        };
        if let Some(Err(mistake)) =
            question.clone().key_from_reference().map(|it| it.judge(&answer))
        {
            let why = mistake.message;
            return Err(self.error(format!("it disagrees with `expected` in case `{id}`: {why}")));
        }
        let facts = json!({ "answer": data::decode::<Tree>(&answer).map_err(fails)? });
        Ok((question.clone().key_from_facts(&facts).map_err(|flaw| fails(flaw.cause))?, facts))
    }

    fn error(&self, cause: String) -> NoAnswer {
        InputError::new(self.suite.folder.path().join(Reference::FILE), cause).into()
    }
}

/// `None` for an assignment of an instructor's own, whose reference a student never has.
pub fn built_in_reference(assignment: &Assignment) -> Option<Submission> {
    match assignment.reference {
        Reference::BuiltIn => Some(Submission::Source(built_in_source(assignment.id))),
        Reference::InCourse => None,
    }
}

pub(crate) fn built_in_source(id: &str) -> Source {
    let files: BTreeMap<String, String> = pathgrade_reference::files()
        .into_iter()
        .filter_map(|(path, text)| Some((path.strip_prefix("src/")?.to_owned(), text.to_owned())))
        .collect();
    let main = Some(format!("{id}.rs"))
        .filter(|file| files.contains_key(file))
        .unwrap_or(format!("{id}/mod.rs"));
    Source { language: Language::Rust, files, root: "lib.rs".to_owned(), main }
}

/// A course's own reference.
pub(crate) fn source(suite: &Suite) -> Result<Source, InputError> {
    if !suite.folder.has(Reference::FILE) {
        let cause = "no such file; the reference is needed for this, and a handout never has it";
        return Err(InputError::new(suite.folder.path().join(Reference::FILE), cause));
    }
    Ok(Source::of_one_file(Reference::FILE, suite.folder.read_text(Reference::FILE)?))
}
