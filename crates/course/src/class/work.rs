//! Opens one student's files, and finds the work in them.

use pathgrade_runner::Submission;

use super::{Class, Student};
use crate::course::check_form;
use crate::download::{Handin, Timing};
use crate::intake::{Found, NotFound, Search, fingerprint};

/// What there is to grade for one student. Keep it until it is graded.
pub struct Work {
    pub(super) found: Result<Found, NotFound>,
    pub(super) timing: Timing,
}

impl Work {
    /// The error is a sentence for the student and for staff.
    pub fn submission(&self) -> Result<Submission, String> {
        self.found.as_ref().map(|found| found.submission.clone()).map_err(ToString::to_string)
    }
}

impl Class<'_> {
    pub fn work(&self, student: &Student) -> Work {
        let chosen = self.choose(student).and_then(|(timing, found)| {
            check_form(self.source_only, &found.submission)?;
            Ok((timing, found))
        });
        match chosen {
            Ok((timing, found)) => Work { found: Ok(found), timing },
            Err(why) => Work { found: Err(why), timing: Timing::Unknown },
        }
    }

    /// A team may have several handins. They must agree, and then the earliest counts.
    fn choose(&self, student: &Student) -> Result<(Timing, Found), NotFound> {
        if student.handins.is_empty() {
            return Err(if student.doubtful.is_empty() {
                NotFound::Missing
            } else {
                NotFound::WhoseUnknown
            });
        }
        let (mut versions, mut rivals, mut absence) = (Vec::new(), Vec::new(), None);
        let is_alone = student.handins.len() == 1;
        for handin in student.handins.iter().map(|&place| &self.download.handins[place]) {
            let path = |file: &str| {
                if is_alone || file == handin.label {
                    file.to_owned()
                } else {
                    format!("{}/{file}", handin.label)
                }
            };
            match self.search(handin, student) {
                Ok(found) => versions.push((handin.timing, path(&found.file), found)),
                Err(NotFound::Several(files)) => rivals.extend(files.iter().map(|file| path(file))),
                Err(why @ NotFound::Absent(_)) => absence = Some(why),
                Err(why) => return Err(why),
            }
        }
        let prints: Vec<String> =
            versions.iter().map(|(.., found)| fingerprint(&found.submission)).collect();
        if !rivals.is_empty() || prints.windows(2).any(|two| two[0] != two[1]) {
            rivals.extend(versions.into_iter().map(|(_, path, _)| path));
            return Err(NotFound::Several(rivals));
        }
        let earliest = versions.into_iter().min_by_key(|&(timing, ..)| timing);
        earliest
            .map(|(timing, _, found)| (timing, found))
            .ok_or(absence.unwrap_or(NotFound::Missing))
    }

    fn search(&self, handin: &Handin, student: &Student) -> Result<Found, NotFound> {
        let best = || {
            Search { tree: &self.download.files(handin, None)?, assignment: self.assignment }.best()
        };
        let Some(pin) = &student.pin else { return best() };
        let absent =
            || NotFound::Absent(format!("The pinned file {pin} is not among those handed in."));
        // A pin may begin with a handin's label, and then rules out the others.
        let (first, rest) = pin.split_once('/').unwrap_or((pin, ""));
        let is_label = |&place: &usize| self.download.handins[place].label == first;
        let inside = match student.handins.len() > 1 && student.handins.iter().any(is_label) {
            true if handin.label != first => return Err(absent()),
            true if rest.is_empty() => return best(),
            true => rest,
            false => pin,
        };
        let tree = self.download.files(handin, Some(inside))?;
        Search::pinned(tree, self.assignment, inside).unwrap_or_else(|| Err(absent()))
    }
}
