//! Reads who each row of a sheet is about.

use pathgrade_harness::{Identity, InputError};

use super::Worksheet;
use super::teams::means_no_team;
use crate::sheet::{Row, Sheet, heading};

const IDS: [&str; 20] = [
    "id",
    "studentid",
    "sid",
    "studentnumber",
    "studentno",
    "idnumber",
    "orgdefinedid",
    "sisuserid",
    "sisid",
    "userid",
    "login",
    "loginid",
    "sisloginid",
    "username",
    "netid",
    "integrationid",
    "identifier",
    "github",
    "githubusername",
    "folder",
];
const CANVAS_IDS: [&str; 2] = ["canvasid", "canvasuserid"];
const NAMES: [&str; 3] = ["name", "fullname", "studentname"];
const FIRST_NAMES: [&str; 4] = ["firstname", "first", "givenname", "forename"];
const LAST_NAMES: [&str; 4] = ["lastname", "last", "surname", "familyname"];
const EMAILS: [&str; 3] = ["email", "emailaddress", "mail"];
const TEAMS: [&str; 2] = ["team", "teamname"];
/// A name in Canvas's gradebook, and an id or a name elsewhere.
const STUDENT: &str = "student";
const CANVAS_ONLY: [&str; 3] = ["section", "sisuserid", "sisloginid"];

pub(crate) fn is_heading(heading: &str) -> bool {
    let lists: [&[&str]; 8] =
        [&IDS, &CANVAS_IDS, &NAMES, &FIRST_NAMES, &LAST_NAMES, &EMAILS, &TEAMS, &[STUDENT]];
    lists.iter().any(|list| list.contains(&heading))
}

#[derive(Default)]
struct Columns {
    /// Joined with a space.
    name: Vec<usize>,
    canvas_id: Option<usize>,
    moodle_id: Option<usize>,
    ids: Vec<usize>,
    email: Option<usize>,
    label: Option<usize>,
    team: Option<usize>,
    /// Brightspace puts one before each id.
    has_hash_signs: bool,
}

/// Each row that is about a person, with who it is. `authors` are those of the download.
pub(crate) fn listed<'s, 'a>(
    sheet: &'s Sheet,
    authors: impl Iterator<Item = &'a Identity>,
) -> Result<Vec<(&'s Row, Identity)>, InputError> {
    let columns = Columns::of(sheet, authors)?;
    let mut people = Vec::new();
    for row in &sheet.rows {
        let person = columns.identity(row).map_err(|cause| sheet.error(row, cause))?;
        // Canvas has rows of its own, which have no id.
        let is_heading_row = is_points_row(row)
            || (columns.canvas_id.is_some()
                && row.cell(0).is_empty()
                && person.canvas_id.is_none());
        if !is_heading_row && super::id_of(&person).contains(char::is_alphanumeric) {
            people.push((row, person));
        }
    }
    let is_test_student = |(_, last): &mut (_, Identity)| {
        let name = heading(last.name.as_deref().unwrap_or_default());
        last.canvas_id.is_some() && ["studenttest", "teststudent"].contains(&&*name)
    };
    people.pop_if(is_test_student);
    Ok(people)
}

