//! `marking.yaml` as it is written.

use pathgrade_harness::Points;
use pathgrade_harness::yaml::Tree;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Policy, VERSION};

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
    pub(super) due: Option<String>,
    /// What lateness costs. It needs `due`.
    pub(super) late: Option<Policy>,
    /// Which of several attempts counts. Without it, they must hold the same work.
    pub(super) attempts: Option<Attempts>,
    /// Parts that graders mark by hand. They count in the maximum.
    pub(super) manual: Option<ManualEntry>,
    /// Final marks that staff give, whatever was handed in.
    pub(super) overrides: Option<Vec<OverrideEntry>>,
    /// Copies of students' work that staff have mended.
    pub(super) patches: Option<Vec<PatchEntry>>,
    /// Other due dates, for single students or teams.
    pub(super) extensions: Option<Vec<ExtensionEntry>>,
    /// Points that are added after the penalty.
    pub(super) adjustments: Option<Vec<AdjustmentEntry>>,
    /// Those who get no mark.
    pub(super) excused: Option<Vec<ExcusedEntry>>,
    /// Which file to grade, where several could be meant.
    pub(super) pins: Option<Vec<PinEntry>>,
    /// Cases whose points everyone gets.
    pub(super) void: Option<Vec<Void>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ExtensionEntry {
    /// An id, an email address, a name or a team.
    #[schemars(extend("type" = ["string", "integer"]))]
    pub(super) student: Tree,
    /// Without one, the work is never late.
    pub(super) due: Option<String>,
    /// A note for staff.
    #[serde(rename = "reason")]
    _reason: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct AdjustmentEntry {
    /// An id, an email address, a name or a team.
    #[schemars(extend("type" = ["string", "integer"]))]
    pub(super) student: Tree,
    /// Negative for a deduction.
    pub(super) points: f64,
    /// The student sees it.
    pub(super) reason: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ExcusedEntry {
    /// An id, an email address, a name or a team.
    #[schemars(extend("type" = ["string", "integer"]))]
    pub(super) student: Tree,
    /// A note for staff.
    #[serde(rename = "reason")]
    _reason: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PinEntry {
    /// An id, an email address, a name or a team.
    #[schemars(extend("type" = ["string", "integer"]))]
    pub(super) student: Tree,
    /// The file, or the folder or archive to look in, by the path that the run printed.
    pub(super) file: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Void {
    /// Its id: `topic/name`.
    pub(super) case: String,
    /// Students see it.
    pub(super) reason: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Attempts {
    /// The last that holds work.
    Last,
    /// The one with the best mark after its late penalty.
    Best,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ManualEntry {
    /// The graders' sheet, by its path from this folder: CSV, .xlsx or .ods.
    pub(super) file: String,
    /// Each has a column in the sheet.
    pub(super) parts: Vec<PartEntry>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PartEntry {
    /// The heading of its column. Students see it.
    pub(super) name: String,
    /// The most that it gives.
    pub(super) points: Points,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OverrideEntry {
    /// An id, an email address, a name or a team.
    #[schemars(extend("type" = ["string", "integer"]))]
    pub(super) student: Tree,
    /// Their final mark. No penalty or adjustment applies to it.
    pub(super) score: Points,
    /// The student sees it.
    pub(super) reason: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PatchEntry {
    /// An id, an email address, a name or a team.
    #[schemars(extend("type" = ["string", "integer"]))]
    pub(super) student: Tree,
    /// The `provenance.source` of the result that is mended, or its first 8 characters or more.
    pub(super) of: String,
    /// The mended file, or a folder of mended files, by its path from this folder.
    pub(super) file: String,
    /// What it costs, as a number that is 0 or negative.
    #[serde(default)]
    pub(super) points: f64,
    /// The student sees it, with the diff.
    pub(super) reason: String,
}
