//! A score as a small picture for a README.

use maud::html;
use pathgrade_harness::{Points, SubmissionResult};

use crate::text::one_line;
use crate::words;

const CLASS: &str = "pathgrade-badge";
const CHARACTER_WIDTH: usize = 7;
const PADDING: usize = 6;

/// One submission's score, as SVG.
pub fn student_badge(result: &SubmissionResult) -> String {
    badge(&result.assignment, result.mark(), result.max_score)
}

/// Whether pathgrade wrote this SVG.
pub fn is_badge(svg: &str) -> bool {
    svg.contains(&format!("class=\"{CLASS}\""))
}

pub(crate) fn badge(label: &str, score: Option<Points>, max: Points) -> String {
    // All are dark enough for white text.
    let (value, colour) = score.map_or(("no mark".to_owned(), "#6e7781"), |score| {
        let colour = match f64::from(score) / f64::from(max) {
            0.9.. => "#1a7f37",
            0.5.. => "#9a6700",
            _ => "#cf222e",
        };
        (words::out_of(score, max), colour)
    });
    let label = one_line(label);
    let [left, right] =
        [&label, &value].map(|text| text.chars().count() * CHARACTER_WIDTH + 2 * PADDING);
    let parts = [(0, left, "#444c56", &label), (left, right, colour, &value)];
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(left + right) height="20" role="img" class=(CLASS)
            font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle" {
            title { (label) ": " (value) }
            @for (x, width, fill, words) in parts {
                rect x=(x) width=(width) height="20" fill=(fill) {}
                text x=(x + width / 2) y="14" fill="#fff" { (words) }
            }
        }
    };
    svg.into_string() + "\n"
}
