use std::collections::BTreeMap;

use crate::{
    Audience, Marking, Patterns, Points, Problem, Status, SubmissionResult, TopicScore, Verdict,
};

/// A class's marks, without the detail of each case.
#[derive(Clone, Debug, Default)]
pub struct ClassTable {
    pub assignment: String,
    pub course: String,
    pub audience: Audience,
    pub rows: Vec<Row>,
    pub patterns: Patterns,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub student: String,
    pub status: Status,
    /// The gist of why the status is not `graded`.
    pub message: Option<String>,
    pub score: Points,
    pub max_score: Points,
    pub topics: Vec<TopicScore>,
    /// How many cases failed in each way.
    pub failures: BTreeMap<Verdict, usize>,
    pub warnings: Vec<String>,
    /// Empty unless it is in a table.
    pub problems: Vec<Problem>,
    pub marking: Marking,
}

impl Row {
    /// Such as `101 (Student One)`.
    pub fn described(&self) -> String {
        self.marking.identity.described(&self.student)
    }
}

impl ClassTable {
    pub fn new(assignment: &str, course: &str, audience: Audience) -> Self {
        Self { assignment: assignment.into(), course: course.into(), audience, ..Self::default() }
    }

    /// Keeps little of `result`. The table is the same in whatever order results are added.
    pub fn add(&mut self, result: SubmissionResult) -> &Row {
        let problems = self.patterns.add(&result);
        let place = self.rows.partition_point(|row| row.student < result.student);
        self.rows.insert(place, Row { problems, ..result.into() });
        &self.rows[place]
    }
}

impl From<SubmissionResult> for Row {
    fn from(result: SubmissionResult) -> Self {
        let mut failures = BTreeMap::new();
        for case in result.cases.iter().filter(|it| it.is_failure_of_the_code()) {
            *failures.entry(case.outcome.verdict).or_default() += 1;
        }
        let unmarked = || Marking { raw_score: result.score, ..Marking::default() };
        Self {
            marking: result.marking.unwrap_or_else(unmarked),
            student: result.student,
            status: result.status,
            message: result.message.and_then(|text| text.lines().next().map(str::to_owned)),
            score: result.score,
            max_score: result.max_score,
            topics: result.topics,
            failures,
            warnings: result.warnings,
            problems: Vec::new(),
        }
    }
}
