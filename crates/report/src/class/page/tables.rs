//! The tables that `web/tables.js` sorts and searches. Without it they are whole, and still read.

use maud::{Markup, html};
use pathgrade_harness::{ClassTable, Patterns};

use super::case_name;
use crate::class::columns::{Cell, Reader, columns};
use crate::class::notes::note;
use crate::class::overview::topic_rates;
use crate::page::{bar, percent, text};

pub(super) fn scores(class: &ClassTable) -> Markup {
    let columns = columns(class, Reader::Person);
    let has_notes = class.audience.is_staff();
    let headings = html! {
        @for column in &columns {
            @match column.out_of() {
                Some(max) => th.number { button { (column.heading) small { "of " (max) } } },
                None => th.number[column.is_numeric()] { button { (column.heading) } },
            }
        }
        @if has_notes { th { button { "note" } } }
    };
    let rows = html! {
        @for row in &class.rows {
            tr {
                @for cell in columns.iter().map(|column| column.cell(row)) {
                    td.number[!matches!(cell, Cell::Text(_))] { (cell.shown()) }
                }
                @if has_notes { td.remark { (note(row)) } }
            }
        }
    };
    let prompt = if has_notes { "Find a student, a status or a note" } else { "Find yourself" };
    sortable(prompt, &headings, &rows)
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
    };
    let rows = html! {
        @for (id, rate) in rates {
            tr {
                td { (case_name(id, rate.visibility)) }
                td.number { (percent(rate.passed, rate.ran)) "%" }
                td.wide { (bar(rate.passed, rate.ran)) }
                td.number { (rate.passed) }
                td.number { (rate.ran - rate.passed) }
            }
        }
    };
    html! {
        p.quiet { "Among the submissions that were built and run." }
        (sortable("Find a case", &headings, &rows))
    }
}

fn sortable(prompt: &str, headings: &Markup, rows: &Markup) -> Markup {
    html! {
        div.sortable.brief {
            input type="search" placeholder=(prompt) aria-label=(prompt);
            div.scrolls tabindex="0" { table { thead { tr { (headings) } } tbody { (rows) } } }
            p.extent { output.quiet {} " " button hidden { "Show all" } }
        }
    }
}
