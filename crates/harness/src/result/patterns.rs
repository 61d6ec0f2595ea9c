//! What a class's results have in common: which cases tell students apart, and who fails alike.

use std::collections::BTreeMap;

use crate::{
    CaseResult, Failure, Figure, LikelyFault, Origin, Points, SubmissionResult, Verdict, Visibility,
};

/// A student who passes so many thousandths of the other cases passes nearly all.
const NEARLY_ALL: usize = 950;
const LONGEST_MESSAGE: usize = 240;

/// The same in whatever order results are added.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Patterns {
    rates: BTreeMap<String, PassRate>,
    groups: BTreeMap<Symptom, FailureGroup>,
}

/// Among the submissions that were run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PassRate {
    pub visibility: Visibility,
    pub passed: usize,
    pub ran: usize,
    /// How many fail it, and pass nearly all the other cases.
    pub failed_by_the_best: usize,
    /// The thousandths of the other cases that were passed, summed over those who fail it and
    /// those who pass it.
    rest: [usize; 2],
}

/// Students who fail in the same way. One with several faults is in several groups.
#[derive(Clone, Debug, PartialEq)]
pub struct FailureGroup {
    pub symptom: Symptom,
    /// Sorted.
    pub students: Vec<String>,
    /// That of the likely fault, if the group is of one.
    pub explanation: Option<String>,
    /// The first student's case, which the fields below describe.
    pub case: String,
    pub visibility: Visibility,
    /// The size of its input, if that was shrunk.
    pub shrunk_to: Option<String>,
    /// With one picture at most.
    pub failure: Failure,
}

/// What a group has in common. Unlike a [`crate::Cause`], it names no line of anyone's code.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    /// By its name.
    LikelyFault(String),
    /// `detail` tells apart the faults that break one rule.
    Unexplained { verdict: Verdict, rule: Option<String>, detail: String },
}

/// One of the reasons why a student lost points.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub symptom: Symptom,
    pub cases: usize,
    pub lost: Points,
    /// One of those cases, and the start of what was said of it.
    pub case: String,
    pub message: String,
}

impl PassRate {
    /// How much more of the other cases is passed by those who pass it than by those who fail it, in
    /// percent. `None` unless there are some of both.
    pub fn separation(&self) -> Option<isize> {
        let failing = self.rest[0].checked_div(self.ran - self.passed)?;
        let passing = self.rest[1].checked_div(self.passed)?;
        Some((passing as isize - failing as isize) / 10)
    }
}

impl Patterns {
    /// By the id of the case.
    pub fn pass_rates(&self) -> &BTreeMap<String, PassRate> {
        &self.rates
    }

    /// Those of likely faults first, and then the largest.
    pub fn groups(&self) -> Vec<&FailureGroup> {
        let mut groups: Vec<_> = self.groups.values().collect();
        groups.sort_by_key(|it| (it.explanation.is_none(), std::cmp::Reverse(it.students.len())));
        groups
    }

    /// Gives the student's own problems, each of which has a group.
    pub(super) fn add(&mut self, result: &SubmissionResult) -> Vec<Problem> {
        if !result.was_run() {
            return Vec::new();
        }
        self.count(result);
        let mut problems = Vec::new();
        for fault in &result.likely_faults {
            let its = Vec::from_iter(
                result
                    .cases
                    .iter()
                    .filter(|it| it.is_failure() && fault.cases.contains(&it.info.id)),
            );
            problems.extend(self.join(&result.student, &its, Some(fault)));
        }
        let is_explained = |case: &CaseResult| {
            result.likely_faults.iter().any(|it| it.cases.contains(&case.info.id))
        };
        for lesson in result.lessons() {
            // A fault's side effects, and its hidden cases, make no group of their own.
            let (explained, rest): (Vec<_>, Vec<_>) =
                lesson.cases().partition(|it| is_explained(it));
            let visible =
                rest.iter().filter(|it| it.info.visibility == Visibility::Visible).count();
            if explained.is_empty() || visible > explained.len() {
                problems.extend(self.join(&result.student, &rest, None));
            }
        }
        problems
    }

