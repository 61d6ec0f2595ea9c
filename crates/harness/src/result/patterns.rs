//! What a class's results have in common: which cases are hard, and who fails alike.

use std::collections::BTreeMap;

use crate::{CaseResult, Failure, Figure, Status, SubmissionResult, Verdict, Visibility};

/// The same in whatever order results are added.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Patterns {
    rates: BTreeMap<String, PassRate>,
    groups: BTreeMap<Symptom, FailureGroup>,
}

/// Among the submissions that were run.
#[derive(Clone, Debug, PartialEq)]
pub struct PassRate {
    pub visibility: Visibility,
    pub passed: usize,
    pub ran: usize,
}

/// Students who fail in the same way. One with several faults is in several groups.
#[derive(Clone, Debug, PartialEq)]
pub struct FailureGroup {
    /// Sorted.
    pub students: Vec<String>,
    pub verdict: Verdict,
    /// The first student's case, which the fields below describe.
    pub case: String,
    pub visibility: Visibility,
    /// The size of its input, if that was shrunk.
    pub shrunk_to: Option<String>,
    /// With one picture at most.
    pub failure: Failure,
}

/// Unlike a [`crate::Cause`], it names no line of anyone's code, and tells apart the faults that
/// break one rule.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Symptom {
    verdict: Verdict,
    rule: Option<String>,
    detail: String,
}

impl Patterns {
    /// By the id of the case.
    pub fn pass_rates(&self) -> &BTreeMap<String, PassRate> {
        &self.rates
    }

    /// The largest first.
    pub fn groups(&self) -> Vec<&FailureGroup> {
        let mut groups: Vec<_> = self.groups.values().collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group.students.len()));
        groups
    }

    pub(super) fn add(&mut self, result: &SubmissionResult) {
        if result.status != Status::Graded {
            return;
        }
        for case in result.cases.iter().filter(|case| case.outcome.passed() || case.is_failure()) {
            let unseen = PassRate { visibility: case.info.visibility, passed: 0, ran: 0 };
            let rate = self.rates.entry(case.info.id.clone()).or_insert(unseen);
            rate.passed += usize::from(case.outcome.passed());
            rate.ran += 1;
        }
        for lesson in result.lessons() {
            self.join(&result.student, lesson.example);
        }
    }

    fn join(&mut self, student: &str, case: &CaseResult) {
        let Some(failure) = case.smallest_failure() else { return };
        let group = self
            .groups
            .entry(Symptom::of(case, failure))
            .or_insert_with(|| FailureGroup::shown_by(case, failure, Vec::new()));
        let Err(place) = group.students.binary_search_by(|other| other.as_str().cmp(student))
        else {
            return;
        };
        group.students.insert(place, student.to_owned());
        if place == 0 {
            *group = FailureGroup::shown_by(case, failure, std::mem::take(&mut group.students));
        }
    }
}

impl Symptom {
    fn of(case: &CaseResult, failure: &Failure) -> Self {
        let verdict = case.outcome.verdict;
        // Only a tiny input makes a group of its own, so few groups hold a large picture.
        let is_tiny = case.outcome.shrunk.as_ref().is_some_and(|shrunk| shrunk.tiny);
        let detail = match verdict {
            // The judge's message stands for the answer.
            Verdict::Wrong if is_tiny => format!("{}{}", failure.input, failure.message),
            Verdict::Crashed if is_tiny => failure.input.clone(),
            Verdict::NotImplemented => case.info.id.clone(),
            _ => String::new(),
        };
        Self { verdict, rule: failure.rule.clone(), detail }
    }
}

impl FailureGroup {
    fn shown_by(case: &CaseResult, failure: &Failure, students: Vec<String>) -> Self {
        let mut failure = failure.clone();
        if let Some(figure) = failure.figures.drain(..).max_by_key(Figure::marked_layers) {
            (failure.figures, failure.panels) = (vec![figure], Vec::new());
        }
        Self {
            students,
            verdict: case.outcome.verdict,
            case: case.info.id.clone(),
            visibility: case.info.visibility,
            shrunk_to: case.outcome.shrunk.as_ref().map(|shrunk| shrunk.size.clone()),
            failure,
        }
    }
}
