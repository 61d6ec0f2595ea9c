use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::{AnswerKey, Points, Question};

/// A case as its file gives it, before it has facts or points.
#[derive(Clone)]
pub struct WrittenCase {
    pub name: String,
    pub about: Option<String>,
    pub hint: Option<String>,
    /// Its share of its topic's points, relative to the other cases there.
    pub weight: Points,
    pub visibility: Visibility,
    pub question: Arc<dyn Question>,
}

/// A case that is ready to run.
#[derive(Clone)]
pub struct Case {
    pub info: CaseInfo,
    pub key: Arc<dyn AnswerKey>,
}

/// What a result repeats of its case.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseInfo {
    /// `topic/name`
    pub id: String,
    pub topic: String,
    pub origin: Origin,
    pub visibility: Visibility,
    pub max_score: Points,
    pub about: Option<String>,
    pub hint: Option<String>,
    /// Why everyone gets its points, whatever the verdict.
    pub voided: Option<String>,
}

impl CaseInfo {
    /// What a student sees for the id of the suite's `number`th hidden case, from 1.
    pub fn masked_id(&self, number: usize) -> String {
        format!("{}/hidden-{number}", self.topic)
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    #[default]
    Visible,
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Authored,
    Generated,
    /// From the student's own case file, and never scored.
    Own,
    /// It stands for a known fault, and is passed if one of the student's own cases catches that.
    Fault,
}

impl WrittenCase {
    pub(crate) fn info(&self, topic: &str, origin: Origin, max_score: Points) -> CaseInfo {
        CaseInfo {
            id: format!("{topic}/{}", self.name),
            topic: topic.to_owned(),
            origin,
            visibility: self.visibility,
            max_score,
            about: self.about.clone(),
            hint: self.hint.clone(),
            voided: None,
        }
    }

    /// The key of a case that has no snapshot.
    pub(crate) fn key(&self) -> Result<Arc<dyn AnswerKey>, String> {
        self.question.clone().key_from_reference().ok_or_else(|| {
            format!(
                "case `{}`: this assignment's reference is private, so give the right answer \
                 under the key `expected`",
                self.name
            )
        })
    }

    /// As a student's own case: unscored, and judged against the reference.
    pub fn into_own(self, topic: &str) -> Result<Case, String> {
        let info = self.info(topic, Origin::Own, Points::ZERO);
        let info = CaseInfo { visibility: Visibility::Visible, ..info };
        Ok(Case { info, key: self.key()? })
    }
}
