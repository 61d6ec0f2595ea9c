//! Opens one student's files, and finds the work in them.

use std::path::Path;

use pathgrade_harness::{Assignment, Attempt, Submitted};
use pathgrade_runner::{Submission, TextFile};
use unicode_normalization::UnicodeNormalization;

use super::{Class, Student, Team};
use crate::Download;
use crate::download::{Handin, Timing, Uploads};
use crate::intake::{Found, NotFound, Search, Starters, Tree, fingerprint};
use crate::rules::Mended;

/// One attempt that there is to grade for a team. Keep it until it is graded.
pub struct Work {
    pub(super) found: Result<Found, NotFound>,
    /// The label of the handin that it is in.
    pub(super) handin: String,
    pub(super) timing: Timing,
    pub(super) attempt: Option<Attempt>,
    pub(super) mended: Option<Mended>,
}

impl Work {
    pub(super) fn of(found: Found, handin: &Handin, timing: Timing) -> Self {
        Self { found: Ok(found), timing, ..Self::unopened(handin) }
    }

    pub(super) fn unopened(handin: &Handin) -> Self {
        Self {
            handin: handin.label.clone(),
            timing: handin.timing,
            ..Self::lacking(NotFound::Missing)
        }
    }

    pub(super) fn lacking(why: NotFound) -> Self {
        let (handin, timing) = (String::new(), Timing::Unknown);
        Self { found: Err(why), handin, timing, attempt: None, mended: None }
    }

    /// The copy that staff have mended, if their patch is of this work.
    pub fn mended(&self) -> Option<Submission> {
        self.mended.as_ref().map(|copy| copy.submission.clone())
    }

    /// The error is a sentence for the student and for staff.
    pub fn submission(&self) -> Result<Submission, String> {
        self.found.as_ref().map(|found| found.submission.clone()).map_err(ToString::to_string)
    }

    /// The student's own cases, if the suite marks them.
    pub fn case_files(&self) -> &[TextFile] {
        self.found.as_ref().map_or(&[], |found| &found.case_files)
    }
}

impl Download {
    /// The very work that an earlier run graded, if it is still here.
    pub fn recover(&self, graded: &Submitted, assignment: &Assignment) -> Option<Work> {
        let mut handins = self.handins.iter().filter(|it| it.may_be_labelled(&graded.handin));
        handins.find_map(|handin| {
            // It may have been pinned, by its own path or by that of a folder around it.
            let pins = Path::new(&graded.file).ancestors().filter_map(Path::to_str);
            let mut versions = pins.filter_map(|pin| {
                let pin = Some(pin).filter(|pin| !pin.is_empty());
                let tree = self.files(handin, Uploads::All, pin).ok()?;
                search(tree, assignment, &Starters::default(), pin).ok()
            });
            let found = versions.find(|it| fingerprint(&it.submission) == graded.fingerprint)?;
            Some(Work::of(found, handin, handin.timing))
        })
    }
}

