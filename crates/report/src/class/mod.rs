//! A class's score table, in each format.

mod html;
mod machine;
mod tables;

pub use html::html;
pub use machine::{csv, json};
use pathgrade_harness::{ClassTable, Points, Row, Status, TopicScore};
pub use tables::{markdown, terminal};

use crate::text::one_line;
use crate::words;

fn title(class: &ClassTable) -> String {
    format!("{} ({} course)", class.assignment, one_line(&class.course))
}

/// The topics that get a column: those with points.
fn scored_topics(class: &ClassTable) -> Vec<&TopicScore> {
    let mut topics: Vec<&TopicScore> = Vec::new();
    for topic in class.rows.iter().flat_map(|row| &row.topics) {
        if topic.max_score > Points::ZERO && topics.iter().all(|known| known.name != topic.name) {
            topics.push(topic);
        }
    }
    topics
}

/// Blank where there is no mark, so that it cannot be taken for a zero.
fn mark(row: &Row, score: Points, max: Points) -> String {
    if row.status.has_mark() { score.shown_out_of(max) } else { String::new() }
}

fn topic_marks(row: &Row, topics: &[&TopicScore]) -> Vec<String> {
    let of = |topic: &&TopicScore| {
        let own = row.topics.iter().find(|own| own.name == topic.name);
        own.map_or(String::new(), |own| mark(row, own.score, own.max_score))
    };
    topics.iter().map(of).collect()
}

/// The table that people read: a header, the points to be had, and a row for each student.
fn cells(class: &ClassTable) -> Vec<Vec<String>> {
    let topics = scored_topics(class);
    let line = |first: [String; 3], rest: Vec<String>| {
        first.into_iter().chain(rest).map(|cell| one_line(&cell)).collect()
    };
    let max = class.rows.iter().map(|row| row.max_score).max().unwrap_or_default();
    let mut lines = vec![
        line(
            ["student", "status", "score"].map(str::to_owned),
            topics.iter().map(|t| t.name.clone()).collect(),
        ),
        line(
            ["(out of)".into(), String::new(), max.to_string()],
            topics.iter().map(|t| t.max_score.to_string()).collect(),
        ),
    ];
    for row in &class.rows {
        let first =
            [row.student.clone(), words::status(row.status), mark(row, row.score, row.max_score)];
        lines.push(line(first, topic_marks(row, &topics)));
    }
    lines
}

/// What went wrong for one student, in a line. Empty if nothing did.
fn note(row: &Row) -> String {
    let cause = match row.status {
        Status::Graded => Some(words::tally(row.failures.clone()))
            .filter(|tally| !tally.is_empty())
            .map(|tally| tally + "."),
        _ => row.message.clone(),
    };
    one_line(&cause.into_iter().chain(row.warnings.iter().cloned()).collect::<Vec<_>>().join(" "))
}

/// Each student who has a note, with it.
fn notes(class: &ClassTable) -> impl Iterator<Item = (String, String)> {
    class
        .rows
        .iter()
        .map(|row| (one_line(&row.student), note(row)))
        .filter(|(_, note)| !note.is_empty())
}

fn summary(class: &ClassTable) -> String {
    let marked = class.rows.iter().filter(|row| row.status.has_mark());
    let mut scores: Vec<f64> = marked.map(|row| row.score.into()).collect();
    scores.sort_by(f64::total_cmp);
    let count = scores.len();
    let mut text = format!("{count} of {} marked.", class.rows.len());
    if count > 0 {
        let mean = scores.iter().sum::<f64>() / count as f64;
        let median = scores[(count - 1) / 2].midpoint(scores[count / 2]);
        text += &format!(" Mean {mean:.1}, median {median:.1}.");
    }
    text
}
