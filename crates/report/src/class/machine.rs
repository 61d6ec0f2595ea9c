//! The score table for spreadsheets and scripts.

use pathgrade_harness::text::{self, Writer};
use pathgrade_harness::{ClassTable, Row, SubmissionResult};
use serde_json::{Value, json};

use super::columns::{Cell, Reader, columns};

pub fn csv(class: &ClassTable) -> String {
    let columns = columns(class, Reader::Spreadsheet);
    let header: Vec<String> = columns.iter().map(|column| column.heading.clone()).collect();
    let record = |row| columns.iter().map(|column| no_formula(&column.cell(row))).collect();
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in [header].into_iter().chain(class.rows.iter().map(record)) {
        writer.write_record(record).expect("the records are of one length");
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
