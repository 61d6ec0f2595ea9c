//! A class's score table, in each format.

mod columns;
mod machine;
mod notes;
mod page;
mod tables;

pub use machine::{csv, json};
pub use page::html;
use pathgrade_harness::ClassTable;
pub use tables::{markdown, terminal};

use crate::words;

fn title(class: &ClassTable) -> String {
    words::title(&class.assignment, &class.course)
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
