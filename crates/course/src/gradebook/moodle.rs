//! Moodle's worksheet of one assignment. Its import skips a grade above the maximum without a word.

use pathgrade_harness::InputError;

use super::{Target, maximum};
use crate::people::Worksheet;
use crate::sheet::{Row, Sheet, heading, number};

pub(super) fn target(sheet: &Sheet, named: Option<&str>) -> Result<Target, InputError> {
    let worksheet = Worksheet::of(sheet).and_then(|sheet| Some((sheet.identifier, sheet.marks?)));
    let Some((identifier, marks)) = worksheet else {
        let cause = "not Moodle's grading worksheet, which has the columns `Identifier`, `Grade` and `Maximum Grade`";
        return Err(sheet.error(&sheet.header, cause));
    };
    let grade = sheet.header.cell(marks.grade);
    if named.is_some_and(|named| heading(named) != heading(grade)) {
        return Err(sheet.error(
            &sheet.header,
            format!("Moodle reads marks only from `{grade}`; leave out --column"),
        ));
    }
    for row in
        sheet.rows.iter().filter(|row| Worksheet::participant(row.cell(identifier)).is_some())
    {
        maximum(sheet, row, marks.maximum)?;
    }
    let out_of = move |row: &Row| {
        // In another language the cell is filled, and Moodle itself passes over it.
        if marks.can_be_changed.is_some_and(|column| row.cell(column).eq_ignore_ascii_case("no")) {
            return Err("Moodle has locked the grade".to_owned());
        }
        number(row.cell(marks.maximum)).ok_or_else(|| "the row has no maximum".to_owned())
    };
    Ok(Target { column: marks.grade, out_of: Box::new(out_of) })
}
