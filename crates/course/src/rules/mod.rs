//! An assignment's `marking.yaml`: its due date, and what staff have decided of students and cases.

mod late;

use jiff::ZonedDateTime;
pub(crate) use late::{Lateness, Policy};
use pathgrade_harness::yaml::{Document, Tree};
use pathgrade_harness::{
    Adjustment, Case, Flaw, Folder, InputError, Visibility, data, did_you_mean,
};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::time::Clock;

pub(crate) const FILE: &str = "marking.yaml";
const VERSION: u64 = 1;

/// A list is `None` when all that is in it is commented out.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(description = "How an assignment's points become marks.")]
pub(crate) struct MarkingFile {
    /// The version of this format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = VERSION))]
    _version: u64,
    /// Such as `2027-01-31 23:59`, in the course's `time_zone` unless it has an offset.
    due: Option<String>,
    /// What lateness costs. It needs `due`.
    late: Option<Policy>,
    /// Other due dates, for single students or teams.
    extensions: Option<Vec<ExtensionEntry>>,
    /// Points that are added after the penalty.
    adjustments: Option<Vec<AdjustmentEntry>>,
    /// Those who get no mark.
    excused: Option<Vec<ExcusedEntry>>,
    /// Which file to grade, where several could be meant.
    pins: Option<Vec<PinEntry>>,
    /// Cases whose points everyone gets.
    void: Option<Vec<Void>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ExtensionEntry {
    /// An id, an email address, a name or a team.
    #[schemars(extend("type" = ["string", "integer"]))]
    student: Tree,
    /// Without one, the work is never late.
    due: Option<String>,
    /// A note for staff.
    #[serde(rename = "reason")]
    _reason: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct AdjustmentEntry {
    /// An id, an email address, a name or a team.
    #[schemars(extend("type" = ["string", "integer"]))]
    student: Tree,
    /// Negative for a deduction.
    points: f64,
    /// The student sees it.
    reason: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ExcusedEntry {
    /// An id, an email address, a name or a team.
    #[schemars(extend("type" = ["string", "integer"]))]
    student: Tree,
    /// A note for staff.
    #[serde(rename = "reason")]
    _reason: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PinEntry {
    /// An id, an email address, a name or a team.
    #[schemars(extend("type" = ["string", "integer"]))]
    student: Tree,
    /// The file, or the folder or archive to look in, by the path that the run printed.
    file: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Void {
    /// Its id: `topic/name`.
    case: String,
    /// Students see it.
    reason: String,
}

pub(crate) struct Rules {
    document: Document,
    pub due: Option<ZonedDateTime>,
    pub late: Option<Policy>,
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
}

impl Rules {
    /// `folder` is the suite's, and need not have the file.
    pub(crate) fn read(folder: &Folder, clock: &Clock) -> Result<Self, InputError> {
        let text =
            if folder.has(FILE) { folder.read_text(FILE)? } else { format!("version: {VERSION}") };
        let document = Document::parse(&folder.path().join(FILE), text)?;
        let mut file: MarkingFile = document.read(VERSION)?;
        let (due, decisions) = interpret(&mut file, clock).map_err(|flaw| document.error(flaw))?;
        Ok(Self { document, due, late: file.late, decisions, voids: file.void.unwrap_or_default() })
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
    Ok((due, decisions))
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
