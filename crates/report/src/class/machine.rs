//! The score table for spreadsheets and scripts.

use pathgrade_harness::{ClassTable, Row, SubmissionResult};
use serde_json::json;

use super::{mark, note, scored_topics, topic_marks};
use crate::text::one_line;
use crate::words;

pub fn csv(class: &ClassTable) -> String {
    let topics = scored_topics(class);
    let header = ["student", "score", "max_score", "status", "note"].map(str::to_owned);
    let mut records = vec![
        header.into_iter().chain(topics.iter().map(|t| format!("topic:{}", t.name))).collect(),
    ];
    for row in &class.rows {
        let (score, max) = (mark(row, row.score, row.max_score), row.max_score.to_string());
        let first = vec![
            as_text(&row.student),
            score,
            max,
            words::status_key(row.status),
            as_text(&note(row)),
        ];
        records.push([first, topic_marks(row, &topics)].concat());
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in records {
        writer.write_record(record).expect("the records are of one length");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory can be written to")).into_owned()
}

/// Keeps a spreadsheet from running the cell as a formula.
fn as_text(text: &str) -> String {
    let text = one_line(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

pub fn json(class: &ClassTable) -> String {
    let student = |row: &Row| {
        json!({
            "student": row.student,
            "status": row.status,
            "score": row.status.has_mark().then_some(row.score),
            "max_score": row.max_score,
            "message": row.message,
            "warnings": row.warnings,
            "failures": row.failures,
            "topics": row.topics,
        })
    };
    crate::json(&json!({
        "version": SubmissionResult::VERSION,
        "assignment": class.assignment,
        "course": class.course,
        "students": class.rows.iter().map(student).collect::<Vec<_>>(),
    }))
}
