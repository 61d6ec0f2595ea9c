//! Canvas's gradebook: a column `Title (123)` for each assignment, and a row of their points.

use pathgrade_harness::InputError;

use super::{Target, maximum};
use crate::people::is_points_row;
use crate::sheet::{Row, Sheet};

pub(super) struct Column {
    place: usize,
    points_possible: f64,
}

impl Column {
    /// Unless one is `named`, it is the only one, or the only one with `assignment` in its title.
    pub(super) fn find(
        sheet: &Sheet,
        named: Option<&str>,
        assignment: &str,
    ) -> Result<Self, InputError> {
        let headings = (0..sheet.header.cells.len()).map(|place| (place, sheet.header.cell(place)));
        let offered: Vec<(usize, &str)> =
            headings.filter(|(_, heading)| title_and_number(heading).is_some()).collect();
        let lacks = |what| {
            sheet.error(
                &sheet.header,
                format!("not Canvas's export of a gradebook: it has no {what}"),
            )
        };
        if offered.is_empty() {
            return Err(lacks("column headed like `Grid (123)`"));
        }
        let points = sheet.rows.iter().find(|row| is_points_row(row));
        let points = points.ok_or_else(|| lacks("row `Points Possible`"))?;
        let fits = |&(_, whole): &(usize, &str)| {
            let (title, number) = title_and_number(whole).unwrap_or_default();
            match named {
                Some(named) => [whole, title, number]
                    .iter()
                    .any(|part| part.to_lowercase() == named.trim().to_lowercase()),
                None => {
                    offered.len() == 1
                        || title
                            .split(|c: char| !c.is_alphanumeric())
                            .any(|word| word.eq_ignore_ascii_case(assignment))
                }
            }
        };
        let fitting: Vec<(usize, &str)> = offered.iter().copied().filter(fits).collect();
        if let [(place, _)] = fitting[..] {
            return Ok(Self { place, points_possible: maximum(sheet, points, place)? });
        }
        let choices = if fitting.is_empty() { &offered } else { &fitting };
        let choices: Vec<&str> = choices.iter().map(|&(_, heading)| heading).collect();
        let cause = format!(
            "cannot tell which column is `{}`; give --column with one of `{}`",
            named.unwrap_or(assignment),
            choices.join("`, `")
        );
        Err(sheet.error(&sheet.header, cause))
    }
}

impl Target for Column {
    fn column(&self) -> usize {
        self.place
    }

    fn out_of(&self, row: &Row) -> Result<f64, String> {
        match &*row.cell(self.place).to_uppercase() {
            "EX" | "EXCUSED" => Err("excused".to_owned()),
            "N/A" => Err("not assigned to them".to_owned()),
            _ => Ok(self.points_possible),
        }
    }

    fn takes_extra_credit(&self) -> bool {
        true
    }
}

fn title_and_number(heading: &str) -> Option<(&str, &str)> {
    let (title, number) = heading.strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u64>().is_ok().then(|| (title.trim(), number))
}
