//! A class's score table, in each format.

mod columns;
mod explored;
mod for_graders;
mod machine;
mod notes;
mod overview;
mod page;
mod summary;
mod tables;

pub use explored::explored;
pub use for_graders::{lms_comment, manual_sheet};
pub use machine::{csv, write_json};
pub use page::{html, site_index};
use pathgrade_harness::{ClassTable, Points};
pub use summary::{STEP_SUMMARY_BYTES, summary};
pub use tables::{markdown, terminal};

use crate::words;

fn title(class: &ClassTable) -> String {
    words::title(&class.assignment, &class.course)
}

fn averages(class: &ClassTable) -> String {
    let scores = overview::scores(class);
    let count = scores.len();
    let mut text = format!("{count} of {} marked.", class.rows.len());
    if let Some(mean) = overview::mean(&scores) {
        let median = f64::from(scores[(count - 1) / 2]).midpoint(scores[count / 2].into());
        text += &format!(" Mean {mean:.1}, median {median:.1}.");
    }
    text + &explored::sentences(class)
}

/// The mean score, as SVG.
pub fn badge(class: &ClassTable) -> String {
    let most = class.rows.iter().map(|row| row.max_score).max().unwrap_or_default();
    let mean = overview::mean(&overview::scores(class)).map(Points::nearest);
    crate::badge::badge(&format!("{} mean", class.assignment), mean, most)
}
