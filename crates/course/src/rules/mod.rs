//! An assignment's `marking.yaml`: its due date, and what staff have decided of students and cases.

mod file;
mod late;
mod manual;
mod patch;

use std::path::Path;

use jiff::ZonedDateTime;
use pathgrade_harness::yaml::{Document, Tree};
use pathgrade_harness::{
    Adjustment, Case, Flaw, Folder, InputError, Override, Visibility, data, did_you_mean,
};

use self::file::{AdjustmentEntry, OverrideEntry, PinEntry, Void};
pub(crate) use self::file::{Attempts, MarkingFile};
pub(crate) use self::late::{Lateness, Policy};
pub(crate) use self::manual::Manual;
pub(crate) use self::patch::{Mended, PatchFiles, PatchRule};
use crate::time::Clock;

pub(crate) const FILE: &str = "marking.yaml";
const VERSION: u64 = 1;

pub(crate) struct Rules {
    document: Document,
    pub due: Option<ZonedDateTime>,
    pub late: Option<Policy>,
    pub attempts: Option<Attempts>,
    pub manual: Option<Manual>,
    pub decisions: Vec<Decision>,
    voids: Vec<Void>,
}

/// About one student or team.
pub(crate) struct Decision {
    pub student: String,
    pub ruling: Ruling,
    /// Its list, and its place in it.
    place: (&'static str, usize),
}

pub(crate) enum Ruling {
    /// Without a date, the work is never late.
    Extension(Option<ZonedDateTime>),
    Adjustment(Adjustment),
    Excused,
    Pin(String),
    Override(Override),
    Patch(PatchRule),
}

impl Rules {
    /// `folder` is the suite's, and need not have the file.
    pub(crate) fn read(folder: &Folder, clock: &Clock) -> Result<Self, InputError> {
        let text =
            if folder.has(FILE) { folder.read_text(FILE)? } else { format!("version: {VERSION}") };
        let document = Document::parse(&folder.path().join(FILE), text)?;
        let mut file: MarkingFile = document.read(VERSION)?;
        let (due, decisions) =
            interpret(&mut file, folder.path(), clock).map_err(|flaw| document.error(flaw))?;
        let manual = file.manual.map(|entry| Manual::new(entry, folder.path())).transpose();
        let manual = manual.map_err(|flaw| document.error(flaw.within("manual")))?;
        let (late, attempts, voids) = (file.late, file.attempts, file.void.unwrap_or_default());
        Ok(Self { document, due, late, attempts, manual, decisions, voids })
    }

    /// Marks the cases that everyone is credited with.
    pub(crate) fn void(&self, cases: &mut [Case]) -> Result<(), InputError> {
        for (index, Void { case: id, reason }) in self.voids.iter().enumerate() {
            let Some(case) = cases.iter_mut().find(|case| case.info.id == *id) else {
                let advice = case_meant(id, cases);
                let flaw = Flaw::new(format!("there is no case `{id}` to void; {advice}"));
                return Err(self.document.error(flaw.within(index).within("void")));
            };
            case.info.voided = Some(reason.clone());
        }
        Ok(())
    }

    /// Gradescope promises no student id, and shows one submission at a time, so a namesake could
    /// not be told apart.
    pub(crate) fn expect_email_addresses(&self) -> Result<(), InputError> {
        let by_other = self.decisions.iter().find(|decision| !decision.student.contains('@'));
        by_other.map_or(Ok(()), |decision| {
            let cause = format!(
                "on Gradescope only an email address tells who a student is; write theirs for `{}`",
                decision.student
            );
            Err(self.error(decision, cause))
        })
    }

    pub(crate) fn fingerprint(&self) -> String {
        data::fingerprint(&self.document.tree)
    }

    /// Changes with the graders' sheet and the mended files. `None` if it names neither.
    pub(crate) fn fingerprint_of_files(&self) -> Option<String> {
        let sheet = self.manual.as_ref().map(|manual| {
            std::fs::File::open(&manual.path).and_then(data::fingerprint_of_stream).ok()
        });
        let patches = Vec::from_iter(self.patches().map(|(_, it)| Some(it.read().ok()?.files)));
        (sheet.is_some() || !patches.is_empty()).then(|| data::fingerprint(&(sheet, patches)))
    }

    pub(crate) fn patches(&self) -> impl Iterator<Item = (&Decision, &PatchRule)> {
        self.decisions.iter().filter_map(|decision| match &decision.ruling {
            Ruling::Patch(patch) => Some((decision, patch)),
            _ => None,
        })
    }

