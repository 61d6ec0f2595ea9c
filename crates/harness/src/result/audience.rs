//! The one place where a result is cut to what the public may see.

use serde::{Deserialize, Serialize};

use crate::{Identity, Marking, Status, SubmissionResult};

/// From the least cut to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    #[default]
    Staff,
    PublicWithNames,
    Public,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "pseudonyms need the course's secret, in its secret.txt or in PATHGRADE_SECRET; \
     or add --names to publish the students' ids and names"
)]
pub struct NoPseudonyms;

impl Audience {
    pub fn is_staff(&self) -> bool {
        *self == Self::Staff
    }
}

impl SubmissionResult {
    /// The public gets the points by topic. The score is their sum, since a penalty or an adjustment
    /// would show as the difference.
    pub fn for_audience(self, audience: Audience) -> Result<Self, NoPseudonyms> {
        if audience <= self.audience {
            return Ok(self);
        }
        let by_hand = self.marking.as_ref().map(Marking::manual_maximum).unwrap_or_default();
        let status = match self.status {
            Status::Overridden => Status::Unmarked,
            status if status.has_mark() || status == Status::GraderError => status,
            _ => Status::Unmarked,
        };
        let topics = if status.has_mark() { self.topics } else { Vec::new() };
        let score = topics.iter().map(|topic| topic.score).sum();
        let (student, name) = match audience {
            Audience::Public => (self.pseudonym.clone().ok_or(NoPseudonyms)?, None),
            _ => (self.student, self.marking.and_then(|marking| marking.identity.name)),
        };
        let identity = Identity { name, ..Identity::default() };
        // Every field is named, so that a new one cannot slip through.
        Ok(Self {
            version: self.version,
            audience,
            assignment: self.assignment,
            course: self.course,
            student,
            pseudonym: self.pseudonym,
            author: None,
            status,
            message: None,
            score,
            max_score: self.max_score.less(by_hand),
            unchecked_points: None,
            marking: Some(Marking { identity, raw_score: score, ..Marking::default() }),
            warnings: Vec::new(),
            likely_faults: Vec::new(),
            hides_likely_faults: false,
            only_cases: None,
            explored: None,
            has_private_reference: false,
            provenance: None,
            topics,
            cases: Vec::new(),
        })
    }
}
