//! Students who fail in the same way, and each student's way to their groups.

use maud::{Markup, html};
use pathgrade_harness::{ClassTable, FailureGroup, Problem, Row, Status, Symptom};

use super::{case_name, student_anchor, who};
use crate::class::notes::{attention, note};
use crate::page::{self, evidence, prose, text};
use crate::words::{counted, out_of};

/// Keeps the page small when every student has a fault of their own. Later groups have only words.
const MOST_PICTURES: usize = 60;
const OPEN_PICTURES: usize = 6;

pub(super) fn groups(class: &ClassTable) -> Markup {
    let all = class.patterns.groups();
    html! {
        p.quiet {
            @if all.is_empty() {
                "No submission that was run failed a case."
            } @else {
                "Likely bugs come first, and then the largest groups. A student with several faults is in several. "
                "The search above narrows these too."
            }
        }
        div.cards { @for (place, group) in all.iter().enumerate() { (card(class, place, group)) } }
    }
}

/// Each is hidden until the student's name is followed.
pub(super) fn students(class: &ClassTable) -> Markup {
    let groups = class.patterns.groups();
    html! {
        @for (index, row) in class.rows.iter().enumerate() {
            article.student #(student_anchor(index)) {
                h3 { (text(&row.described())) ": " (mark(row)) }
                @for line in [note(row), attention(row)].iter().filter(|it| !it.is_empty()).take(if row.status == Status::Graded { 2 } else { 1 }) {
                    p.quiet { (line) }
                }
                @for it in &row.problems { (problem(it, &groups)) }
                a href="#scores" { "Back to the scores" }
            }
        }
    }
}

fn mark(row: &Row) -> String {
    if row.status.has_mark() { out_of(row.score, row.max_score) } else { row.status.to_string() }
}

fn problem(problem: &Problem, groups: &[&FailureGroup]) -> Markup {
    let Some(place) = groups.iter().position(|it| it.symptom == problem.symptom) else {
        return html! {};
    };
    html! {
        p {
            a href={ "#group-" (place) } { (title(&problem.symptom)) } " "
            (counted(problem.cases, "case")) ", worth " (problem.lost) ". "
            @if let Some(explanation) = &groups[place].explanation { (prose(explanation)) }
            br; span.quiet { (text(&problem.case)) ": " (prose(&problem.message)) }
        }
    }
}

fn title(symptom: &Symptom) -> Markup {
    html! {
        @match symptom {
            Symptom::LikelyFault(name) => { span.tag { "likely" } " " (text(name)) },
            Symptom::Unexplained { verdict, rule, .. } => { (page::verdict(*verdict)) " " (prose(rule.as_deref().unwrap_or_default())) },
        }
    }
}

fn card(class: &ClassTable, place: usize, group: &FailureGroup) -> Markup {
    let rows = group
        .students
        .iter()
        .filter_map(|id| class.rows.binary_search_by(|row| row.student.cmp(id)).ok());
    let rows = Vec::from_iter(rows);
    html! {
        article.card #{ "group-" (place) } {
            h3 { (title(&group.symptom)) " " span.quiet { (counted(group.students.len(), "student")) } }
            @if let Some(explanation) = &group.explanation { p.rule { (prose(explanation)) } }
            p.names { @for &at in &rows { a href={ "#" (student_anchor(at)) } { (who(&class.rows[at])) } " " } }
            details open[place < OPEN_PICTURES] {
                summary {
                    "As " (rows.first().map(|&at| who(&class.rows[at])).unwrap_or_default()) " fails "
                    (case_name(&group.case, group.visibility))
                    @if let Some(size) = &group.shrunk_to { ", shrunk to " (text(size)) }
                }
                @if place < MOST_PICTURES { (evidence(&group.failure, "")) } @else { p.problem { (prose(&group.failure.message)) } }
            }
        }
    }
}