impl Class<'_> {
    /// The attempts that could count, the earliest first. There is at least one.
    pub fn work(&self, team: &Team<'_>) -> Vec<Work> {
        let student = team.members[0];
        let mut all = self.attempts(student).unwrap_or_else(|| {
            let chosen =
                self.choose(student).map(|(handin, found, timing)| Work::of(found, handin, timing));
            vec![self.taken(chosen.unwrap_or_else(Work::lacking))]
        });
        for work in &mut all {
            let patch = student.patch.as_ref().zip(work.found.as_ref().ok());
            work.mended = patch.and_then(|(patch, found)| patch.mend(&found.submission));
        }
        all
    }

    /// Refuses work in a form that the course does not take.
    pub(super) fn taken(&self, work: Work) -> Work {
        match work.found.as_ref().map(|found| self.forms.check(&found.submission, self.assignment))
        {
            Ok(Err(why)) => Work { found: Err(why.into()), ..work },
            _ => work,
        }
    }

    /// A team may have several handins. They must agree, and then the earliest counts.
    fn choose(&self, student: &Student) -> Result<(&Handin, Found, Timing), NotFound> {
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
            match self.search(handin, Uploads::All, student, student.pin.as_ref()) {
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
        let mut timed = Vec::from_iter(versions.into_iter().map(|(handin, _, mut found)| {
            let timing = self.timing(handin, &mut found, student);
            (handin, found, timing)
        }));
        timed.sort_by_key(|(handin, _, timing)| (*timing, handin.moment()));
        let mut timed = timed.into_iter();
        let (handin, mut found, timing) =
            timed.next().ok_or(absence.unwrap_or(NotFound::Missing))?;
        if found.case_files.is_empty()
            && let Some((other, with_cases, _)) = timed.find(|(_, it, _)| !it.case_files.is_empty())
        {
            found.case_files = with_cases.case_files;
            found.remarks.push(format!(
                "Their own cases are from {}, which may have come later.",
                other.label
            ));
        }
        if let files @ [_, _, ..] = &found.case_files[..] {
            let names = Vec::from_iter(files.iter().take(5).map(|(name, _)| &**name)).join(", ");
            found.remarks.push(format!(
                "Their own cases are in several files, which count in this order: {names}."
            ));
        }
        Ok((handin, found, timing))
    }

    /// Where only some uploads are late, the work is on time if the others hold all of it. Cases that
    /// came late are then left out.
    pub(super) fn timing(&self, handin: &Handin, found: &mut Found, student: &Student) -> Timing {
        let own = handin.timing_of(found);
        if !handin.is_partly_late() || own != handin.timing {
            return own;
        }
        let early = self
            .search(handin, Uploads::OnTime, student, student.pin.as_ref())
            .ok()
            .filter(|it| it.builds_like(found));
        let is_on_time = early.is_some();
        if let Some(early) = early.filter(|it| it.case_files != found.case_files) {
            found.case_files = early.case_files;
            found.remarks.push("Cases that were uploaded late are left out.".to_owned());
        }
        let listed = handin.timing.time().zip(self.rules.due.as_ref());
        match listed {
            // A listed time on the other side of the due date is that of another upload.
            Some((time, due)) if (time <= due.timestamp()) == is_on_time => handin.timing,
            _ if is_on_time => Timing::MarkedOnTime,
            _ => Timing::MarkedLate,
        }
    }

    pub(super) fn search(
        &self,
        handin: &Handin,
        uploads: Uploads,
        student: &Student,
        pin: Option<&String>,
    ) -> Result<Found, NotFound> {
        let search = |pin: Option<&str>| {
            let pin = pin.map(|pin| handin.own_path(pin));
            let tree = self.download.files(handin, uploads, pin.as_deref())?;
            let case_files = if self.marks_own_cases { tree.case_files() } else { Vec::new() };
            let mut found = search(tree, self.assignment, &self.starters, pin.as_deref())?;
            found.case_files = case_files;
            Ok(found)
        };
        let Some(pin) = pin else { return search(None) };
        let pinned = |pin: &str| {
            // A pin may begin with a handin's label, and then rules out the others.
            let (first, rest) = pin.split_once('/').unwrap_or((pin, ""));
            let is_label = |label: &str| label.nfc().eq(first.nfc());
            let mut labels = student.handins.iter().map(|&at| &*self.download.handins[at].label);
            match student.handins.len() > 1 && labels.any(is_label) {
                true if !is_label(&handin.label) => Err(absent(pin)),
                true => search(Some(rest).filter(|rest| !rest.is_empty())),
                false => search(Some(pin)),
            }
        };
        // macOS stores an accent apart from its letter, and a keyboard types them as one.
        let spellings: [String; 2] = [pin.nfc().collect(), pin.nfd().collect()];
        spellings.iter().filter(|other| *other != pin).fold(pinned(pin), |found, other| match found
        {
            Err(NotFound::Absent(_)) => pinned(other),
            found => found,
        })
    }
}

fn search(
    tree: Tree,
    assignment: &Assignment,
    starters: &Starters,
    pin: Option<&str>,
) -> Result<Found, NotFound> {
    match pin {
        None => Search { tree: &tree, assignment, starters }.best(),
        Some(pin) => {
            Search::pinned(tree, assignment, starters, pin).unwrap_or_else(|| Err(absent(pin)))
        }
    }
}

fn absent(pin: &str) -> NotFound {
    NotFound::Absent(format!("The pinned file {pin} is not among those handed in."))
}
