use serde::{Deserialize, Serialize};

use crate::{CallFailure, FailureCause, Figure, Mistake, Panel};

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
    /// The text of a case file: a smallest input that fails in the same way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minimal: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shrunk: Option<Shrunk>,
    /// The larger of its shares of the two time limits, as measured from outside.
    #[serde(skip)]
    pub share_of_limit: f64,
}

/// What came of the `minimal` case.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shrunk {
    /// Such as `2 cells, 1 obstacle`.
    pub size: String,
    /// Whether it can be worked through by hand.
    pub tiny: bool,
    pub failure: Failure,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub output: String,
}

/// What failures that teach the same lesson share.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cause(Verdict, String);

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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub figures: Vec<Figure>,
}

impl Outcome {
    pub fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            seconds: 0.0,
            failure: None,
            warning: None,
            output: String::new(),
            minimal: None,
            shrunk: None,
            share_of_limit: 0.0,
        }
    }

    pub fn failed(verdict: Verdict, message: impl Into<String>) -> Self {
        Self::of(verdict, Failure { message: message.into(), ..Failure::default() })
    }

    fn of(verdict: Verdict, failure: Failure) -> Self {
        Self { failure: Some(failure), ..Self::new(verdict) }
    }

    /// The rule that was broken, or the line that panicked. `None` if there is no failure to show.
    pub fn cause(&self) -> Option<Cause> {
        let Failure { rule, place, message, .. } = self.failure.as_ref()?;
        // Other messages quote their input, and would make every failure a cause of its own.
        let missing_function = Some(message).filter(|_| self.verdict == Verdict::NotImplemented);
        Some(Cause(
            self.verdict,
            rule.as_ref().or(place.as_ref()).or(missing_function).cloned().unwrap_or_default(),
        ))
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
    fn from(CallFailure { cause, message, place, call, moment }: CallFailure) -> Self {
        let when = moment.map(|moment| moment + ", ").unwrap_or_default();
        let (verdict, message) = match cause {
            FailureCause::Malformed => return Mistake::malformed(&message).into(),
            FailureCause::Panic => {
                (Verdict::Crashed, format!("{when}`{call}` panicked: {message}"))
            }
            FailureCause::Unwritten => {
                (Verdict::NotImplemented, format!("Reached code that is {message}."))
            }
        };
        Self::of(verdict, Failure { message, place, ..Failure::default() })
    }
}
