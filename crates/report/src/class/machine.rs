//! The score table for spreadsheets and scripts.

use pathgrade_harness::{ClassTable, Row, SubmissionResult};
use serde_json::{Value, json};

use super::columns::{Reader, columns};
use crate::cell::{Cell, spreadsheet};

pub fn csv(class: &ClassTable) -> String {
    let columns = columns(class, Reader::Spreadsheet);
    let header = columns.iter().map(|column| Cell::Text(column.heading.clone())).collect();
    let record = |row| columns.iter().map(|column| column.cell(row)).collect();
    spreadsheet([header].into_iter().chain(class.rows.iter().map(record)))
}

pub fn json(class: &ClassTable) -> String {
    let columns = columns(class, Reader::Script);
    let student = |row: &Row| {
        let cells = columns.iter().map(|column| (&*column.heading, value(column.cell(row))));
        let details = [
            ("message", json!(row.message)),
            ("warnings", json!(row.warnings)),
            ("failures", json!(row.failures)),
            ("topics", json!(row.topics)),
        ];
        Value::from_iter(cells.chain(details))
    };
    crate::json(&json!({
        "version": SubmissionResult::VERSION,
        "assignment": class.assignment,
        "course": class.course,
        "students": class.rows.iter().map(student).collect::<Vec<_>>(),
    }))
}

fn value(cell: Cell) -> Value {
    match cell {
        Cell::Text(text) => json!(text),
        Cell::Amount(points) => json!(points),
        Cell::Points(score, _) => json!(score),
        Cell::Blank => Value::Null,
    }
}
