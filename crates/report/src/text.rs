//! Keeps users' text as text on a terminal and on a page.

use maud::{Markup, html};
use pathgrade_harness::Panel;
use tabled::Table;
use tabled::settings::{Padding, Style};

pub(crate) const WIDTH: usize = 100;

/// Spells out the characters that would move the cursor or reorder the line. Line breaks stay.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        match character {
            '\n' => shown.push('\n'),
            '\t' => shown.push_str("    "),
            _ if is_unprintable(character) => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}

/// Users' text on a page, which cannot reorder what is round it or hide a character.
pub(crate) fn text(text: &str) -> Markup {
    html! { (printable(text)) }
}

pub(crate) fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// For a cell of a table.
pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n")
}

pub(crate) fn indented(text: &str, indent: usize) -> String {
    let line = |line: &str| format!("{:indent$}{line}", "").trim_end().to_owned() + "\n";
    printable(text).lines().map(line).collect()
}

/// Panels side by side, going on below when they pass the width.
pub(crate) fn side_by_side(panels: &[Panel]) -> String {
    let mut rows: Vec<Vec<String>> = Vec::new();
    let mut used = usize::MAX;
    for panel in panels {
        let text = printable(&format!("{}\n{}", panel.title, panel.lines.join("\n")));
        let width = text.lines().map(|line| line.chars().count()).max().unwrap_or(0) + 4;
        if used.saturating_add(width) > WIDTH {
            rows.push(Vec::new());
            used = 0;
        }
        used += width;
        rows.last_mut().into_iter().for_each(|row| row.push(text.clone()));
    }
    let draw = |row: Vec<String>| {
        Table::from_iter([row]).with(Style::empty()).with(Padding::new(0, 4, 0, 0)).to_string()
    };
    rows.into_iter().map(draw).collect::<Vec<_>>().join("\n\n")
}
