//! Moodle's worksheet of one assignment. Its import skips a grade above the maximum without a word.

use pathgrade_harness::InputError;

use super::{Target, maximum};
use crate::people::{MarkColumns, Worksheet};
use crate::sheet::{Row, Sheet, heading, number};

pub(super) struct Column(MarkColumns);

impl Column {
    pub(super) fn find(sheet: &Sheet, named: Option<&str>) -> Result<Self, InputError> {
        let worksheet =
            Worksheet::of(sheet).and_then(|sheet| Some((sheet.identifier, sheet.marks?)));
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
        Ok(Self(marks))
    }
}

impl Target for Column {
    fn column(&self) -> usize {
        self.0.grade
    }

    fn out_of(&self, row: &Row) -> Result<f64, String> {
        // In another language the cell is filled, and Moodle itself passes over it.
        if self.0.can_be_changed.is_some_and(|column| row.cell(column).eq_ignore_ascii_case("no")) {
            return Err("Moodle has locked the grade".to_owned());
        }
        number(row.cell(self.0.maximum)).ok_or_else(|| "the row has no maximum".to_owned())
    }

    fn takes_extra_credit(&self) -> bool {
        false
    }
}
