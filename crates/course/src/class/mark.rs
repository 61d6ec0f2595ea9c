//! Turns the points of the cases into a student's mark.

use std::path::Path;

use pathgrade_harness::{Marking, Patch, Points, Status, SubmissionResult, Submitted};

use super::{Class, Student, Work};
use crate::intake::{NotFound, fingerprint};

/// What the grader made of one attempt.
pub struct Graded<'a> {
    pub work: &'a Work,
    pub result: SubmissionResult,
    /// Of [`Work::mended`].
    pub mended: Option<SubmissionResult>,
}

/// A result on its way to being a mark.
pub(super) struct Draft {
    pub result: SubmissionResult,
    pub marking: Marking,
}

impl Class<'_> {
    /// Which of the `attempts` counts for this student, and their marked result.
    pub fn mark(&self, student: &Student, attempts: &[Graded<'_>]) -> (usize, SubmissionResult) {
        let patched = self.mark_as(student, attempts);
        if attempts.len() == 1 || attempts.iter().all(|it| it.mended.is_none()) {
            return patched;
        }
        // A patch may make an attempt the best, and yet another would be better after its late days.
        let unpatched = attempts.iter().map(|it| Graded {
            work: it.work,
            result: it.result.clone(),
            mended: None,
        });
        let unpatched = self.mark_as(student, &Vec::from_iter(unpatched));
        if patched.1.mark().is_some() && unpatched.1.mark() > patched.1.mark() {
            unpatched
        } else {
            patched
        }
    }

    fn mark_as(&self, student: &Student, attempts: &[Graded<'_>]) -> (usize, SubmissionResult) {
        let mut drafts = Vec::from_iter(attempts.iter().map(|it| self.draft(student, it)));
        let counted = best(&drafts);
        let (mut draft, work) = (drafts.swap_remove(counted), attempts[counted].work);
        if student.patch.is_some() && attempts.iter().all(|it| it.work.mended.is_none()) {
            draft.doubt_patch(work);
        }
        self.rules.manual.iter().for_each(|manual| draft.expect_manual_points(&manual.path));
        self.spend_late_days(student, work, &mut draft);
        draft.apply_override();

        let Draft { result, mut marking } = draft;
        if self.is_penalty_provisional && marking.penalty > Points::ZERO {
            let caveat = "The late penalty is provisional. Your free late days are not known here, and the staff apply them later.";
            marking.caveats.push(caveat.to_owned());
        }
        if !result.status.has_mark() && result.status != Status::Held {
            if !marking.adjustments.is_empty() {
                marking.attention.push("Their adjustment has no mark to apply to.".to_owned());
            }
            if marking.manual_points() > Points::ZERO && result.status != Status::Excused {
                marking.attention.push(
                    "They have points by hand, and no mark. An override gives one.".to_owned(),
                );
            }
        }
        (counted, result.with_marking(marking))
    }

    /// As far as the late penalty, with no late day spent.
    fn draft(&self, student: &Student, graded: &Graded<'_>) -> Draft {
        let work = graded.work;
        let marking = Marking {
            identity: student.identity.clone(),
            attempt: work.attempt,
            manual: student.manual.clone(),
            comment: student.comment.clone(),
            adjustments: student.adjustments.clone(),
            overriding: student.overriding.clone(),
            caveats: self.caveats.clone(),
            attention: student.remarks.clone(),
            ..Marking::default()
        };
        let mut draft = Draft { result: graded.result.clone(), marking };
        let deduction = draft.apply_patch(student, graded);
        self.describe_work(student, work, &mut draft);

        let Draft { result, marking } = &mut draft;
        result.student.clone_from(&student.id);
        result.pseudonym.clone_from(&student.pseudonym);
        result.max_score = result.max_score + marking.manual_maximum();
        marking.raw_score = result.score.less(deduction) + marking.manual_points();
        if result.status == Status::StandInMissing && !student.adjustments.is_empty() {
            // The instructor has looked, and has given a mark.
            result.status = Status::BuildFailed;
        } else if result.status == Status::StandInMissing && student.overriding.is_none() {
            let advice = "If Unity has it, add it under stand-ins/ and grade again. \
                          If not, an adjustment gives their mark.";
            marking.attention.insert(0, advice.to_owned());
        }
        if student.is_excused && result.status != Status::GraderError {
            (result.status, result.message) = (Status::Excused, None);
        }
        if result.status.has_mark() && student.overriding.is_none() {
            self.describe_lateness(work, marking);
            match self.penalty(work, 0, marking.raw_score, result.max_score) {
                Some(penalty) => marking.penalty = penalty,
                None => draft.hold(
                    "The late policy needs the time of this submission.",
                    "List it with --times, or grant an extension.",
                ),
            }
        }
        draft
    }

    /// Records which work it is of, or why there is none, and what staff should know of that.
    fn describe_work(&self, student: &Student, work: &Work, Draft { result, marking }: &mut Draft) {
        let handins = student.handins.iter().map(|&place| &self.download.handins[place]);
        marking.attention.extend(handins.flat_map(|handin| handin.remarks.iter().cloned()));
        for &place in &student.doubtful {
            let label = &self.download.handins[place].label;
            marking.attention.push(format!("{label} may be theirs."));
        }
        match &work.found {
            Ok(found) => {
                marking.attention.extend(found.remarks.iter().cloned());
                marking.attention.extend(self.shipped.resemblance(&found.submission, &work.handin));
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
                let advice = match self.rules.attempts.is_none() && self.has_attempts(student) {
                    true => "Pin one in marking.yaml, or set `attempts` there to `last` or `best`.",
                    false => "Pin one in marking.yaml.",
                };
                marking
                    .attention
                    .splice(0..0, student.overriding.is_none().then(|| advice.to_owned()));
            }
            Err(NotFound::Absent(_) | NotFound::Unusable(_)) => {}
        }
    }
}

/// The earliest of those with the best mark. One that has no mark yet could be better, unless that is full.
fn best(drafts: &[Draft]) -> usize {
    let mark = |it: &Draft| it.marking.raw_score.less(it.marking.penalty);
    let marked = drafts.iter().enumerate().filter(|(_, it)| it.result.status.has_mark());
    let open = drafts.iter().position(|it| !it.result.status.has_mark());
    match marked.min_by_key(|(_, it)| std::cmp::Reverse(mark(it))) {
        Some((place, it)) if open.is_none() || mark(it) >= it.result.max_score => place,
        _ => open.unwrap_or_default(),
    }
}

impl Draft {
    /// `why` is for the student, and `advice` for staff. An override needs to wait for nothing.
    pub(super) fn hold(&mut self, why: &str, advice: &str) {
        let Self { result, marking } = self;
        if marking.overriding.is_some()
            || !(result.status.has_mark() || result.status == Status::Held)
        {
            return;
        }
        let earlier = result.message.replace(why.to_owned()).unwrap_or_default();
        match result.status {
            Status::Held => result.message = Some(format!("{earlier} {why}")),
            Status::BuildFailed | Status::LoadFailed => {
                result.message = Some(format!("{why}\n{earlier}"));
                let cause = earlier.lines().next().unwrap_or_default();
                marking.attention.insert(0, format!("It does not build: {cause}"));
            }
            _ => {}
        }
        result.status = Status::Held;
        marking.attention.insert(0, advice.to_owned());
    }

    /// Takes the mended copy's result if that is the better one, and returns what it costs.
    fn apply_patch(&mut self, student: &Student, graded: &Graded<'_>) -> Points {
        let (Some(patch), Some(copy), Some(mended)) =
            (&student.patch, &graded.work.mended, &graded.mended)
        else {
            return Points::ZERO;
        };
        let (deduction, unpatched_score) = (patch.rule.deduction, self.result.mark());
        let counts = mended.mark().is_some_and(|mark| match unpatched_score {
            Some(score) => mark.less(deduction) > score,
            None => self.result.status != Status::GraderError,
        });
        if counts || mended.status == Status::GraderError {
            // The patch goes on naming the work by this hash.
            let provenance = self.result.provenance.take();
            self.result = SubmissionResult { provenance, ..mended.clone() };
        } else {
            let outcome = match mended.status {
                Status::Graded => format!("scores {}, less {deduction}", mended.score),
                other => format!("has the status `{other}`"),
            };
            self.marking
                .attention
                .push(format!("Their patch does not count: the mended copy {outcome}."));
        }
        let (reason, diff) = (patch.rule.reason.clone(), copy.diff.clone());
        self.marking.patch = Some(Patch { deduction, reason, diff, unpatched_score, counts });
        if counts { deduction } else { Points::ZERO }
    }

    fn doubt_patch(&mut self, work: &Work) {
        match work.submission().ok().and_then(|it| it.fingerprint().ok()) {
            Some(hash) => self.hold(
                "The staff's patch does not name this version of the work.",
                &format!("Remove the patch, or mend this work and give it `of: {hash}`."),
            ),
            None => self.marking.attention.push("Their patch has no work to mend.".to_owned()),
        }
    }

    fn expect_manual_points(&mut self, sheet: &Path) {
        let unmarked = self.marking.manual.iter().filter(|part| part.score.is_none());
        let names = Vec::from_iter(unmarked.map(|part| &*part.name)).join(", ");
        if !names.is_empty() {
            self.hold(
                &format!("Not yet marked by hand: {names}."),
                &format!("Fill in {}.", sheet.display()),
            );
        }
    }

    fn apply_override(&mut self) {
        let Self { result, marking } = self;
        let Some(overriding) = &marking.overriding else { return };
        if !result.status.has_mark() {
            result.status = Status::Overridden;
        }
        if overriding.score > result.max_score {
            marking
                .attention
                .push(format!("Their override is above the maximum, {}.", result.max_score));
        }
        if !std::mem::take(&mut marking.adjustments).is_empty() {
            marking
                .attention
                .push("Their override is final, so their adjustment is left out.".to_owned());
        }
    }
}
