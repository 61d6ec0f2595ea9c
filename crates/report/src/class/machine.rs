//! The score table for spreadsheets and scripts.

use std::io::{self, Write};

use pathgrade_harness::{ClassTable, Row, SubmissionResult};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::columns::{Column, Reader, columns};
use crate::cell::{Cell, spreadsheet};

pub fn csv(class: &ClassTable) -> String {
    let columns = columns(class, Reader::Spreadsheet);
    let header = columns.iter().map(|column| Cell::Text(column.heading.clone())).collect();
    let record = |row| columns.iter().map(|column| column.cell(row)).collect();
    spreadsheet([header].into_iter().chain(class.rows.iter().map(record)))
}

/// Writes one student at a time, since a large class's whole text would take much memory.
pub fn write_json(class: &ClassTable, out: &mut dyn Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Scores<'a> {
        version: u64,
        assignment: &'a str,
        course: &'a str,
        #[serde(serialize_with = "students")]
        students: &'a ClassTable,
    }
    let ClassTable { assignment, course, .. } = class;
    let scores = Scores { version: SubmissionResult::VERSION, assignment, course, students: class };
    crate::json::write(out, &scores, usize::MAX)
}

fn students<S: Serializer>(class: &ClassTable, out: S) -> Result<S::Ok, S::Error> {
    let columns = columns(class, Reader::Script);
    out.collect_seq(class.rows.iter().map(|row| student(row, &columns)))
}

fn student(row: &Row, columns: &[Column<'_>]) -> Value {
    let cells = columns.iter().map(|column| (&*column.heading, value(column.cell(row))));
    let details = [
        ("message", json!(row.message)),
        ("warnings", json!(row.warnings)),
        ("failures", json!(row.failures)),
        ("topics", json!(row.topics)),
    ];
    Value::from_iter(cells.chain(details))
}

fn value(cell: Cell) -> Value {
    match cell {
        Cell::Text(text) => json!(text),
        Cell::Amount(points) => json!(points),
        Cell::Points(score, _) => json!(score),
        Cell::Blank => Value::Null,
    }
}
