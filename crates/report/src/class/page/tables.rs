//! The tables that `web/tables.js` sorts and searches. Without it they are whole, and still read.

use maud::{Markup, html};
use pathgrade_harness::{Audience, ClassTable, Patterns};

use super::{case_name, student_anchor, who};
use crate::cell::Cell;
use crate::class::columns::{Column, Reader, columns};
use crate::class::notes::note;
use crate::class::overview::topic_rates;
use crate::page::{bar, percent, sortable, text};

pub(super) fn scores(class: &ClassTable) -> Markup {
    let mut columns = columns(class, Reader::Person);
    // The first cell has the name and the id, and the score must stay in sight beside it.
    let takes_its_place =
        |it: &Column<'_>| it.out_of.is_none() && ["student", "name"].contains(&&*it.heading);
    columns.retain(|column| !takes_its_place(column));
    let score = columns.iter().position(|column| column.heading == "score");
    columns[..=score.unwrap_or_default()].rotate_right(1);
    let has_notes = class.audience.is_staff();
    let headings = html! {
        th { button { "student" } }
        @for column in &columns {
            @match column.out_of {
                Some(max) => th.number { button { (column.heading) small { "of " (max) } } },
                None => th.number[column.is_numeric] { button { (column.heading) } },
            }
        }
        @if has_notes { th { button { "note" } } }
    };
    let rows = html! {
        @for (index, row) in class.rows.iter().enumerate() {
            tr {
                td {
                    @if has_notes { a href={ "#" (student_anchor(index)) } { (who(row)) } } @else { (who(row)) }
                    @if who(row).0 != text(&row.student).0 { " " small { (text(&row.student)) } }
                }
                @for cell in columns.iter().map(|column| column.cell(row)) {
                    td.number[!matches!(cell, Cell::Text(_))] { (cell.shown()) }
                }
                @if has_notes { td.remark { (note(row)) } }
            }
        }
    };
    let prompt = match class.audience {
        Audience::Staff => "Find a student, a status or a note",
        Audience::PublicWithNames => "Find yourself",
        Audience::Public => "Type your pseudonym, from its p-",
    };
    html! { div.pseudonyms[class.audience == Audience::Public] { (sortable(prompt, &headings, &rows)) } }
}

pub(super) fn topics(class: &ClassTable) -> Markup {
    html! {
        p.quiet { "Among the submissions that were built and run." }
        table.topics {
            thead { tr { th { "Topic" } th.wide {} th.number { "Cases passed" } } }
            tbody { @for rate in topic_rates(class) {
                tr {
                    th scope="row" { (text(rate.title)) }
                    td.wide { (bar(rate.passed, rate.cases)) }
                    td.number { (percent(rate.passed, rate.cases)) "%" }
                }
            } }
        }
    }
}

/// The hardest first.
pub(super) fn pass_rates(patterns: &Patterns) -> Markup {
    let mut rates: Vec<_> = patterns.pass_rates().iter().collect();
    rates.sort_by(|(_, a), (_, b)| (a.passed * b.ran).cmp(&(b.passed * a.ran)));
    let headings = html! {
        th { button { "case" } }
        th.number aria-sort="ascending" { button { "rate" } }
        th.wide {}
        th.number { button { "passed" } }
        th.number { button { "failed" } }
        th.number { button { "tells apart" } }
        th.number { button { "failed by the best" } }
    };
    let rows = html! {
        @for (id, rate) in rates {
            tr {
                td { (case_name(id, rate.visibility)) }
                td.number { (percent(rate.passed, rate.ran)) "%" }
                td.wide { (bar(rate.passed, rate.ran)) }
                td.number { (rate.passed) }
                td.number { (rate.ran - rate.passed) }
                td.number { @if let Some(gap) = rate.separation() { (gap) } }
                td.number { (rate.failed_by_the_best) }
            }
        }
    };
    html! {
        p.quiet {
            "Among the submissions that were built and run. " b { "Tells apart" } " is how many percent more of the "
            "other cases are passed by those who pass this one than by those who fail it. " b { "Failed by the best" }
            " counts those who fail it and pass 95% of the rest: check that such a case is fair."
        }
        (sortable("Find a case", &headings, &rows))
    }
}
