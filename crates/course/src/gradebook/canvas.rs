//! Canvas's gradebook: a column `Title (123)` for each assignment, and a row of their points.

use pathgrade_harness::InputError;

use super::column::{Offered, choose, offered};
use super::{Target, maximum};
use crate::people::is_points_row;
use crate::sheet::{Row, Sheet};

pub(super) fn target(
    sheet: &Sheet,
    named: Option<&str>,
    assignment: &str,
) -> Result<Target, InputError> {
    let offered = offered(sheet, title_and_number, "Canvas", "Grid (123)")?;
    let points = sheet.rows.iter().find(|row| is_points_row(row)).ok_or_else(|| {
        sheet.error(
            &sheet.header,
            "not Canvas's export of a gradebook: it has no row `Points Possible`",
        )
    })?;
    let Offered { column, .. } = choose(sheet, offered, named, assignment)?;
    let points_possible = maximum(sheet, points, column)?;
    let out_of = move |row: &Row| match &*row.cell(column).to_uppercase() {
        "EX" | "EXCUSED" => Err("excused".to_owned()),
        "N/A" => Err("not assigned to them".to_owned()),
        _ => Ok(points_possible),
    };
    Ok(Target { column, out_of: Box::new(out_of) })
}

fn title_and_number(heading: &str) -> Option<(&str, &str)> {
    let (title, number) = heading.strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u64>().is_ok().then(|| (title.trim(), number))
}
