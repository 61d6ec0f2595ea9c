//! Students who fail in the same way, with a picture for each group.

use maud::{Markup, html};
use pathgrade_harness::{FailureGroup, Patterns};

use super::case_name;
use crate::page::{self, evidence, prose, text};
use crate::words::counted;

/// Keeps the page small when every student has a fault of their own.
const MOST_GROUPS: usize = 60;
const OPEN_GROUPS: usize = 6;
/// Longer lists of students start folded.
const OPEN_NAMES: usize = 8;

pub(super) fn groups(patterns: &Patterns) -> Markup {
    let all = patterns.groups();
    let (shown, left_out) = all.split_at(all.len().min(MOST_GROUPS));
    let (open, folded) = shown.split_at(shown.len().min(OPEN_GROUPS));
    html! {
        p.quiet {
            @if all.is_empty() {
                "No submission that was run failed a case."
            } @else {
                "The largest groups come first. A student with several faults is in several."
            }
        }
        (cards(open))
        @if !folded.is_empty() {
            details { summary { (counted(folded.len(), "more group")) } (cards(folded)) }
        }
        @if let Some(largest) = left_out.first() {
            p.quiet {
                "Not shown: " (counted(left_out.len(), "group")) " of at most "
                (counted(largest.students.len(), "student")) "."
            }
        }
    }
}

fn cards(groups: &[&FailureGroup]) -> Markup {
    html! { div.cards { @for group in groups { (card(group)) } } }
}

fn card(group: &FailureGroup) -> Markup {
    html! {
        article.card {
            h3 { (page::verdict(group.verdict)) " " (counted(group.students.len(), "student")) }
            @if let Some(rule) = &group.failure.rule { p.rule { b { "Rule: " } (prose(rule)) } }
            p.quiet {
                "As " (text(group.students.first().map_or("", String::as_str))) " fails "
                (case_name(&group.case, group.visibility))
                @if let Some(size) = &group.shrunk_to { ", shrunk to " (text(size)) }
                "."
            }
            (evidence(&group.failure, ""))
            details open[group.students.len() <= OPEN_NAMES] {
                summary { "Who" }
                p.names { (text(&group.students.join(", "))) }
            }
        }
    }
}
