//! Puts values, and the differences between them, in words.

use pathgrade_harness::Panel;
use pathgrade_harness::yaml::Tree;

use super::compare::{Difference, How, Step};
use super::value::{briefly, items};

const PANEL_WIDTH: usize = 44;
const PANEL_LINES: usize = 16;

pub(super) fn difference(Difference { place, expected, actual, how }: &Difference<'_>) -> String {
    let steps = place.iter().rev().map(|step| match step {
        Step::Item(index) => format!("[{index}]"),
        Step::Part(index) => format!(".{index}"),
        Step::Field(name) => format!(".{name}"),
    });
    let place = format!("answer{}", steps.collect::<String>());
    let (wanted, given) = (items(expected), items(actual));
    let lengths = format!("Its length is {}, and should be {}.", given.len(), wanted.len());
    let values = format!("`{place}` is {}, and should be {}", briefly(actual), briefly(expected));
    match how {
        How::Value | How::Number(0.0) => format!("{values}."),
        How::Number(allowed) => format!("{values}, give or take {}.", *allowed as f32),
        How::Length => match wanted.get(given.len()) {
            Some(next) => format!("`{place}` ends before {}. {lengths}", briefly(next)),
            None => format!("`{place}` goes on with {}. {lengths}", briefly(&given[wanted.len()])),
        },
        How::Members { missing, extra, is_repeat } => {
            let lack = missing.map(|item| format!("`{place}` lacks {}.", briefly(item)));
            let fault = if *is_repeat { "is there once too often" } else { "should not be there" };
            let extra =
                extra.map(|at| format!("`{place}[{at}]`, {}, {fault}.", briefly(&given[at])));
            let order = Some("Its order does not matter.".to_owned());
            let lengths = (wanted.len() != given.len()).then_some(lengths);
            let about_the_list =
                [lengths, order].into_iter().flatten().collect::<Vec<_>>().join(" ");
            let about_the_list = about_the_list.replacen("Its", "The list's", 1);
            [lack, extra, Some(about_the_list)].into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
    }
}

/// A line for each field of a struct, or as many of a list's items on a line as fit.
pub(super) fn panel(title: &str, value: &Tree) -> Panel {
    let mut lines: Vec<String> = Vec::new();
    match value {
        Tree::Object(fields) => {
            lines.extend(fields.iter().map(|(key, value)| format!("{key}: {}", briefly(value))));
        }
        Tree::Array(items) if !items.is_empty() => {
            for item in items.iter().take(PANEL_LINES * PANEL_WIDTH).map(briefly) {
                match lines.last_mut().filter(|line| line.len() + item.len() + 2 <= PANEL_WIDTH) {
                    Some(line) => *line += &format!("  {item}"),
                    None => lines.push(item),
                }
            }
        }
        _ => lines.push(briefly(value)),
    }
    if lines.len() > PANEL_LINES {
        lines.splice(PANEL_LINES - 1.., ["...".to_owned()]);
    }
    Panel::new(title, lines)
}
