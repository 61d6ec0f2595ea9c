//! Blackboard's gradebook: a column `Title [Total Pts: 100 Score] |123` for each assignment.

use pathgrade_harness::InputError;

use super::column::{Offered, choose, offered};
use super::{Target, points_in_heading};
use crate::sheet::Sheet;

/// A column that shows one of these would take a number of points for something else.
const OTHER_DISPLAYS: [&str; 4] = ["Percentage", "Letter", "Text", "Complete/Incomplete"];

pub(super) fn target(
    sheet: &Sheet,
    named: Option<&str>,
    assignment: &str,
) -> Result<Target, InputError> {
    let offered =
        offered(sheet, title_and_number, "Blackboard", "Grid [Total Pts: 100 Score] |123")?;
    let Offered { column, .. } = choose(sheet, offered, named, assignment)?;
    let heading = sheet.header.cell(column);
    let mut words = points_and_display(heading).unwrap_or_default().split_whitespace();
    let points = points_in_heading(sheet, column, words.next().unwrap_or_default())?;
    if let Some(display) = words.find(|word| OTHER_DISPLAYS.contains(word)) {
        let cause = format!(
            "`{heading}` is shown as {display}; set its primary display to Score, and download the gradebook again"
        );
        return Err(sheet.error(&sheet.header, cause));
    }
    Ok(Target::out_of(column, points))
}

/// A total that Blackboard works out has `up to` before its points.
fn title_and_number(heading: &str) -> Option<(&str, &str)> {
    points_and_display(heading).filter(|it| it.starts_with(|c: char| c.is_ascii_digit()))?;
    let (rest, number) = heading.rsplit_once('|')?;
    Some((rest.rsplit_once('[')?.0.trim(), number.trim()))
}

fn points_and_display(heading: &str) -> Option<&str> {
    let (_, inside) = heading.rsplit_once('|')?.0.trim_end().strip_suffix(']')?.rsplit_once('[')?;
    Some(inside.split_once(':')?.1.trim())
}
