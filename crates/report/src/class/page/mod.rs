//! The class's page. It is for staff, and shows hidden cases.

mod groups;
mod histogram;
mod tables;

use maud::{Markup, PreEscaped, html};
use pathgrade_harness::{ClassTable, Visibility};

use super::notes::lists_for_staff;
use super::{summary, title};
use crate::page::{self, text};

/// Longer lists start folded.
const OPEN_ITEMS: usize = 12;
const SCRIPT: &str = include_str!("../../../web/tables.js");

/// A page that needs no other file.
pub fn html(class: &ClassTable) -> String {
    let title = title(class);
    let sections = [
        ("scores", "Scores", tables::scores(class)),
        ("groups", "Who fails alike", groups::groups(&class.patterns)),
        ("cases", "Pass rate by case", tables::pass_rates(&class.patterns)),
    ];
    let body = html! {
        header {
            div {
                h1 { (text(&title)) }
                p.quiet { (summary(class)) " For staff only." }
            }
            nav { @for (id, heading, _) in &sections { a href={ "#" (id) } { (heading) } } }
        }
        (histogram::histogram(class))
        @for list in lists_for_staff(class) {
            details.list open[list.items.len() <= OPEN_ITEMS] {
                summary { (list.heading) }
                ul { @for (student, line) in list.items { li { b { (student) ": " } (line) } } }
            }
        }
        @for (id, heading, content) in &sections { section #(id) { h2 { (heading) } (content) } }
        script type="module" { (PreEscaped(SCRIPT)) }
    };
    page::document(&title, &body)
}

fn case_name(id: &str, visibility: Visibility) -> Markup {
    html! { (text(id)) @if visibility == Visibility::Hidden { " " span.tag { "hidden" } } }
}
