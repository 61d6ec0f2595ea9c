//! A submission's failures, grouped by their cause.

use std::collections::HashMap;

use crate::{CaseInfo, CaseResult, Failure, Origin, SubmissionResult};

/// Failures that share a [`crate::Cause`].
#[derive(Clone, Debug)]
pub struct Lesson<'a> {
    /// The one that was shrunk, or else the first.
    pub example: &'a CaseResult,
    /// The student's own cases first.
    pub alike: Vec<&'a CaseResult>,
    /// The example's, unless the cause shows mostly in other topics. Its hint is then about something else.
    pub hint: Option<&'a str>,
}

impl SubmissionResult {
    pub fn lessons(&self) -> Vec<Lesson<'_>> {
        Lesson::all_of(&self.cases)
    }
}

impl<'a> Lesson<'a> {
    /// What only the student's own cases show comes first, and then what was shrunk.
    /// A hidden case that was cut has no cause, and is in no lesson.
    pub fn all_of(cases: &'a [CaseResult]) -> Vec<Self> {
        let mut places = HashMap::new();
        let mut lessons: Vec<Lesson<'_>> = Vec::new();
        for case in cases.iter().filter(|case| case.is_failure()) {
            let Some(cause) = case.outcome.cause() else { continue };
            let place = *places.entry(cause).or_insert(lessons.len());
            match lessons.get_mut(place) {
                Some(lesson) => lesson.add(case),
                None => lessons.push(Lesson::alone(case)),
            }
        }
        let is_the_courses = |case: &CaseResult| case.info.origin != Origin::Own;
        for lesson in &mut lessons {
            lesson.alike.sort_by_key(|case| is_the_courses(case));
            let CaseInfo { topic, hint, .. } = &lesson.example.info;
            let hinted = lesson.cases().filter(|case| case.info.hint.is_some());
            let (beside, elsewhere): (Vec<_>, Vec<_>) =
                hinted.partition(|it| it.info.topic == *topic);
            lesson.hint = hint.as_deref().filter(|_| beside.len() >= elsewhere.len());
        }
        lessons.sort_by_key(|Lesson { example, .. }| {
            (is_the_courses(example), example.outcome.shrunk.is_none())
        });
        lessons
    }

    pub fn alone(case: &'a CaseResult) -> Self {
        Self { example: case, alike: Vec::new(), hint: case.info.hint.as_deref() }
    }

    pub fn cases(&self) -> impl Iterator<Item = &'a CaseResult> {
        [self.example].into_iter().chain(self.alike.iter().copied())
    }

    fn add(&mut self, case: &'a CaseResult) {
        let is_better = case.outcome.shrunk.is_some() && self.example.outcome.shrunk.is_none();
        self.alike.push(if is_better { std::mem::replace(&mut self.example, case) } else { case });
    }
}

impl CaseResult {
    /// That of the shrunk case, if there is one.
    pub(crate) fn smallest_failure(&self) -> Option<&Failure> {
        self.outcome.shrunk.as_ref().map(|shrunk| &shrunk.failure).or(self.outcome.failure.as_ref())
    }
}
