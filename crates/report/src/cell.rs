//! A cell of a table of marks, and rows of them as CSV.

use pathgrade_harness::Points;
use pathgrade_harness::text::{self, Writer};

use crate::text::one_line;

pub(crate) enum Cell {
    Text(String),
    /// Points that are out of nothing, and may be below zero.
    Amount(f64),
    /// A student's points, with the most that they could have had.
    Points(Points, Points),
    /// There is no mark, which must not be taken for a zero.
    Blank,
}

impl Cell {
    /// On one line, and with no control characters.
    pub(crate) fn shown(&self) -> String {
        match self {
            Self::Text(text) => one_line(text),
            Self::Amount(points) => {
                format!("{}{}", if *points < 0.0 { "-" } else { "" }, Points::nearest(points.abs()))
            }
            Self::Points(score, max) => score.shown_out_of(*max),
            Self::Blank => String::new(),
        }
    }
}

/// The rows are of one length.
pub(crate) fn spreadsheet(rows: impl Iterator<Item = Vec<Cell>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(no_formula)).expect("the records are of one length");
    }
    let bytes = writer.into_inner().expect("memory can be written to");
    text::decode(&bytes, Writer::Program).text.into_owned()
}

/// Keeps a spreadsheet from running the cell.
fn no_formula(cell: &Cell) -> String {
    let text = cell.shown();
    let could_run = text.trim_start().starts_with(['=', '+', '-', '@']);
    if could_run && matches!(cell, Cell::Text(_)) { format!("'{text}") } else { text }
}
