//! The score table as text.

use pathgrade_harness::ClassTable;
use tabled::Table;
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Style};

use super::columns::{Column, Reader, columns};
use super::{note, summary, title};
use crate::text::one_line;

pub fn terminal(class: &ClassTable) -> String {
    let mut table = table(class, str::to_owned);
    table.with(Style::rounded());
    let notes: String =
        notes(class).map(|(student, note)| format!("{student}: {note}\n")).collect();
    document(&title(class), &table.to_string(), &notes, class)
}

pub fn markdown(class: &ClassTable) -> String {
    let mut table = table(class, escape);
    table.with(Style::markdown());
    let item = |(student, note): (String, String)| {
        format!("- **{}**: {}\n", escape(&student), escape(&note))
    };
    let notes: String = notes(class).map(item).collect();
    document(&format!("## {}", escape(&title(class))), &table.to_string(), &notes, class)
}

/// A header, the points to be had, and a row for each student.
fn table(class: &ClassTable, escape: fn(&str) -> String) -> Table {
    let columns = columns(class, Reader::Person);
    let line = |cell: &dyn Fn(&Column<'_>) -> String| -> Vec<String> {
        columns.iter().map(|column| escape(&cell(column))).collect()
    };
    let mut out_of = line(&|column| column.out_of().map(|max| max.to_string()).unwrap_or_default());
    out_of[0] = "(out of)".to_owned();
    let head = [line(&|column| column.heading.clone()), out_of];
    let rows = class.rows.iter().map(|row| line(&|column| column.cell(row).shown()));
    let mut table = Builder::from_iter(head.into_iter().chain(rows)).build();
    for (index, _) in columns.iter().enumerate().filter(|(_, column)| column.out_of().is_some()) {
        table.modify(Columns::one(index), Alignment::right());
    }
    table
}

/// Each student who has a note, with it.
fn notes(class: &ClassTable) -> impl Iterator<Item = (String, String)> {
    class
        .rows
        .iter()
        .map(|row| (one_line(&row.student), note(row)))
        .filter(|(_, note)| !note.is_empty())
}

fn document(title: &str, table: &str, notes: &str, class: &ClassTable) -> String {
    let gap = if notes.is_empty() { "" } else { "\n" };
    format!("{title}\n\n{table}\n\n{notes}{gap}{}\n", summary(class))
}

/// Nothing in the text can start a link, a tag, a mention, emphasis or a cell.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | '@' => {
                escaped.extend(['\\', character])
            }
            _ => escaped.push(character),
        }
    }
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}
