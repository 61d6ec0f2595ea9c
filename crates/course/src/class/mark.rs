//! Turns the points of the cases into a student's mark.

use jiff::ZonedDateTime;
use pathgrade_harness::{Marking, Points, Status, SubmissionResult, Submitted};

use super::{Class, Student, Work};
use crate::download::Timing;
use crate::intake::{NotFound, fingerprint};
use crate::rules::Lateness;

impl Class<'_> {
    /// `result` is the grader's, for this `work`.
    pub fn mark(
        &self,
        student: &Student,
        work: &Work,
        mut result: SubmissionResult,
    ) -> SubmissionResult {
        result.student.clone_from(&student.id);
        result.pseudonym.clone_from(&student.pseudonym);
        let mut marking = Marking {
            identity: student.identity.clone(),
            raw_score: result.score,
            adjustments: student.adjustments.clone(),
            attention: student.remarks.clone(),
            ..Marking::default()
        };
        let handins = student.handins.iter().map(|&place| &self.download.handins[place]);
        marking.attention.extend(handins.flat_map(|handin| handin.remarks.iter().cloned()));
        for &place in &student.doubtful {
            let label = &self.download.handins[place].label;
            marking.attention.push(format!("{label} may be theirs."));
        }
        match &work.found {
            Ok(found) => {
                marking.attention.extend(found.remarks.iter().cloned());
                marking.attention.extend(self.shipped.resemblance(&found.submission));
                marking.attention.extend(found.submission.notice(self.assignment));
                marking.submitted = Some(Submitted {
                    handin: work.handin.clone(),
                    file: found.file.clone(),
                    fingerprint: fingerprint(&found.submission),
                    time: work.timing.time().map(|time| time.to_string()),
                });
            }
            Err(NotFound::Missing) => result.status = Status::Missing,
            Err(NotFound::WhoseUnknown) => result.status = Status::Ambiguous,
            Err(NotFound::Several(_)) => {
                result.status = Status::Ambiguous;
                marking.attention.insert(0, "Pin one in marking.yaml.".to_owned());
            }
            Err(NotFound::Absent(_) | NotFound::Unusable(_)) => {}
        }
        if result.status == Status::StandInMissing && !student.adjustments.is_empty() {
            // The instructor has looked, and has given a mark.
            result.status = Status::BuildFailed;
        } else if result.status == Status::StandInMissing {
            let advice = "If Unity has it, add it under stand-ins/ and grade again. \
                          If not, an adjustment gives their mark.";
            marking.attention.insert(0, advice.to_owned());
        }
        if student.is_excused && result.status != Status::GraderError {
            (result.status, result.message) = (Status::Excused, None);
        }
        if result.status.has_mark() {
            match self.penalty(work, &result, &mut marking) {
                Some(penalty) => marking.penalty = penalty,
                None => {
                    result.status = Status::Held;
                    result.message =
                        Some("The late policy needs the time of this submission.".to_owned());
                    marking
                        .attention
                        .insert(0, "List it with --times, or grant an extension.".to_owned());
                }
            }
        }
        if !result.status.has_mark() && !marking.adjustments.is_empty() {
            marking.attention.push("Their adjustment has no mark to apply to.".to_owned());
        }
        result.with_marking(marking)
    }

    /// The latest of the class's due date and the extensions of all who share the work, and whether
    /// any of them has one. So a team is late together, and an extension costs no one.
    fn due_date(&self, work: &Work) -> (Option<&ZonedDateTime>, bool) {
        let shares = |student: &Student| {
            student.handins.iter().any(|&place| self.download.handins[place].label == work.handin)
        };
        let extensions: Vec<&Option<ZonedDateTime>> = (self.students.iter())
            .filter(|student| !student.extensions.is_empty() && shares(student))
            .flat_map(|student| &student.extensions)
            .collect();
        let dates = extensions.iter().map(|due| due.as_ref()).chain([self.rules.due.as_ref()]);
        let latest = dates.reduce(|one, other| Some(one?.max(other?))).flatten();
        (latest, !extensions.is_empty())
    }

    /// `None` if it cannot be told.
    fn penalty(
        &self,
        work: &Work,
        result: &SubmissionResult,
        marking: &mut Marking,
    ) -> Option<Points> {
        let (timing, (due, is_extended)) = (work.timing, self.due_date(work));
        let lateness = match (timing, due) {
            (Timing::At(time), Some(due)) => Some(Lateness::of(time, due)),
            (Timing::At(_), None) | (Timing::MarkedOnTime, _) => Some(Lateness::OnTime),
            (Timing::MarkedLate | Timing::Unknown, _) if is_extended => {
                if due.is_some() && self.rules.late.is_some() {
                    marking.attention.push(
                        "No time shows whether the extension was met; there is no penalty."
                            .to_owned(),
                    );
                }
                Some(Lateness::OnTime)
            }
            (Timing::MarkedLate, _) => Some(Lateness::Marked),
            (Timing::Unknown, _) => None,
        };
        marking.lateness = match lateness {
            Some(lateness) if is_extended => Some(format!("{lateness}, with an extension.")),
            None | Some(Lateness::OnTime) => None,
            Some(lateness) => Some(format!("{lateness}.")),
        };
        let Some(policy) = &self.rules.late else { return Some(Points::ZERO) };
        policy.penalty(lateness?, result.score, result.max_score)
    }
}
