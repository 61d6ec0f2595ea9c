//! How late a piece of work is, and what that costs.

use jiff::{Span, ZonedDateTime};
use pathgrade_harness::{InputError, Marking, Points};

use super::{Class, Student, Work};
use crate::download::Timing;
use crate::rules::Lateness;
use crate::time::Clock;

impl Class<'_> {
    /// Blackboard and Brightspace name no zone. Work stays without a time if the course does not either.
    pub(super) fn read_written_times(&mut self, clock: &Clock) {
        for handin in self.download.handins.iter_mut().filter(|_| clock.zone.is_some()) {
            match handin.written_time.as_ref().map(|text| clock.instant(text)) {
                Some(Ok(time)) => handin.timing = Timing::At(time),
                Some(Err(why)) => handin.remarks.push(format!("Its time cannot be read: {why}.")),
                None => {}
            }
        }
    }

    /// Refuses a late policy that nothing here lets it apply.
    pub(super) fn expect_times(&mut self, clock: &Clock) -> Result<(), InputError> {
        if self.rules.late.is_none() {
            return Ok(());
        }
        let needs_times = self.needs_times();
        let is_enough = |timing| match timing {
            Timing::At(_) => true,
            Timing::MarkedOnTime | Timing::MarkedLate => !needs_times,
            Timing::Unknown => false,
        };
        if self.download.handins.iter().any(|handin| is_enough(handin.timing)) {
            // Other files can be named exactly as Canvas names those that are on time.
            let is_unmarked = |timing| matches!(timing, Timing::MarkedOnTime | Timing::Unknown);
            if self.download.handins.iter().all(|handin| is_unmarked(handin.timing)) {
                let note = "No file is marked LATE, so no one is late. If the files are not from Canvas, give --times.";
                self.notes.push(note.to_owned());
            }
            return Ok(());
        }
        if clock.zone.is_none() && self.download.handins.iter().any(|it| it.written_time.is_some())
        {
            let cause = "its times name no zone; set `time_zone` in course.yaml to that of the LMS";
            return Err(InputError::new(&self.download.path, cause));
        }
        let cause = format!(
            "the late policy needs to know when each submission came in, and {} does not say; give --times with a CSV that has the columns `id` and `submitted_at`",
            self.download.layout
        );
        Err(InputError::new(&self.download.path, cause))
    }

    /// Whether a mark that says only "late" is too little.
    fn needs_times(&self) -> bool {
        self.allowance.is_some() || self.rules.late.as_ref().is_some_and(|it| it.needs_times())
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

    /// Each of the `free_days` moves the due date by a day. `None` if it cannot be told.
    pub(super) fn lateness(&self, work: &Work, free_days: u32) -> Option<Lateness> {
        let (due, is_extended) = self.due_date(work);
        match (work.timing, due) {
            (Timing::At(time), Some(due)) => {
                let due = due.checked_add(Span::new().try_days(free_days).ok()?).ok()?;
                Some(Lateness::of(time, &due))
            }
            (Timing::At(_), None) | (Timing::MarkedOnTime, _) => Some(Lateness::OnTime),
            (Timing::MarkedLate | Timing::Unknown, _) if is_extended => Some(Lateness::OnTime),
            (Timing::MarkedLate, _) => Some(Lateness::Marked),
            (Timing::Unknown, _) => None,
        }
    }

    /// `None` if it cannot be told.
    pub(super) fn penalty(
        &self,
        work: &Work,
        free_days: u32,
        raw: Points,
        max: Points,
    ) -> Option<Points> {
        let Some(policy) = &self.rules.late else { return Some(Points::ZERO) };
        match self.lateness(work, free_days)? {
            Lateness::Marked if self.needs_times() => None,
            lateness => policy.penalty(lateness, raw, max),
        }
    }

    pub(super) fn describe_lateness(&self, work: &Work, marking: &mut Marking) {
        let (due, is_extended) = self.due_date(work);
        let is_unknown = matches!(work.timing, Timing::MarkedLate | Timing::Unknown);
        let is_in_doubt = is_extended && is_unknown && due.is_some();
        if is_in_doubt && self.rules.late.is_some() {
            let remark = "No time shows whether the extension was met; there is no penalty.";
            marking.attention.push(remark.to_owned());
        }
        marking.lateness = match self.lateness(work, 0) {
            _ if is_in_doubt => Some("It has an extension, and its time is not known.".to_owned()),
            Some(lateness) if is_extended => Some(format!("{lateness}, with an extension.")),
            None | Some(Lateness::OnTime) => None,
            Some(lateness) => Some(format!("{lateness}.")),
        };
    }

    /// Whether anything that they may have handed in could cost a penalty, once it has a mark.
    pub(super) fn may_be_late(&self, student: &Student) -> bool {
        let is_late = |place: &usize| {
            let handin = &self.download.handins[*place];
            let work = Work::unopened(handin);
            self.lateness(&work, 0) != Some(Lateness::OnTime)
        };
        self.rules.late.is_some() && student.handins.iter().chain(&student.doubtful).any(is_late)
    }
}
