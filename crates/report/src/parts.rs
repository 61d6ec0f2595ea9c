//! Pieces of a page, for one that is put together as it is watched. Users' text stays text in each.

use maud::html;
use pathgrade_harness::{Figure, Outcome, Verdict};

use crate::page::{self, listing, prose, text};
use crate::{figure, words};

/// The style sheet of every page. Figures also need [`figure::assets`].
pub const STYLE: &str = page::STYLE;

/// What came of the submission's calls, with a `remark` on what is shown in place of its answer.
pub fn outcome(title: &str, outcome: &Outcome, remark: Option<&str>) -> String {
    let tone = match outcome.verdict {
        Verdict::Passed => "passed",
        Verdict::NotImplemented => "absent",
        _ => "failed",
    };
    let card = html! {
        section.outcome {
            h3 {
                (text(title)) " " span.tag.(tone) { (words::verdict(outcome.verdict)) }
                @if matches!(outcome.verdict, Verdict::Passed | Verdict::Wrong) {
                    small.quiet { (format!("{:.2} ms", outcome.seconds * 1000.0)) }
                }
            }
            @if let Some(failure) = &outcome.failure {
                @if let Some(rule) = &failure.rule { p.rule { (prose(rule)) } }
                @if outcome.verdict == Verdict::BuildFailed {
                    pre { (text(&failure.message)) }
                } @else {
                    p.problem { (prose(&failure.message)) }
                }
                @if let Some(place) = &failure.place { p { b { "At: " } code { (text(place)) } } }
            }
            @for note in outcome.warning.as_deref().into_iter().chain(remark) {
                p.quiet { (prose(note)) }
            }
            (listing("Your code printed", &outcome.output))
        }
    };
    card.into_string()
}

/// A case's figures. Where it has none, its failure's text pictures and its input stand in.
pub fn exhibits(figures: &[Figure], outcome: &Outcome, input: &str) -> String {
    let panels = outcome.failure.iter().flat_map(|failure| &failure.panels);
    let exhibits = html! {
        @for shown in figures { (figure::markup(shown)) }
        @if figures.is_empty() {
            @for panel in panels { (listing(&panel.title, &panel.lines.join("\n"))) }
            (listing("Input", input))
        } @else {
            details { summary { "Input" } pre { (text(input)) } }
        }
    };
    exhibits.into_string()
}
