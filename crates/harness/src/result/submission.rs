use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    Audience, CaseInfo, Marking, Origin, Outcome, Points, Provenance, Suite, Verdict, Visibility,
};

/// One submission's marks: what `check` prints as JSON, and `grade` stores for each student.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SubmissionResult {
    pub version: u64,
    #[serde(default, skip_serializing_if = "Audience::is_staff")]
    pub audience: Audience,
    pub assignment: String,
    pub course: String,
    pub student: String,
    /// What published tables call the student, if the course has a secret.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pseudonym: Option<String>,
    /// The name that the submission gives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    pub status: Status,
    /// Why the status is not `graded`: the compiler's words, for example.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The final score. Without `marking`, it is the sum of the cases.
    pub score: Points,
    pub max_score: Points,
    /// What the hidden cases that a handout lacks are worth. It is no part of `max_score`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unchecked_points: Option<Points>,
    /// Only in a class's run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marking: Option<Marking>,
    pub warnings: Vec<String>,
    /// How many new cases `--explore` tried. Only those that failed are among the `cases`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explored: Option<usize>,
    /// `None` if there was nothing to grade, or no means to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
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
    /// Graded, but the late policy needs a time that is not known.
    Held,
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
        matches!(self, Self::Graded | Self::BuildFailed | Self::LoadFailed | Self::BuildOnly)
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
}

impl SubmissionResult {
    pub const VERSION: u64 = 1;

    /// Adds up `cases`. Any fault of the grader among them becomes the status of the whole.
    pub fn new(assignment: &str, course: &str, suite: &Suite, cases: Vec<CaseResult>) -> Self {
        let mut counted = cases.iter().filter(|case| case.info.voided.is_none());
        let fault = counted.find(|case| case.outcome.verdict == Verdict::GraderError);
        Self {
            version: Self::VERSION,
            audience: Audience::Staff,
            assignment: assignment.to_owned(),
            course: course.to_owned(),
            student: String::new(),
            pseudonym: None,
            author: None,
            status: if fault.is_some() { Status::GraderError } else { Status::Graded },
            message: fault.and_then(|case| case.outcome.failure.clone()).map(|fault| fault.message),
            score: cases.iter().map(|case| case.score).sum(),
            max_score: cases.iter().map(|case| case.info.max_score).sum(),
            unchecked_points: Some(suite.withheld_points).filter(|&points| points > Points::ZERO),
            marking: None,
            warnings: Vec::new(),
            explored: None,
            provenance: None,
            topics: topic_scores(suite, &cases),
            cases,
        }
    }

    pub fn with_marking(self, marking: Marking) -> Self {
        Self { score: marking.score(), marking: Some(marking), ..self }
    }

    /// The score, if it is a mark.
    pub fn mark(&self) -> Option<Points> {
        self.status.has_mark().then_some(self.score)
    }

    /// The one place where a result is cut to what its student may see. Of a hidden case that
    /// leaves its topic, verdict and points.
    pub fn for_student(mut self) -> Self {
        let hidden =
            self.cases.iter_mut().filter(|case| case.info.visibility == Visibility::Hidden);
        for (case, number) in hidden.zip(1..) {
            case.info.id = case.info.masked_id(number);
            (case.info.about, case.info.hint) = (None, None);
            case.outcome = Outcome::new(case.outcome.verdict);
        }
        if let Some(marking) = &mut self.marking {
            (marking.attention, marking.change) = (Vec::new(), None);
        }
        self
    }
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
