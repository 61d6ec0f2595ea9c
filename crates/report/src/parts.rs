//! Pieces of a page, for one that is put together as it is watched. Users' text stays text in each.

use maud::{PreEscaped, html};
use pathgrade_harness::live::LiveView;
use pathgrade_harness::{Outcome, Verdict};

use crate::page::{self, listing, place_and_calls, prose, text};
use crate::{figure, words};

/// The style sheet of every page. Figures also need [`figure::assets`].
pub const STYLE: &str = page::STYLE;

/// Whether there was a right answer to hold the submission's to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Judging {
    Judged,
    NotJudged,
}

/// What came of the submission's calls, with a `remark` on what is shown.
pub fn outcome(title: &str, outcome: &Outcome, judging: Judging, remark: Option<&str>) -> String {
    let (tone, tag) = match outcome.verdict {
        Verdict::Passed if judging == Judging::NotJudged => ("absent", "not judged"),
        Verdict::Passed => ("passed", verdict(outcome.verdict)),
        Verdict::NotImplemented => ("absent", verdict(outcome.verdict)),
        _ => ("failed", verdict(outcome.verdict)),
    };
    let card = html! {
        section.outcome {
            h3 {
                (text(title)) " " span.tag.(tone) { (tag) }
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
                (place_and_calls(failure))
            }
            @for note in outcome.warning.as_deref().into_iter().chain(remark) {
                p.quiet { (prose(note)) }
            }
            (listing("Your code printed", &outcome.output))
        }
    };
    card.into_string()
}

/// The figures of a case, and then its text pictures. Where it has neither, a failure's stand in.
pub fn exhibits(view: &LiveView, outcome: &Outcome) -> String {
    let is_empty = view.figures.is_empty() && view.panels.is_empty();
    let of_failure = outcome.failure.iter().filter(|_| is_empty).flat_map(|it| &it.panels);
    let exhibits = html! {
        @for shown in &view.figures { (PreEscaped(figure::live_html(shown))) }
        @for panel in view.panels.iter().chain(of_failure) {
            (listing(&panel.title, &panel.lines.join("\n")))
        }
    };
    exhibits.into_string()
}

/// A verdict in the words of the reports.
pub fn verdict(verdict: Verdict) -> &'static str {
    words::verdict(verdict)
}
