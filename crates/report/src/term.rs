//! The table of a whole term.

use maud::{PreEscaped, html};
use pathgrade_harness::{Status, Term, TermMark, TermStudent};

use crate::cell::{Cell, spreadsheet};
use crate::page::{self, SCRIPT, sortable, text};
use crate::words::{self, counted};

pub fn term_csv(term: &Term) -> String {
    let ids =
        |prefix: &'static str| term.assignments.iter().map(move |it| format!("{prefix}{}", it.id));
    let summary = ["total", "late_days_spent", "late_days_left", "missing", "excused", "attention"];
    let headings = ["student", "name"]
        .map(str::to_owned)
        .into_iter()
        .chain(ids(""))
        .chain(summary.map(str::to_owned));
    let details = ["status:", "late_days:", "max_score:", "weight:"].into_iter().flat_map(ids);
    let header = headings.chain(details).map(Cell::Text).collect();
    let record = |student: &TermStudent| {
        let listed = |status| {
            let all =
                term.assignments.iter().zip(&student.marks).filter(|(_, it)| it.status == status);
            Cell::Text(Vec::from_iter(all.map(|(it, _)| &*it.id)).join(" "))
        };
        let mut cells =
            vec![Cell::Text(student.student.clone()), Cell::Text(name(student).to_owned())];
        cells.extend(scores(term, student));
        cells.push(total(term, student));
        cells.extend(late_days(term, student));
        cells.extend([
            listed(Status::Missing),
            listed(Status::Excused),
            Cell::Text(student.doubts.join(" ")),
        ]);
        cells.extend(student.marks.iter().map(|it| Cell::Text(words::key(it.status))));
        cells.extend(student.marks.iter().map(|it| Cell::Amount(it.late_days.into())));
        cells.extend(term.assignments.iter().map(|it| Cell::Amount(it.max_score.into())));
        cells.extend(shares(term).map(Cell::Amount));
        cells
    };
    spreadsheet([header].into_iter().chain(term.students.iter().map(record)))
}

/// A page that needs no other file.
pub fn term_page(term: &Term) -> String {
    let title = words::title("The term", &term.course);
    let headings = html! {
        th { button { "student" } }
        th.number { button { "total" small { "percent" } } }
        @for (assignment, share) in term.assignments.iter().zip(shares(term)) {
            th.number { button { (text(&assignment.id)) small { "of " (assignment.max_score) ", weighs " (Cell::Amount(share).shown()) "%" } } }
        }
        @if let Some(days) = term.late_days { th.number { button { "late days left" small { "of " (days) } } } }
        th { button { "attention" } }
    };
    let rows = html! {
        @for student in &term.students {
            tr {
                td { (text(name(student))) " " small { (text(&student.student)) } }
                td.number { b { (total(term, student).shown()) } }
                @for (score, mark) in scores(term, student).zip(&student.marks) {
                    td.number { (score.shown()) " " small { (remark(mark)) } }
                }
                @if term.late_days.is_some() { td.number { (late_days(term, student)[1].shown()) } }
                td.remark { (page::prose(&student.doubts.join(" "))) }
            }
        }
    };
    let with_total = term.students.iter().filter(|it| term.total(it).is_some()).count();
    let body = html! {
        header { div {
            h1 { (text(&title)) }
            p.quiet {
                (with_total) " of " (counted(term.students.len(), "student")) " have a total. "
                "Missing work counts as 0, and excused work does not count. For staff only."
            }
        } }
        section #scores { (sortable("Find a student or a status", &headings, &rows)) }
        script type="module" { (PreEscaped(SCRIPT)) }
    };
    page::document(&title, &body)
}

fn name(student: &TermStudent) -> &str {
    student.identity.name.as_deref().unwrap_or_default()
}

fn scores(term: &Term, student: &TermStudent) -> impl Iterator<Item = Cell> {
    let both = student.marks.iter().zip(&term.assignments);
    both.map(|(mark, of)| mark.score.map_or(Cell::Blank, |score| Cell::Points(score, of.max_score)))
}

fn total(term: &Term, student: &TermStudent) -> Cell {
    term.total(student).map_or(Cell::Blank, Cell::Amount)
}

/// Those spent, and those left.
fn late_days(term: &Term, student: &TermStudent) -> [Cell; 2] {
    let left = term.late_days.zip(student.late_days_spent).map(|(days, spent)| days - spent);
    [student.late_days_spent, left]
        .map(|days| days.map_or(Cell::Blank, |it| Cell::Amount(it.into())))
}

/// Each assignment's weight, in percent of them all.
fn shares(term: &Term) -> impl Iterator<Item = f64> {
    let all: f64 = term.assignments.iter().map(|it| it.weight).sum();
    term.assignments.iter().map(move |it| 100.0 * it.weight / all.max(f64::MIN_POSITIVE))
}

fn remark(mark: &TermMark) -> String {
    match mark.status {
        _ if mark.late_days > 0 => counted(mark.late_days as usize, "late day"),
        Status::Graded => String::new(),
        status => status.to_string(),
    }
}
