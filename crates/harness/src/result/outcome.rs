use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::{Figure, Mistake, Objection, Panel, Sign};

/// What came of running one case, whatever it is worth.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The submission's own time in its calls.
    pub seconds: f64,
    pub failure: Option<Failure>,
    pub warning: Option<String>,
    /// The start and end of what the submission printed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub output: String,
    /// The text of a case file: a smallest input that fails in the same way.
    pub minimal: Option<String>,
    pub shrunk: Option<Shrunk>,
    /// The larger of its shares of the two time limits, as measured from outside.
    #[serde(skip)]
    pub share_of_limit: f64,
    /// For naming the likely bug. `None` if it passed, or was not run to an end.
    #[serde(skip)]
    pub sign: Option<Sign>,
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

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    Wrong,
    Crashed,
    Timeout,
    OutOfMemory,
    NotImplemented,
    BuildFailed,
    #[default]
    Skipped,
    /// The grader's fault. It says nothing of the submission.
    GraderError,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub message: String,
    /// The rule of the handout that a wrong answer breaks.
    pub rule: Option<String>,
    /// `file:line` in the student's code.
    pub place: Option<String>,
    /// The student's calls that led there, innermost first, each as `file:line in function`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub frames: Vec<String>,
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
        Self { verdict, sign: Sign::of_verdict(verdict), ..Self::default() }
    }

    pub fn failed(verdict: Verdict, message: impl Into<String>) -> Self {
        Self::of(verdict, Failure { message: message.into(), ..Failure::default() })
    }

    pub fn of(verdict: Verdict, failure: Failure) -> Self {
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
    fn from(Mistake { rule, message, panels, .. }: Mistake) -> Self {
        let rule = Some(rule.into_owned());
        Self::of(Verdict::Wrong, Failure { message, rule, panels, ..Failure::default() })
    }
}

impl From<Objection> for Outcome {
    fn from(objection: Objection) -> Self {
        match objection {
            Objection::Mistake(mistake) => mistake.into(),
            Objection::Fault(fault) => Self::failed(Verdict::GraderError, fault.0),
        }
    }
}
