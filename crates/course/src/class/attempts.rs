//! Tells a student's attempts apart, and keeps those that could count.

use std::path::Path;

use jiff::Timestamp;
use pathgrade_harness::Attempt;
use pathgrade_runner::Submission;

use super::{Class, Student, Work};
use crate::download::{Handin, Uploads};
use crate::intake::{NotFound, fingerprint};
use crate::rules::Attempts;

/// An attempt, whether or not it holds work.
struct Opened {
    work: Work,
    moment: Option<Timestamp>,
    /// What staff would pin it by.
    name: String,
}

impl Class<'_> {
    pub(super) fn has_attempts(&self, student: &Student) -> bool {
        let timed = student.handins.iter().map(|&place| &self.download.handins[place]);
        let counts =
            timed.filter(|it| it.moment().is_some()).map(|it| it.listed_attempts.len().max(1));
        counts.sum::<usize>() > 1
    }

    /// Each piece of work of theirs that can be read, once.
    pub(crate) fn versions(&self, student: &Student) -> Vec<Submission> {
        let mut all =
            Vec::from_iter(self.open(student).iter().filter_map(|it| it.work.submission().ok()));
        all.dedup_by_key(|it| fingerprint(it));
        all
    }

    /// `None` where `attempts` does not decide: it is not set, there is a pin, or no time tells which is last.
    pub(super) fn attempts(&self, student: &Student) -> Option<Vec<Work>> {
        let rule = self.rules.attempts.filter(|_| student.pin.is_none())?;
        let mut all = self.open(student);
        let (of, is_best) = (all.len(), rule == Attempts::Best);
        for (opened, number) in all.iter_mut().zip(1..) {
            opened.work.attempt = Some(Attempt { number, of, is_best });
        }
        let last = all.iter().rposition(|it| !matches!(it.work.found, Err(NotFound::Absent(_))))?;
        let is_ordered =
            all[0].moment.is_some() && (last == 0 || all[last - 1].moment < all[last].moment);
        if of < 2 || !(is_best || is_ordered) {
            return None;
        }
        let any_is_read = all.iter().any(|it| it.work.found.is_ok());
        let mut remarks = Vec::new();
        if !is_best
            && let Some(twin) =
                all[..last].iter().find(|it| self.is_same_and_earlier(&it.work, &all[last].work))
        {
            remarks.push(format!(
                "{} holds the same code, and is less late. Pin it to make it count.",
                twin.name
            ));
        }
        let mut counting = Vec::new();
        for (place, Opened { work, name, .. }) in all.into_iter().enumerate() {
            match &work.found {
                Ok(_) if is_best => counting.push(work),
                _ if place == last && !(is_best && any_is_read) => counting.push(work),
                Err(why) if is_best || place > last => {
                    remarks.push(format!("The attempt {name} is left out. {why}"))
                }
                _ => {}
            }
        }
        for found in counting.iter_mut().filter_map(|work| work.found.as_mut().ok()) {
            found.remarks.extend(remarks.iter().cloned());
        }
        Some(counting)
    }

    fn is_same_and_earlier(&self, one: &Work, other: &Work) -> bool {
        let days = |work| self.lateness(work, 0).map(|it| it.days_begun());
        let both = one.found.as_ref().ok().zip(other.found.as_ref().ok());
        self.rules.late.is_some()
            && days(one) < days(other)
            && both.is_some_and(|(a, b)| a.builds_like(b))
    }

    /// The earliest first.
    fn open(&self, student: &Student) -> Vec<Opened> {
        let mut all = Vec::new();
        for handin in student.handins.iter().map(|&place| &self.download.handins[place]) {
            let listed =
                handin.listed_attempts.iter().map(|it| self.open_one(student, handin, Some(it)));
            let mut listed = Vec::from_iter(listed);
            // A module that has a row of its own is no attempt.
            let works = || listed.iter().filter_map(|it| it.work.found.as_ref().ok());
            let modules = listed.iter().map(|it| &it.name).filter(|name| {
                works()
                    .any(|work| work.uses_module(name) && !Path::new(&work.file).starts_with(name))
            });
            let modules = Vec::from_iter(modules.cloned());
            listed.retain(|it| !modules.contains(&it.name));
            // The rows may name files that the LMS no longer has.
            match listed.iter().all(|it| matches!(it.work.found, Err(NotFound::Absent(_)))) {
                true => all.push(self.open_one(student, handin, None)),
                false => all.extend(listed),
            }
        }
        all.sort_by_key(|it| it.moment);
        all
    }

    fn open_one(
        &self,
        student: &Student,
        handin: &Handin,
        listed: Option<&(Timestamp, String)>,
    ) -> Opened {
        let path = listed.map(|(_, path)| path);
        let work = match self.search(handin, Uploads::All, student, path.or(student.pin.as_ref())) {
            Ok(mut found) => {
                let timing = self.timing(handin, &mut found, student);
                self.taken(Work::of(found, handin, timing))
            }
            Err(why) => Work::lacking(why),
        };
        let moment = listed.map(|&(time, _)| time).or(handin.moment());
        Opened { work, moment, name: path.unwrap_or(&handin.label).clone() }
    }
}
