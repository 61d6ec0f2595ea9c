//! Which of a student's cases count.

use std::collections::BTreeSet;

use pathgrade_harness::yaml::Document;
use pathgrade_harness::{
    Case, Folder, Question, Registry, Size, Visibility, WrittenCase, read_case_file,
    read_usable_text,
};
use pathgrade_runner::TextFile;

use crate::Grader;

/// Over all of a student's files. These bound the time that one student can take from a class.
const MOST_READ: usize = 200;
const MOST_BYTES: usize = 512 << 10;
/// As YAML. It keeps one case from holding hundreds of calls.
const MOST_CASE_BYTES: usize = 4 << 10;
/// A case whose numbers are all this near to those of another is a copy of it.
const NUDGE: f64 = 0.001;

pub(super) struct Admission {
    registry: Registry,
    /// The inputs that every student is given.
    given: Vec<Given>,
    /// Changes with those.
    pub basis: Vec<String>,
}

struct Given {
    kind: String,
    size: Size,
    /// Of its text.
    words: Vec<String>,
}

impl Admission {
    pub(super) fn new(grader: &Grader<'_>) -> Self {
        let registry = Registry::new(vec![grader.assignment.clone()]);
        let starter = grader.suite.folder.join("starter");
        let examples = read_case_file(&starter, "my-cases.yaml", &registry).unwrap_or_default();
        let visible = grader.cases.iter().filter(|it| it.info.visibility == Visibility::Visible);
        let all =
            visible.map(|it| it.key.question()).chain(examples.iter().map(|it| &*it.question));
        let given = |it: &dyn Question| Given {
            kind: it.kind().to_owned(),
            size: it.size(),
            words: words(it),
        };
        let (given, basis) = all.map(|it| (given(it), it.fingerprint())).unzip();
        Self { registry, given, basis }
    }

    /// Those that may count, each with its file. `remarks` gets why the others cannot.
    pub(super) fn read(
        &self,
        files: &[TextFile],
        remarks: &mut Vec<String>,
    ) -> Vec<(String, WrittenCase)> {
        let (mut cases, mut taken, mut bytes, mut count) = (Vec::new(), BTreeSet::new(), 0, 0);
        // The folder may also hold the cases of other assignments.
        let prefix = format!("{}.", self.registry.assignments()[0].id);
        for (path, text) in files.iter().filter(|(_, text)| text.contains(&prefix)) {
            bytes += text.len();
            let tree = (bytes <= MOST_BYTES)
                .then(|| Document::parse(path.as_ref(), text.clone()).ok())
                .flatten();
            count += tree.and_then(|it| Some(it.tree.get("cases")?.as_array()?.len())).unwrap_or(1);
            if bytes > MOST_BYTES || count > MOST_READ {
                remarks.push(format!(
                    "{path} and any later files do not count: the limits are {MOST_READ} cases and {} KiB in all.",
                    MOST_BYTES >> 10
                ));
                break;
            }
            for case in self.cases_in(path, text, remarks) {
                let repeat = || {
                    (!taken.insert(case.question.fingerprint()))
                        .then(|| "it repeats an earlier one".to_owned())
                };
                match self.refusal(&*case.question).or_else(repeat) {
                    Some(why) => {
                        remarks.push(format!("{path}/{} does not count: {why}.", case.name))
                    }
                    None => cases.push((path.clone(), case)),
                }
            }
        }
        cases
    }

    /// Why no student's case with this input can count, if there is a reason.
    pub(super) fn refusal(&self, question: &dyn Question) -> Option<String> {
        let alike = Vec::from_iter(self.given.iter().filter(|it| it.kind == question.kind()));
        let (size, words) = (question.size(), words(question));
        if alike.iter().any(|it| is_a_copy(&words, &it.words)) {
            Some("it is a copy of a case that you were given".to_owned())
        } else if question.text().len() > MOST_CASE_BYTES {
            Some(format!("it is over the limit of {} KiB", MOST_CASE_BYTES >> 10))
        } else if !size.is_within(&Vec::from_iter(alike.iter().map(|it| it.size.clone()))) {
            Some(format!("with {size}, it is larger than any of the course's visible cases"))
        } else {
            None
        }
    }

    fn cases_in(&self, path: &str, text: &str, remarks: &mut Vec<String>) -> Vec<WrittenCase> {
        // A case may name no other file, since that would be read with the grader's rights.
        let read =
            read_usable_text(&Folder::empty(), path, text.to_owned(), &self.registry, |error| {
                remarks.push(format!("A case does not count: {}", error()));
                Ok(())
            });
        read.map_err(|error| remarks.push(format!("A file does not count: {error}")))
            .unwrap_or_default()
    }
}

fn words(question: &dyn Question) -> Vec<String> {
    question.text().split([' ', '\n', ',', '[', ']']).map(str::to_owned).collect()
}

fn is_a_copy(one: &[String], other: &[String]) -> bool {
    let is_near =
        |a: &str, b: &str| Some((a.parse::<f64>().ok()? - b.parse::<f64>().ok()?).abs() < NUDGE);
    one.len() == other.len()
        && one.iter().zip(other).all(|(a, b)| a == b || is_near(a, b) == Some(true))
}

/// Leaves out, with a remark, each that the reference cannot answer as the case says.
pub(super) fn with_answers(
    written: Vec<(String, WrittenCase)>,
    remarks: &mut Vec<String>,
) -> Vec<Case> {
    let mut cases =
        Vec::from_iter(written.into_iter().filter_map(|(path, case)| case.into_own(&path).ok()));
    for unfit in cases.extract_if(.., |case| case.key.fault().is_some()) {
        // The fault itself could quote the private reference's answer.
        remarks.push(format!(
            "{} does not count: the reference fails it, or its `expected` is wrong.",
            unfit.info.id
        ));
    }
    cases
}
