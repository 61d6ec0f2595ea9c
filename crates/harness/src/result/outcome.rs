use serde::{Deserialize, Serialize};

use crate::{CallFailure, FailureCause, Mistake, Panel};

/// What came of running one case, whatever it is worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The submission's own time in its calls.
    pub seconds: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// The start and end of what the submission printed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub output: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    Wrong,
    Crashed,
    Timeout,
    OutOfMemory,
    NotImplemented,
    BuildFailed,
    Skipped,
    /// The grader's fault. It says nothing of the submission.
    GraderError,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub message: String,
    /// The rule of the handout that a wrong answer breaks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// `file:line` in the student's code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// The case's input as YAML, cut if it is long.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub input: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub panels: Vec<Panel>,
}

impl Outcome {
    pub fn new(verdict: Verdict) -> Self {
        Self { verdict, seconds: 0.0, failure: None, warning: None, output: String::new() }
    }

    pub fn failed(verdict: Verdict, message: impl Into<String>) -> Self {
        Self::of(verdict, Failure { message: message.into(), ..Failure::default() })
    }

    fn of(verdict: Verdict, failure: Failure) -> Self {
        Self { failure: Some(failure), ..Self::new(verdict) }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }
}

impl From<Mistake> for Outcome {
    fn from(Mistake { rule, message, panels }: Mistake) -> Self {
        let rule = Some(rule.to_owned());
        Self::of(Verdict::Wrong, Failure { message, rule, panels, ..Failure::default() })
    }
}

impl From<CallFailure> for Outcome {
    fn from(CallFailure { cause, message, place, call }: CallFailure) -> Self {
        let (verdict, message) = match cause {
            FailureCause::Malformed => return Mistake::malformed(&message).into(),
            FailureCause::Panic => (Verdict::Crashed, format!("`{call}` panicked: {message}")),
            FailureCause::Unwritten => {
                (Verdict::NotImplemented, format!("Reached code that is {message}."))
            }
        };
        Self::of(verdict, Failure { message, place, ..Failure::default() })
    }
}
