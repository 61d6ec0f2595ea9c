//! Canvas's gradebook: a column `Title (123)` for each assignment, and a row of their points.

use pathgrade_harness::InputError;

use super::{Target, maximum};
use crate::people::{folded, is_points_row};
use crate::sheet::{Row, Sheet};

/// Unless a column is `named`, it is the only one, or the only one with `assignment` in its title.
pub(super) fn target(
    sheet: &Sheet,
    named: Option<&str>,
    assignment: &str,
) -> Result<Target, InputError> {
    let headings = (0..sheet.header.cells.len()).map(|place| (place, sheet.header.cell(place)));
    let offered: Vec<(usize, &str)> =
        headings.filter(|(_, heading)| title_and_number(heading).is_some()).collect();
    let lacks = |what| {
        sheet.error(&sheet.header, format!("not Canvas's export of a gradebook: it has no {what}"))
    };
    if offered.is_empty() {
        return Err(lacks("column headed like `Grid (123)`"));
    }
    let points = sheet.rows.iter().find(|row| is_points_row(row));
    let points = points.ok_or_else(|| lacks("row `Points Possible`"))?;
    let fits = |&(_, whole): &(usize, &str)| {
        let (title, number) = title_and_number(whole).unwrap_or_default();
        match named {
            Some(named) => [whole, title, number].iter().any(|part| folded(part) == folded(named)),
            None => {
                offered.len() == 1
                    || title
                        .split(|c: char| !c.is_alphanumeric())
                        .any(|word| word.eq_ignore_ascii_case(assignment))
            }
        }
    };
    let fitting: Vec<(usize, &str)> = offered.iter().copied().filter(fits).collect();
    if let [(column, _)] = fitting[..] {
        let points_possible = maximum(sheet, points, column)?;
        let out_of = move |row: &Row| match &*row.cell(column).to_uppercase() {
            "EX" | "EXCUSED" => Err("excused".to_owned()),
            "N/A" => Err("not assigned to them".to_owned()),
            _ => Ok(points_possible),
        };
        return Ok(Target { column, out_of: Box::new(out_of) });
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

fn title_and_number(heading: &str) -> Option<(&str, &str)> {
    let (title, number) = heading.strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u64>().is_ok().then(|| (title.trim(), number))
}
