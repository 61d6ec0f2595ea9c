//! The score table as text.

use pathgrade_harness::ClassTable;
use tabled::Table;
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Style};

use super::columns::{Column, Reader, columns};
use super::notes::{List, lists_for_staff};
use super::{averages, title};
use crate::markdown::escape;

pub fn terminal(class: &ClassTable) -> String {
    let mut table = table(class, str::to_owned);
    table.with(Style::rounded());
    let item = |student: &str, text: &str| format!("{student}: {text}\n");
    document(class, &title(class), &table, &|heading| format!("{heading}\n"), &item)
}

pub fn markdown(class: &ClassTable) -> String {
    let table = markdown_table(class);
    let item = |student: &str, text: &str| format!("- **{}**: {}\n", escape(student), escape(text));
    let title = format!("## {}", escape(&title(class)));
    document(class, &title, &table, &|heading| format!("### {heading}\n\n"), &item)
}

pub(super) fn markdown_table(class: &ClassTable) -> Table {
    let mut table = table(class, escape);
    table.with(Style::markdown());
    table
}

/// A header, the points to be had, and a row for each student.
fn table(class: &ClassTable, escape: fn(&str) -> String) -> Table {
    let columns = columns(class, Reader::Person);
    let line = |cell: &dyn Fn(&Column<'_>) -> String| -> Vec<String> {
        columns.iter().map(|column| escape(&cell(column))).collect()
    };
    let mut out_of = line(&|column| column.out_of.map(|max| max.to_string()).unwrap_or_default());
    out_of[0] = "(out of)".to_owned();
    let head = [line(&|column| column.heading.clone()), out_of];
    let rows = class.rows.iter().map(|row| line(&|column| column.cell(row).shown()));
    let mut table = Builder::from_iter(head.into_iter().chain(rows)).build();
    for (index, _) in columns.iter().enumerate().filter(|(_, column)| column.is_numeric) {
        table.modify(Columns::one(index), Alignment::right());
    }
    table
}

fn document(
    class: &ClassTable,
    title: &str,
    table: &Table,
    heading: &dyn Fn(&str) -> String,
    item: &dyn Fn(&str, &str) -> String,
) -> String {
    let items = |list: &List| -> String {
        list.items.iter().map(|(student, text)| item(student, text)).collect()
    };
    let mut sections = vec![format!("{title}\n\n{table}\n"), items(&List::notes(class))];
    sections.push(averages(class) + "\n");
    sections.extend(lists_for_staff(class).map(|list| heading(&list.heading) + &items(&list)));
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}
