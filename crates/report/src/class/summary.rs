//! A class for a step summary of GitHub Actions.

use pathgrade_harness::ClassTable;

use super::overview::{bins, topic_rates};
use super::tables::markdown_table;
use super::{averages, title};
use crate::markdown::escape;
use crate::page::percent;
use crate::text::one_line;
use crate::words::counted;

/// GitHub drops a step's summary if it is any larger.
pub const STEP_SUMMARY_BYTES: usize = 1 << 20;
const LONGEST_BAR: usize = 20;
/// The headings, the rule under them, and the points to be had.
const HEADER_LINES: usize = 3;

/// Markdown of at most `room` bytes. The score table loses its last rows if it must.
pub fn summary(class: &ClassTable, room: usize) -> String {
    let mut text = format!(
        "## {}\n\n{}\n\n{}\n{}\n",
        escape(&title(class)),
        averages(class),
        histogram(class),
        pass_rates(class)
    );
    let ending = |left_out: usize| match left_out {
        0 => "\n".to_owned(),
        _ => format!("\n{} did not fit here.\n\n", counted(left_out, "more row")),
    };
    let room = room.saturating_sub(ending(class.rows.len()).len());
    let mut lines: usize = 0;
    for line in markdown_table(class).to_string().lines() {
        // Padding would take most of the room.
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
        if text.len() + line.len() > room {
            break;
        }
        text += &line;
        lines += 1;
    }
    match lines.checked_sub(HEADER_LINES) {
        Some(rows) => text + &ending(class.rows.len() - rows),
        None => String::new(),
    }
}

fn histogram(class: &ClassTable) -> String {
    let bins = bins(class);
    let tallest = bins.iter().map(|bin| bin.students).max().unwrap_or(0).max(1);
    let rows = bins.iter().rev().map(|bin| {
        let bar = "█".repeat((bin.students * LONGEST_BAR).div_ceil(tallest));
        format!("| {} | {} | {bar} |\n", bin.range(), bin.students)
    });
    format!("| score | students | |\n|---|--:|---|\n{}", rows.collect::<String>())
}

fn pass_rates(class: &ClassTable) -> String {
    let rows = topic_rates(class).into_iter().map(|rate| {
        format!("| {} | {}% |\n", escape(&one_line(rate.title)), percent(rate.passed, rate.cases))
    });
    format!("| topic | cases passed |\n|---|--:|\n{}", rows.collect::<String>())
}
