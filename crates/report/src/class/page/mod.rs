//! The class's page. Staff's shows hidden cases; the public's has only what a cut result holds.

mod groups;
mod histogram;
mod tables;

use maud::{Markup, PreEscaped, html};
use pathgrade_harness::{ClassTable, Visibility};

use super::notes::lists_for_staff;
use super::{averages, title};
use crate::page::{self, text};

/// Longer lists start folded.
const OPEN_ITEMS: usize = 12;
const SCRIPT: &str = include_str!("../../../web/tables.js");

/// A page that needs no other file.
pub fn html(class: &ClassTable) -> String {
    let title = title(class);
    let mut sections = vec![("scores", "Scores", tables::scores(class))];
    let notice = if class.audience.is_staff() {
        sections.push(("groups", "Who fails alike", groups::groups(&class.patterns)));
        sections.push(("cases", "Pass rate by case", tables::pass_rates(&class.patterns)));
        "For staff only."
    } else {
        sections.push(("topics", "Pass rate by topic", tables::topics(class)));
        "These are the points of the cases, and not final marks."
    };
    let body = html! {
        header {
            div {
                h1 { (text(&title)) }
                p.quiet { (averages(class)) " " (notice) }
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

/// Links to `<assignment>.html`, for each of `assignments`.
pub fn site_index(course: &str, assignments: &[&str]) -> String {
    let title = format!("Scores ({course} course)");
    let body = html! {
        header { h1 { (text(&title)) } }
        ul { @for id in assignments { li { a href={ (id) ".html" } { (id) } } } }
    };
    page::document(&title, &body)
}

fn case_name(id: &str, visibility: Visibility) -> Markup {
    html! { (text(id)) @if visibility == Visibility::Hidden { " " span.tag { "hidden" } } }
}
