use pathgrade_harness::ClassTable;
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Style};

use super::{cells, notes, summary, title};

pub fn terminal(class: &ClassTable) -> String {
    let mut table = Builder::from(cells(class)).build();
    table.with(Style::rounded()).modify(Columns::new(2..), Alignment::right());
    let notes: String =
        notes(class).map(|(student, note)| format!("{student}: {note}\n")).collect();
    document(&title(class), &table.to_string(), &notes, class)
}

pub fn markdown(class: &ClassTable) -> String {
    let rows = cells(class).into_iter().map(|row| row.into_iter().map(|cell| escape(&cell)));
    let mut table = Builder::from_iter(rows).build();
    table.with(Style::markdown()).modify(Columns::new(2..), Alignment::right());
    let item = |(student, note): (String, String)| {
        format!("- **{}**: {}\n", escape(&student), escape(&note))
    };
    let notes: String = notes(class).map(item).collect();
    document(&format!("## {}", escape(&title(class))), &table.to_string(), &notes, class)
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