    fn count(&mut self, result: &SubmissionResult) {
        let counted =
            Vec::from_iter(result.cases.iter().filter(|it| it.outcome.passed() || it.is_failure()));
        let passed = counted.iter().filter(|case| case.outcome.passed()).count();
        for case in &counted {
            let own = usize::from(case.outcome.passed());
            let rest = (1000 * (passed - own)).checked_div(counted.len() - 1).unwrap_or_default();
            let unseen = PassRate { visibility: case.info.visibility, ..PassRate::default() };
            let rate = self.rates.entry(case.info.id.clone()).or_insert(unseen);
            rate.passed += own;
            rate.ran += 1;
            rate.rest[own] += rest;
            rate.failed_by_the_best += usize::from(own == 0 && rest >= NEARLY_ALL);
        }
    }

    fn join(
        &mut self,
        student: &str,
        cases: &[&CaseResult],
        fault: Option<&LikelyFault>,
    ) -> Option<Problem> {
        let case = cases.iter().find(|it| it.outcome.shrunk.is_some()).or(cases.first())?;
        let failure = case.smallest_failure()?;
        let symptom = fault
            .map_or_else(|| Symptom::of(case, failure), |it| Symptom::LikelyFault(it.name.clone()));
        let shown = |students| FailureGroup {
            symptom: symptom.clone(),
            students,
            explanation: fault.map(|it| it.explanation.clone()),
            case: case.info.id.clone(),
            visibility: case.info.visibility,
            shrunk_to: case.outcome.shrunk.as_ref().map(|shrunk| shrunk.size.clone()),
            failure: with_one_picture(failure),
        };
        let group = self.groups.entry(symptom.clone()).or_insert_with(|| shown(Vec::new()));
        if let Err(place) = group.students.binary_search_by(|other| other.as_str().cmp(student)) {
            group.students.insert(place, student.to_owned());
            if place == 0 {
                *group = shown(std::mem::take(&mut group.students));
            }
        }
        let own = case.outcome.failure.as_ref()?;
        let place = own.place.as_ref().map(|place| format!("At {place}: ")).unwrap_or_default();
        Some(Problem {
            symptom,
            cases: cases.len(),
            lost: cases.iter().map(|case| case.info.max_score).sum(),
            case: case.info.id.clone(),
            message: place.chars().chain(own.message.chars()).take(LONGEST_MESSAGE).collect(),
        })
    }
}

impl Symptom {
    fn of(case: &CaseResult, failure: &Failure) -> Self {
        let verdict = case.outcome.verdict;
        // Only a tiny input makes a group of its own, so few groups hold a large picture.
        let is_tiny = case.outcome.shrunk.as_ref().is_some_and(|shrunk| shrunk.tiny);
        let detail = match verdict {
            _ if case.info.origin == Origin::Fault => String::new(),
            // The judge's message stands for the answer.
            Verdict::Wrong if is_tiny => format!("{}{}", failure.input, failure.message),
            Verdict::Crashed if is_tiny => failure.input.clone(),
            // Code that is not written yet has a place. A missing or unfit function has only its message.
            Verdict::NotImplemented if failure.place.is_some() => case.info.id.clone(),
            Verdict::NotImplemented => failure
                .message
                .split(['(', '\n'])
                .next()
                .unwrap_or_default()
                .trim_end_matches([' ', '.'])
                .to_owned(),
            _ => String::new(),
        };
        Self::Unexplained { verdict, rule: failure.rule.clone(), detail }
    }
}

fn with_one_picture(failure: &Failure) -> Failure {
    let mut failure = failure.clone();
    if let Some(figure) = failure.figures.drain(..).max_by_key(Figure::marked_layers) {
        (failure.figures, failure.panels) = (vec![figure], Vec::new());
    }
    failure
}
