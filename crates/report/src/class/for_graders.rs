//! The sheet that graders fill in, and the comment that goes back to an LMS.

use maud::html;
use pathgrade_harness::{ClassTable, Points, Row, Status};

use super::notes::alterations;
use crate::cell::{Cell, spreadsheet};
use crate::page::text;
use crate::student::remarks;
use crate::words;

/// A row for each student who needs marking, with empty cells. `None` if nothing is marked by hand.
pub fn manual_sheet(class: &ClassTable) -> Option<String> {
    let parts = &class.rows.first().filter(|row| !row.marking.manual.is_empty())?.marking.manual;
    let headings = ["id", "name"].into_iter().chain(parts.iter().map(|part| &*part.name));
    let header = Vec::from_iter(headings.chain(["comment"]).map(|it| Cell::Text(it.to_owned())));
    let width = header.len();
    let record = |row: &Row| {
        let who = [row.student.clone(), row.marking.identity.name.clone().unwrap_or_default()];
        who.map(Cell::Text)
            .into_iter()
            .chain(std::iter::repeat_with(|| Cell::Blank))
            .take(width)
            .collect()
    };
    let rows = class.rows.iter().filter(|row| {
        !matches!(row.status, Status::Missing | Status::Excused) && row.marking.overriding.is_none()
    });
    let sheet = spreadsheet([header].into_iter().chain(rows.map(record)));
    // Without a byte order mark, Excel would garble the names.
    Some(if sheet.is_ascii() { sheet } else { format!("\u{feff}{sheet}") })
}

/// A student's mark and its reasons, as HTML.
pub fn lms_comment(row: &Row) -> String {
    let by_hand = row.marking.manual.iter().filter_map(|part| {
        Some(format!("{}: {}.", part.name, words::out_of(part.score?, part.max_score)))
    });
    let penalty = Some(row.marking.penalty)
        .filter(|&it| it > Points::ZERO)
        .map(|it| format!("The late penalty is {it} points."));
    let mut lines = Vec::from_iter(by_hand.chain(alterations(row)).chain(penalty));
    lines
        .extend(Vec::from_iter(remarks(&row.marking).into_iter().filter(|it| !lines.contains(it))));
    let comment = html! {
        p { "Your mark: " (words::out_of(row.score, row.max_score)) "." }
        @for line in lines.iter().flat_map(|it| it.lines()) { p { (text(line)) } }
    };
    comment.into_string()
}