impl Columns {
    fn of<'a>(
        sheet: &Sheet,
        authors: impl Iterator<Item = &'a Identity>,
    ) -> Result<Self, InputError> {
        let [first, last] = [sheet.column(&FIRST_NAMES)?, sheet.column(&LAST_NAMES)?];
        let name = match (first, last, sheet.column(&NAMES)?) {
            (Some(first), Some(last), _) | (Some(first), None, Some(last)) => vec![first, last],
            (_, _, name) => name.into_iter().collect(),
        };
        let mut columns = Self {
            name,
            canvas_id: sheet.column(&CANVAS_IDS)?,
            moodle_id: None,
            ids: sheet.columns(&IDS),
            email: sheet.column(&EMAILS)?,
            label: sheet.column(&[STUDENT])?,
            team: sheet.column(&TEAMS)?,
            has_hash_signs: !sheet.columns(&["orgdefinedid", "endoflineindicator"]).is_empty(),
        };
        if let Some(worksheet) = Worksheet::of(sheet) {
            columns.moodle_id = Some(worksheet.identifier);
            columns.name = worksheet.name.into_iter().collect();
            columns.email = worksheet.email;
            columns.team = columns.team.or_else(|| worksheet.group(sheet, authors));
        } else if is_canvas_gradebook(sheet) && (columns.label.is_some() || last.is_some()) {
            columns.canvas_id = columns.canvas_id.or(sheet.column(&["id"])?);
            columns.name = columns.label.take().map_or(columns.name, |student| vec![student]);
        }
        columns.ids.retain(|&id| ![columns.canvas_id, columns.moodle_id].contains(&Some(id)));
        let Self { name, canvas_id, moodle_id, ids, email, label, .. } = &columns;
        if name.is_empty()
            && ids.is_empty()
            && canvas_id.or(*moodle_id).or(*email).or(*label).is_none()
        {
            // Each row may then be about a whole team.
            let cause =
                "no column says who a row is about; head one `id`, `login`, `email` or `name`";
            columns.label =
                Some(columns.team.take().ok_or_else(|| sheet.error(&sheet.header, cause))?);
        }
        Ok(columns)
    }

    fn identity(&self, row: &Row) -> Result<Identity, String> {
        let Self { name, canvas_id, moodle_id, ids, email, label, team, has_hash_signs } = self;
        for &column in name.iter().chain(ids).chain(canvas_id).chain(email).chain(label).chain(team)
        {
            check_cell(row.cell(column))?;
        }
        let text = |column: &usize| {
            // `="007"` and `'007` are how people stop a spreadsheet from dropping the zeros.
            let cell = row.cell(*column);
            let cell = cell.strip_prefix("=\"").unwrap_or(cell).trim_matches('"');
            let cell = cell.strip_prefix('#').filter(|_| *has_hash_signs).unwrap_or(cell);
            Some(cell.trim_start_matches('\'').to_owned()).filter(|cell| !cell.is_empty())
        };
        let optional = |column: &Option<usize>| column.as_ref().and_then(text);
        let id = |column: &usize| text(column).map(without_zero_decimals);
        let name: Vec<String> = name.iter().filter_map(text).collect();
        Ok(Identity {
            name: (!name.is_empty()).then(|| name.join(" ")),
            canvas_id: canvas_id.as_ref().and_then(id),
            moodle_id: moodle_id.and_then(|column| Worksheet::participant(row.cell(column))),
            brightspace_id: None,
            ids: ids.iter().filter_map(id).collect(),
            email: optional(email),
            labels: optional(label).into_iter().collect(),
            team: optional(team).filter(|team| !means_no_team(team)),
        })
    }
}

/// A column that is formatted as numbers is saved with `101` as `101.00`.
fn without_zero_decimals(id: String) -> String {
    match id.split_once(['.', ',']) {
        Some((whole, "0" | "00")) if whole.parse::<u64>().is_ok() => whole.to_owned(),
        _ => id,
    }
}

/// Canvas's row of what each assignment is out of.
pub(crate) fn is_points_row(row: &Row) -> bool {
    row.cells.iter().any(|cell| heading(cell) == "pointspossible")
}

fn is_canvas_gradebook(sheet: &Sheet) -> bool {
    sheet.rows.iter().any(is_points_row)
        || (sheet.columns(&["id"]).iter().any(|&at| at <= 2)
            && sheet.columns(&CANVAS_ONLY).len() > 1)
}

fn check_cell(cell: &str) -> Result<(), String> {
    if cell.contains(['\r', '\n']) {
        return Err(
            "a name or an id runs over several lines; is a closing quote missing?".to_owned()
        );
    }
    if cell.to_lowercase().contains("e+") && cell.replace(',', ".").parse::<f64>().is_ok() {
        return Err(format!(
            "`{cell}` is an id that a spreadsheet has rounded; export the file again, with that column as text"
        ));
    }
    Ok(())
}
