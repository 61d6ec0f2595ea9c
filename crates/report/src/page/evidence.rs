//! What went wrong on one input, as part of a page.

use maud::{Markup, html};
use pathgrade_harness::Failure;

use super::{prose, text};
use crate::{figure, words};

pub(crate) fn place_and_calls(failure: &Failure) -> Markup {
    html! {
        @if let Some(place) = &failure.place { p { b { "At: " } code { (text(place)) } } }
        (listing("Your calls, innermost first", &words::calls(failure)))
    }
}

pub(crate) fn evidence(failure: &Failure, output: &str) -> Markup {
    let panels = html! {
        div.panels {
            @for panel in &failure.panels { (listing(&panel.title, &panel.lines.join("\n"))) }
        }
    };
    html! {
        p.problem { b { "Problem: " } (prose(&failure.message)) }
        (place_and_calls(failure))
        div.exhibits {
            @for shown in &failure.figures { (figure::markup(shown)) }
            (listing("Input", &failure.input))
        }
        @if failure.figures.is_empty() {
            (panels)
        } @else if !failure.panels.is_empty() {
            details { summary { "As text" } (panels) }
        }
        (listing("Your code printed", output))
    }
}

/// Text that keeps its lines, under a label. Nothing, if there is no text.
pub(crate) fn listing(label: &str, body: &str) -> Markup {
    html! {
        @if !body.is_empty() {
            div.listing { div.caption { (text(label)) } pre { (text(body)) } }
        }
    }
}
