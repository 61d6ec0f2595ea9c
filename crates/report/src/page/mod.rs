//! What the pages share. maud escapes every value; only our own assets go in as they are.

mod evidence;

pub(crate) use evidence::{evidence, listing, place_and_calls};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use pathgrade_harness::Verdict;

pub(crate) use crate::text::text;
use crate::{figure, words};

pub(crate) const STYLE: &str = include_str!("../../web/page.css");
pub(crate) const SCRIPT: &str = include_str!("../../web/tables.js");
/// Has the browser itself refuse to fetch anything.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub(crate) fn document(title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (text(title)) }
                style { (PreEscaped(STYLE)) }
            }
            body { (PreEscaped(figure::assets())) main { (body) } }
        }
    };
    page.into_string() + "\n"
}

/// A sentence, with what is between backticks set as code.
pub(crate) fn prose(sentence: &str) -> Markup {
    if !sentence.matches('`').count().is_multiple_of(2) {
        return text(sentence);
    }
    html! {
        @for (index, part) in sentence.split('`').enumerate() {
            @if index.is_multiple_of(2) { (text(part)) } @else { code { (text(part)) } }
        }
    }
}

pub(crate) fn verdict(verdict: Verdict) -> Markup {
    html! { span.tag.failed { (words::verdict(verdict)) } }
}

/// Only decoration: the numbers stand beside it.
pub(crate) fn bar(part: usize, whole: usize) -> Markup {
    html! { span.bar aria-hidden="true" { span style={ "width:" (percent(part, whole)) "%" } {} } }
}

/// Rounded down, so that 100 means all.
pub(crate) fn percent(part: usize, whole: usize) -> usize {
    part.saturating_mul(100) / whole.max(1)
}

/// A table that [`SCRIPT`] sorts and searches.
pub(crate) fn sortable(prompt: &str, headings: &Markup, rows: &Markup) -> Markup {
    html! {
        div.sortable.brief {
            input type="search" placeholder=(prompt) aria-label=(prompt);
            div.scrolls tabindex="0" { table { thead { tr { (headings) } } tbody { (rows) } } }
            p.extent { output.quiet {} " " button hidden { "Show all" } }
        }
    }
}
