//! Brightspace's gradebook: a column `Title Points Grade <Numeric MaxPoints:100>` for each item.

use pathgrade_harness::InputError;

use super::column::{Offered, choose, offered};
use super::{Target, points_in_heading};
use crate::sheet::Sheet;

const MAXIMUM: &str = " MaxPoints:";

/// A sheet that is made for the import alone gives no maximum, and its marks are out of `max_score`.
pub(super) fn target(
    sheet: &Sheet,
    named: Option<&str>,
    assignment: &str,
    max_score: f64,
) -> Result<Target, InputError> {
    let offered =
        offered(sheet, title, "Brightspace", "Grid Points Grade <Numeric MaxPoints:100>")?;
    let Offered { column, .. } = choose(sheet, offered, named, assignment)?;
    let given = sheet
        .header
        .cell(column)
        .split_once(MAXIMUM)
        .and_then(|(_, rest)| rest.split([' ', '>']).next());
    let points = given.map_or(Ok(max_score), |points| points_in_heading(sheet, column, points))?;
    Ok(Target::out_of(column, points))
}

fn title(heading: &str) -> Option<(&str, &str)> {
    heading.rsplit_once(" Points Grade").map(|(title, _)| (title, ""))
}
