use std::fmt;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::{
    Audience, CaseInfo, LikelyFault, Marking, Origin, Outcome, Points, Provenance, Suite, Verdict,
    Visibility,
};

/// One submission's marks: what `check` prints as JSON, and `grade` stores for each student.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SubmissionResult {
    pub version: u64,
    #[serde(default, skip_serializing_if = "Audience::is_staff")]
    pub audience: Audience,
    pub assignment: String,
    pub course: String,
    pub student: String,
    /// What published tables call the student, if the course has a secret.
    pub pseudonym: Option<String>,
    /// The name that the submission gives.
    pub author: Option<String>,
    pub status: Status,
    /// Why the status is not `graded`: the compiler's words, for example.
    pub message: Option<String>,
    /// The final score. Without `marking`, it is the sum of the cases.
    pub score: Points,
    pub max_score: Points,
    /// What the hidden cases that a handout lacks are worth. It is no part of `max_score`.
    pub unchecked_points: Option<Points>,
    /// Only in a class's run.
    pub marking: Option<Marking>,
    pub warnings: Vec<String>,
    /// The one that accounts for the most comes first.
    #[serde(default)]
    pub likely_faults: Vec<LikelyFault>,
    /// Whether the course keeps those from its students.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hides_likely_faults: bool,
    /// The pattern that picked the cases, if they are not all of the suite.
    pub only_cases: Option<String>,
    /// How many new cases `--explore` tried. Only those that failed are among the `cases`.
    pub explored: Option<usize>,
    /// Whether students lack the reference, and so cannot explore.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_private_reference: bool,
    /// `None` if there was nothing to grade, or no means to.
    pub provenance: Option<Provenance>,
    pub topics: Vec<TopicScore>,
    pub cases: Vec<CaseResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Graded,
    BuildFailed,
    /// A file that is no library, has another ABI version, or does not survive being loaded.
    LoadFailed,
    /// C# that uses something which the stand-ins lack. It may well build in Unity.
    StandInMissing,
    /// Something was handed in, and nothing in it can be graded.
    NoSubmission,
    /// On the roster, with nothing handed in.
    Missing,
    /// Several files could be meant, or several students.
    Ambiguous,
    Excused,
    /// Graded, but the mark waits for something: a time, points by hand, a patch or late days.
    Held,
    /// Staff gave the mark, for work that would otherwise have none.
    Overridden,
    /// Built and not run, as the submission asked and the course allows.
    BuildOnly,
    /// What the public sees in place of the reason why someone has no mark.
    Unmarked,
    GraderError,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicScore {
    pub name: String,
    pub title: String,
    pub score: Points,
    pub max_score: Points,
    pub passed: usize,
    pub cases: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseResult {
    #[serde(flatten)]
    pub info: CaseInfo,
    pub score: Points,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl Status {
    /// Whether the score is a mark. Otherwise someone has to look, and tables leave it blank.
    pub fn has_mark(self) -> bool {
        matches!(
            self,
            Self::Graded
                | Self::BuildFailed
                | Self::LoadFailed
                | Self::BuildOnly
                | Self::Overridden
        )
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = serde_json::to_value(self).unwrap_or_default();
        out.write_str(&key.as_str().unwrap_or_default().replace('_', " "))
    }
}

impl CaseResult {
    pub fn new(info: CaseInfo, outcome: Outcome) -> Self {
        let case = Self { score: info.max_score, info, outcome };
        if case.is_credited() { case } else { Self { score: Points::ZERO, ..case } }
    }

    pub fn is_credited(&self) -> bool {
        self.outcome.passed() || self.info.voided.is_some()
    }

    /// Leaving out a function that earns no points is no failure.
    pub fn is_failure(&self) -> bool {
        let optional = self.info.max_score == Points::ZERO && self.info.origin != Origin::Own;
        let left_out = optional && self.outcome.verdict == Verdict::NotImplemented;
        !self.is_credited() && !left_out
    }

    /// A known fault that the student's own cases miss is a failure too, but not of their code.
    pub fn is_failure_of_the_code(&self) -> bool {
        self.is_failure() && self.info.origin != Origin::Fault
    }

    fn fault_message(&self) -> Option<String> {
        Some(format!("case {}: {}", self.info.id, self.outcome.failure.as_ref()?.message))
    }
}

impl SubmissionResult {
    pub const VERSION: u64 = 1;

    /// Adds up `cases`. Any fault of the grader among them becomes the status of the whole.
    pub fn new(assignment: &str, course: &str, suite: &Suite, cases: Vec<CaseResult>) -> Self {
        let fault = first_fault(&cases);
        Self {
            version: Self::VERSION,
            audience: Audience::Staff,
            assignment: assignment.to_owned(),
            course: course.to_owned(),
            student: String::new(),
            pseudonym: None,
            author: None,
            status: if fault.is_some() { Status::GraderError } else { Status::Graded },
            message: fault.and_then(CaseResult::fault_message),
            score: cases.iter().map(|case| case.score).sum(),
            max_score: cases.iter().map(|case| case.info.max_score).sum(),
            unchecked_points: Some(suite.withheld_points).filter(|&points| points > Points::ZERO),
            marking: None,
            warnings: Vec::new(),
            likely_faults: Vec::new(),
            hides_likely_faults: !suite.tells_likely_faults,
            only_cases: None,
            explored: None,
            has_private_reference: false,
            provenance: None,
            topics: topic_scores(suite, &cases),
            cases,
        }
    }

    /// Adds a topic of the `suite` that is marked apart from the others.
    pub fn add_topic(&mut self, suite: &Suite, cases: Vec<CaseResult>) {
        let added = Self::new(&self.assignment, &self.course, suite, cases);
        if added.status == Status::GraderError && self.status != Status::GraderError {
            (self.status, self.message) = (added.status, added.message);
        }
        self.score = self.score + added.score;
        self.max_score = self.max_score + added.max_score;
        self.topics.extend(added.topics);
        self.cases.extend(added.cases);
    }

    pub fn with_marking(self, marking: Marking) -> Self {
        Self { score: marking.score(), marking: Some(marking), ..self }
    }

    /// Whether the cases were run, even if the mark is held.
    pub fn was_run(&self) -> bool {
        let has_passed_one = || self.cases.iter().any(|case| case.outcome.passed());
        self.status == Status::Graded || (self.status == Status::Held && has_passed_one())
    }

    /// The score, if it is a mark.
    pub fn mark(&self) -> Option<Points> {
        self.status.has_mark().then_some(self.score)
    }

    /// The one place where a result is cut to what its student may see. Of a hidden case that
    /// leaves its topic, verdict and points.
    pub fn for_student(mut self) -> Self {
        let is_secret = |case: &CaseResult| {
            case.info.visibility == Visibility::Hidden && case.outcome.failure.is_some()
        };
        if first_fault(&self.cases).is_some_and(is_secret) {
            self.message = Some("the grader failed in a hidden case; staff can see why".to_owned());
        }
        let hidden =
            self.cases.iter_mut().filter(|case| case.info.visibility == Visibility::Hidden);
        for (case, number) in hidden.zip(1..) {
            case.info.id = case.info.masked_id(number);
            (case.info.about, case.info.hint) = (None, None);
            case.outcome = Outcome::new(case.outcome.verdict);
        }
        if self.hides_likely_faults {
            self.likely_faults.clear();
        }
        if let Some(marking) = &mut self.marking {
            (marking.attention, marking.change, marking.exploration) = (Vec::new(), None, None);
        }
        self
    }
}

/// The case that makes a result a grader's error, and gives it its message.
fn first_fault(cases: &[CaseResult]) -> Option<&CaseResult> {
    let mut counted = cases.iter().filter(|case| case.info.voided.is_none());
    counted.find(|case| case.outcome.verdict == Verdict::GraderError)
}

fn topic_scores(suite: &Suite, cases: &[CaseResult]) -> Vec<TopicScore> {
    let score = |cases: &[CaseResult]| {
        let CaseInfo { topic: name, origin, .. } = &cases[0].info;
        let topic = suite.topics.iter().find(|topic| *origin != Origin::Own && topic.name == *name);
        TopicScore {
            name: name.clone(),
            title: match (topic, origin) {
                (Some(topic), _) => topic.title.clone(),
                (None, Origin::Own) => format!("Your own: {name}"),
                (None, Origin::Fault) => {
                    suite.own_tests.as_ref().map_or(name, |it| &it.title).clone()
                }
                (None, _) => "Found by exploring".to_owned(),
            },
            score: cases.iter().map(|case| case.score).sum(),
            max_score: cases.iter().map(|case| case.info.max_score).sum(),
            passed: cases.iter().filter(|case| case.is_credited()).count(),
            cases: cases.len(),
        }
    };
    cases.chunk_by(|a, b| a.info.topic == b.info.topic).map(score).collect()
}
