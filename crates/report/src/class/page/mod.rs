//! The class's page. Staff's shows hidden cases; the public's has only what a cut result holds.

mod groups;
mod histogram;
mod tables;

use maud::{Markup, PreEscaped, html};
use pathgrade_harness::{Audience, ClassTable, Row, Visibility};

use super::notes::lists_for_staff;
use super::{averages, title};
use crate::page::{self, SCRIPT, text};

/// Longer lists start folded.
const OPEN_ITEMS: usize = 12;
const WHERE_TO_GET_ONE: &str = "Each student has a pseudonym here, such as p-0a1b2c3d4e5f, and another in each \
    assignment. Yours is at the top of the feedback page that the staff sent you. If you have none, ask them.";

/// A page that needs no other file.
pub fn html(class: &ClassTable) -> String {
    let title = title(class);
    let mut sections = vec![("scores", "Scores", tables::scores(class))];
    let notice = if class.audience.is_staff() {
        sections[0].2 = html! { (sections[0].2) (groups::students(class)) };
        sections.push(("groups", "Who fails alike", groups::groups(class)));
        sections.push(("cases", "How each case does", tables::pass_rates(&class.patterns)));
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
        @if class.audience == Audience::Public { p.note { (WHERE_TO_GET_ONE) } }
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

/// Of the row at `index`. An id could hold anything.
fn student_anchor(index: usize) -> String {
    format!("student-{index}")
}

/// The name where there is one, and otherwise the id.
fn who(row: &Row) -> Markup {
    text(row.marking.identity.name.as_deref().filter(|it| !it.is_empty()).unwrap_or(&row.student))
}

fn case_name(id: &str, visibility: Visibility) -> Markup {
    html! { (text(id)) @if visibility == Visibility::Hidden { " " span.tag { "hidden" } } }
}