    pub(crate) fn error(&self, decision: &Decision, cause: String) -> InputError {
        let (list, index) = decision.place;
        self.document.error(Flaw::new(cause).within(index).within(list))
    }
}

/// The id that students see is not taken, since it moves to another case when one is hidden.
fn case_meant(id: &str, cases: &[Case]) -> String {
    let infos = || cases.iter().map(|case| &case.info);
    let mut hidden = infos().filter(|info| info.visibility == Visibility::Hidden).zip(1..);
    if let Some((info, _)) = hidden.find(|(info, number)| info.masked_id(*number) == id) {
        return format!("that is what students see for `{}`, so write this", info.id);
    }
    let near = did_you_mean(id, infos().map(|info| info.id.as_str()));
    if near.ends_with('?') { near } else { "write it as `topic/name`".to_owned() }
}

fn interpret(
    file: &mut MarkingFile,
    folder: &Path,
    clock: &Clock,
) -> Result<(Option<ZonedDateTime>, Vec<Decision>), Flaw> {
    let deadline = |text: &Option<String>| {
        let read = text.as_ref().map(|text| clock.deadline(text));
        read.transpose().map_err(|cause| Flaw::new(cause).within("due"))
    };
    let due = deadline(&file.due)?;
    if let Some(policy) = &file.late {
        let dated = due.as_ref().ok_or_else(|| Flaw::new("a late policy needs `due`"));
        dated.and_then(|_| policy.check()).map_err(|flaw| flaw.within("late"))?;
    }
    let mut decisions = decide("extensions", file.extensions.take(), |entry| {
        let extended = deadline(&entry.due)?;
        if extended.as_ref().zip(due.as_ref()).is_some_and(|(extended, due)| extended < due) {
            return Err(Flaw::new("the extension ends before the assignment is due").within("due"));
        }
        Ok((entry.student, Ruling::Extension(extended)))
    })?;
    decisions.extend(decide("adjustments", file.adjustments.take(), |entry| {
        let AdjustmentEntry { student, points, reason } = entry;
        if reason.trim().is_empty() || points.abs() > 1e6 {
            return Err(Flaw::new("an adjustment needs a reason, and at most a million points"));
        }
        Ok((student, Ruling::Adjustment(Adjustment { points, reason })))
    })?);
    decisions.extend(decide("excused", file.excused.take(), |entry| {
        Ok((entry.student, Ruling::Excused))
    })?);
    decisions.extend(decide("pins", file.pins.take(), |PinEntry { student, file }| {
        let path =
            crate::intake::clean_path(&file.replace('\\', "/")).filter(|path| !path.is_empty());
        let flaw = || Flaw::new("a pin is a path among the student's own files").within("file");
        Ok((student, Ruling::Pin(path.ok_or_else(flaw)?)))
    })?);
    decisions.extend(decide("overrides", file.overrides.take(), |entry| {
        let OverrideEntry { student, score, reason } = entry;
        expect_reason(&reason).map(|()| (student, Ruling::Override(Override { score, reason })))
    })?);
    decisions.extend(decide("patches", file.patches.take(), |entry| {
        expect_reason(&entry.reason)?;
        let patch = PatchRule::new(&entry, folder)?;
        Ok((entry.student, Ruling::Patch(patch)))
    })?);
    Ok((due, decisions))
}

fn expect_reason(reason: &str) -> Result<(), Flaw> {
    match reason.trim().is_empty() {
        true => Err(Flaw::new("give a reason; the student sees it").within("reason")),
        false => Ok(()),
    }
}

fn decide<T>(
    list: &'static str,
    entries: Option<Vec<T>>,
    read: impl Fn(T) -> Result<(Tree, Ruling), Flaw>,
) -> Result<Vec<Decision>, Flaw> {
    let decision = |index, entry| {
        let (student, ruling) = read(entry)?;
        let student = match student {
            Tree::String(text) => text.trim().to_owned(),
            Tree::Number(whole) if whole.is_u64() => whole.to_string(),
            _ => {
                return Err(Flaw::new("a student's id is text; put it in quotes").within("student"));
            }
        };
        Ok(Decision { student, ruling, place: (list, index) })
    };
    let located = |(index, entry)| {
        decision(index, entry).map_err(|flaw: Flaw| flaw.within(index).within(list))
    };
    entries.into_iter().flatten().enumerate().map(located).collect()
}
