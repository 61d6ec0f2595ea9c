use serde::{Deserialize, Serialize};

use crate::{CaseInfo, Origin, Outcome, Points, Provenance, Suite, Verdict, Visibility};

/// One submission's marks: what `check` prints as JSON, and `grade` stores for each student.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SubmissionResult {
    pub version: u64,
    pub assignment: String,
    pub course: String,
    pub student: String,
    /// The name that the submission gives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    pub status: Status,
    /// Why the status is not `graded`: the compiler's words, for example.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    pub score: Points,
    pub max_score: Points,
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
    /// No file to grade was found, or several could be meant.
    NoSubmission,
    /// Built and not run, as the submission asked and the course allows.
    BuildOnly,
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

impl CaseResult {
    pub fn new(info: CaseInfo, outcome: Outcome) -> Self {
        let score = if outcome.passed() { info.max_score } else { Points::ZERO };
        Self { info, score, outcome }
    }

    /// Leaving out a function that earns no points is no failure.
    pub fn is_failure(&self) -> bool {
        let optional = self.info.max_score == Points::ZERO && self.info.origin != Origin::Own;
        let left_out = optional && self.outcome.verdict == Verdict::NotImplemented;
        !self.outcome.passed() && !left_out
    }
}

impl SubmissionResult {
    pub const VERSION: u64 = 1;

    /// Adds up `cases`. Any fault of the grader among them becomes the status of the whole.
    pub fn new(assignment: &str, course: &str, suite: &Suite, cases: Vec<CaseResult>) -> Self {
        let fault = cases.iter().find(|case| case.outcome.verdict == Verdict::GraderError);
        Self {
            version: Self::VERSION,
            assignment: assignment.to_owned(),
            course: course.to_owned(),
            student: String::new(),
            author: None,
            status: if fault.is_some() { Status::GraderError } else { Status::Graded },
            message: fault.and_then(|case| case.outcome.failure.clone()).map(|fault| fault.message),
            score: cases.iter().map(|case| case.score).sum(),
            max_score: cases.iter().map(|case| case.info.max_score).sum(),
            warnings: Vec::new(),
            explored: None,
            provenance: None,
            topics: topic_scores(suite, &cases),
            cases,
        }
    }

    /// The one place where a result is cut to what its student may see. Of a hidden case that
    /// leaves its topic, verdict and points.
    pub fn for_student(mut self) -> Self {
        let hidden =
            self.cases.iter_mut().filter(|case| case.info.visibility == Visibility::Hidden);
        for (case, number) in hidden.zip(1..) {
            case.info.id = format!("{}/hidden-{number}", case.info.topic);
            (case.info.about, case.info.hint) = (None, None);
            case.outcome = Outcome::new(case.outcome.verdict);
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
            passed: cases.iter().filter(|case| case.outcome.passed()).count(),
            cases: cases.len(),
        }
    };
    cases.chunk_by(|a, b| a.info.topic == b.info.topic).map(score).collect()
}
