//! Picks an assignment's column, in a gradebook that has one for each.

use pathgrade_harness::InputError;

use crate::people::folded;
use crate::sheet::Sheet;

#[derive(Clone, Copy)]
pub(super) struct Offered<'a> {
    pub column: usize,
    title: &'a str,
    /// The LMS's own for the column. It may be empty.
    number: &'a str,
}

/// The columns whose headings `split` into a title and a number. Never empty.
pub(super) fn offered<'a>(
    sheet: &'a Sheet,
    split: fn(&str) -> Option<(&str, &str)>,
    lms: &str,
    example: &str,
) -> Result<Vec<Offered<'a>>, InputError> {
    let read = |column| {
        split(sheet.header.cell(column)).map(|(title, number)| Offered { column, title, number })
    };
    let all = Vec::from_iter((0..sheet.header.cells.len()).filter_map(read));
    if all.is_empty() {
        let cause =
            format!("not {lms}'s export of a gradebook: it has no column headed like `{example}`");
        return Err(sheet.error(&sheet.header, cause));
    }
    Ok(all)
}

/// Unless a column is `named`, it is the only one, or the only one with `assignment` in its title.
pub(super) fn choose<'a>(
    sheet: &Sheet,
    offered: Vec<Offered<'a>>,
    named: Option<&str>,
    assignment: &str,
) -> Result<Offered<'a>, InputError> {
    let words =
        |text: &str| format!(" {} ", folded(&text.replace(|c: char| !c.is_alphanumeric(), " ")));
    let fits = |it: &Offered<'_>| match named {
        Some(named) => [sheet.header.cell(it.column), it.title, it.number]
            .iter()
            .any(|part| folded(part) == folded(named)),
        None => offered.len() == 1 || words(it.title).contains(&words(assignment)),
    };
    let fitting = Vec::from_iter(offered.iter().copied().filter(fits));
    if let [only] = fitting[..] {
        return Ok(only);
    }
    let choices = if fitting.is_empty() { &offered } else { &fitting };
    let choices = Vec::from_iter(choices.iter().map(|it| sheet.header.cell(it.column)));
    let cause = format!(
        "cannot tell which column is `{}`; give --column with one of `{}`",
        named.unwrap_or(assignment),
        choices.join("`, `")
    );
    Err(sheet.error(&sheet.header, cause))
}
