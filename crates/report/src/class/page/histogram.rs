use maud::{Markup, html};
use pathgrade_harness::ClassTable;

use crate::class::overview::bins;
use crate::page::percent;
use crate::words::counted;

pub(super) fn histogram(class: &ClassTable) -> Markup {
    let bins = bins(class);
    let tallest = bins.iter().map(|bin| bin.students).max().unwrap_or(0);
    html! {
        figure.histogram {
            ol {
                @for bin in &bins {
                    li title={ (counted(bin.students, "student")) ": " (bin.range()) } {
                        b { (bin.students) }
                        span.column style={ "--share:" (percent(bin.students, tallest)) } {}
                        span.quiet { (bin.tenths * 10) @if bin.tenths < 10 { "+" } }
                    }
                }
            }
            figcaption.quiet { "Students by score, in percent" }
        }
    }
}
