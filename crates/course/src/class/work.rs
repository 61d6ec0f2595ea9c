//! Opens one student's files, and finds the work in them.

use std::path::Path;

use pathgrade_harness::{Assignment, Submitted};
use pathgrade_runner::Submission;

use super::{Class, Student, Team};
use crate::Download;
use crate::download::{Handin, Timing};
use crate::intake::{Found, NotFound, Search, fingerprint};

/// What there is to grade for one team. Keep it until it is graded.
pub struct Work {
    pub(super) found: Result<Found, NotFound>,
    /// The label of the handin that it is in.
    pub(super) handin: String,
    pub(super) timing: Timing,
}

impl Work {
    fn of(found: Found, handin: &Handin) -> Self {
        Self { found: Ok(found), handin: handin.label.clone(), timing: handin.timing }
    }

    /// The error is a sentence for the student and for staff.
    pub fn submission(&self) -> Result<Submission, String> {
        self.found.as_ref().map(|found| found.submission.clone()).map_err(ToString::to_string)
    }
}

impl Download {
    /// The very work that an earlier run graded, if it is still here.
    pub fn recover(&self, graded: &Submitted, assignment: &Assignment) -> Option<Work> {
        let handin = self.handins.iter().find(|handin| handin.label == graded.handin)?;
        // It may have been pinned, by its own path or by that of a folder around it.
        let pins = Path::new(&graded.file).ancestors().filter_map(Path::to_str);
        let mut versions = pins.filter_map(|pin| {
            self.search(handin, assignment, Some(pin).filter(|pin| !pin.is_empty())).ok()
        });
        let found = versions.find(|found| fingerprint(&found.submission) == graded.fingerprint)?;
        Some(Work::of(found, handin))
    }

    fn search(
        &self,
        handin: &Handin,
        assignment: &Assignment,
        pin: Option<&str>,
    ) -> Result<Found, NotFound> {
        let tree = self.files(handin, pin)?;
        match pin {
            None => Search { tree: &tree, assignment }.best(),
            Some(pin) => Search::pinned(tree, assignment, pin).unwrap_or_else(|| Err(absent(pin))),
        }
    }
}

impl Class<'_> {
    pub fn work(&self, team: &Team<'_>) -> Work {
        let chosen = self.choose(team.members[0]).and_then(|(handin, found)| {
            self.forms.check(&found.submission, self.assignment)?;
            Ok(Work::of(found, handin))
        });
        chosen.unwrap_or_else(|why| Work {
            found: Err(why),
            handin: String::new(),
            timing: Timing::Unknown,
        })
    }

    /// A team may have several handins. They must agree, and then the earliest counts.
    fn choose(&self, student: &Student) -> Result<(&Handin, Found), NotFound> {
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
                Ok(found) => versions.push((handin, path(&found.file), found)),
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
        let earliest = versions.into_iter().min_by_key(|(handin, ..)| handin.timing);
        earliest
            .map(|(handin, _, found)| (handin, found))
            .ok_or(absence.unwrap_or(NotFound::Missing))
    }

    fn search(&self, handin: &Handin, student: &Student) -> Result<Found, NotFound> {
        let search = |pin| self.download.search(handin, self.assignment, pin);
        let Some(pin) = &student.pin else { return search(None) };
        // A pin may begin with a handin's label, and then rules out the others.
        let (first, rest) = pin.split_once('/').unwrap_or((pin, ""));
        let is_label = |&place: &usize| self.download.handins[place].label == first;
        match student.handins.len() > 1 && student.handins.iter().any(is_label) {
            true if handin.label != first => Err(absent(pin)),
            true => search(Some(rest).filter(|rest| !rest.is_empty())),
            false => search(Some(pin)),
        }
    }
}

fn absent(pin: &str) -> NotFound {
    NotFound::Absent(format!("The pinned file {pin} is not among those handed in."))
}
