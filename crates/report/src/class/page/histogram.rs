use maud::{Markup, html};
use pathgrade_harness::ClassTable;

use crate::page::percent;
use crate::words::counted;

/// A bar for each tenth of the points, and one for full marks.
pub(super) fn histogram(class: &ClassTable) -> Markup {
    let mut counts = [0; 11];
    for row in class.rows.iter().filter(|row| row.status.has_mark()) {
        let tenths = (f64::from(row.score) * 10.0 / f64::from(row.max_score)) as usize;
        counts[if row.score >= row.max_score { 10 } else { tenths.min(9) }] += 1;
    }
    let tallest = counts.into_iter().max().unwrap_or(0);
    let range = |tenth: usize| match tenth {
        10 => "full marks".to_owned(),
        _ => format!("{}% to under {}%", tenth * 10, tenth * 10 + 10),
    };
    html! {
        figure.histogram {
            ol {
                @for (tenth, count) in counts.into_iter().enumerate() {
                    li title={ (counted(count, "student")) ": " (range(tenth)) } {
                        b { (count) }
                        span.column style={ "--share:" (percent(count, tallest)) } {}
                        span.quiet { (tenth * 10) @if tenth < 10 { "+" } }
                    }
                }
            }
            figcaption.quiet { "Students by score, in percent" }
        }
    }
}
