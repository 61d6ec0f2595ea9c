//! What a class's run adds to a result: whose it is, and how the cases' points became the mark.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::{
    Adjustment, Attempt, Change, Exploration, LateDays, ManualPart, Override, Patch, Points,
};

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marking {
    pub identity: Identity,
    pub submitted: Option<Submitted>,
    pub attempt: Option<Attempt>,
    pub patch: Option<Patch>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub manual: Vec<ManualPart>,
    /// The graders', on the parts that they mark by hand.
    pub comment: Option<String>,
    /// The sum of the cases and of those parts, less a patch's deduction.
    pub raw_score: Points,
    /// For lateness. It is never more than the raw score.
    pub penalty: Points,
    /// A sentence, if the work was late or had an extension.
    pub lateness: Option<String>,
    pub late_days: Option<LateDays>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub adjustments: Vec<Adjustment>,
    #[serde(rename = "override")]
    pub overriding: Option<Override>,
    pub kept: Option<Kept>,
    /// Sentences for the student, on what this score cannot take into account.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub caveats: Vec<String>,
    /// In a regrade.
    pub change: Option<Change>,
    /// With `--explore`, if the cases gave full marks. Students never see it.
    pub exploration: Option<Exploration>,
    /// Why staff should look. Students never see it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attention: Vec<String>,
}

/// All that a download and a roster say of one person. Ids are text: `007` is not `7`.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    pub name: Option<String>,
    pub canvas_id: Option<String>,
    /// The participant's number, which is not the user's id.
    pub moodle_id: Option<String>,
    /// The first number in the name of their folder. It tells namesakes apart, and is in no gradebook.
    pub brightspace_id: Option<String>,
    /// Student numbers and logins.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ids: Vec<String>,
    pub email: Option<String>,
    /// What their file or folder is called, where that could be an id, a name or a team.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<String>,
    pub team: Option<String>,
}

/// Which work was graded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submitted {
    /// What the download calls the files that it came with.
    pub handin: String,
    /// Its path among the student's files, with archives as folders.
    pub file: String,
    /// Changes when the work does.
    pub fingerprint: String,
    /// RFC 3339
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<String>,
}

/// The marks of a released run, which a regrade may not lower.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub score: Points,
    pub score_without_penalty: Points,
}

impl Identity {
    /// Whoever a word stands for, which could be an id, an email address or a name.
    pub fn called(word: &str) -> Self {
        Self { labels: vec![word.to_owned()], ..Self::default() }
    }

    /// `id`, and the name if that says more: `101 (Student One)`.
    pub fn described(&self, id: &str) -> String {
        let name = self.name.as_ref().filter(|&name| name != id);
        name.map_or(id.to_owned(), |name| format!("{id} ({name})"))
    }
}

impl Marking {
    /// The final score.
    pub fn score(&self) -> Points {
        self.earned().max(self.kept.map_or(Points::ZERO, |kept| kept.score))
    }

    /// For an LMS that applies a late policy of its own.
    pub fn score_without_penalty(&self) -> Points {
        let kept = self.kept.map_or(Points::ZERO, |kept| kept.score_without_penalty);
        self.adjusted(self.raw_score.into()).max(kept)
    }

    /// The final score, were no released mark kept.
    pub fn earned(&self) -> Points {
        self.adjusted(f64::from(self.raw_score) - f64::from(self.penalty))
    }

    pub fn adjustment(&self) -> f64 {
        let sum = self.adjustments.iter().fold(0.0, |sum, adjustment| sum + adjustment.points);
        (sum * 1e6).round() / 1e6
    }

    /// Those that are given so far.
    pub fn manual_points(&self) -> Points {
        self.manual.iter().filter_map(|part| part.score).sum()
    }

    pub fn manual_maximum(&self) -> Points {
        self.manual.iter().map(|part| part.max_score).sum()
    }

    /// Gives back the late days that raise nothing, now that the mark cannot fall below `floor`.
    pub(crate) fn spare_late_days(&mut self, floor: Points) {
        let Some(days) = &mut self.late_days else { return };
        let (Some(balance), Some(spent @ 1..)) = (days.before, days.spent) else { return };
        let earned = days.marks.clone();
        days.marks.iter_mut().for_each(|mark| *mark = floor.max(*mark));
        let needed = days.worth_spending(balance);
        days.spent = Some(needed);
        self.penalty = self.penalty + earned[spent as usize].less(earned[needed as usize]);
    }

    fn adjusted(&self, score: f64) -> Points {
        self.overriding.as_ref().map_or(Points::nearest(score + self.adjustment()), |it| it.score)
    }
}
