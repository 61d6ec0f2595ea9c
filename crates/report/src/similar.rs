//! The pairs of submissions that are most alike.

use tabled::builder::Builder;
use tabled::settings::Style;

use crate::cell::{Cell, spreadsheet};

pub struct SimilarPair {
    pub who: [String; 2],
    /// From 0 to 1, of the shorter one's code that is not the starter's.
    pub in_common: f64,
    /// The page that shows them side by side.
    pub page: String,
}

pub fn similar_csv(pairs: &[SimilarPair]) -> String {
    spreadsheet(rows(pairs))
}

pub fn similar_text(pairs: &[SimilarPair]) -> String {
    let rows = rows(pairs).map(|row| Vec::from_iter(row.iter().map(Cell::shown)));
    format!("{}\n", Builder::from_iter(rows).build().with(Style::rounded()))
}

fn rows(pairs: &[SimilarPair]) -> impl Iterator<Item = Vec<Cell>> {
    let header =
        ["rank", "one", "other", "percent_in_common", "page"].map(|it| Cell::Text(it.to_owned()));
    let row = |(SimilarPair { who, in_common, page }, rank): (&SimilarPair, u32)| {
        let [one, other] = who.clone().map(Cell::Text);
        vec![
            Cell::Amount(rank.into()),
            one,
            other,
            Cell::Amount((100.0 * in_common).floor()),
            Cell::Text(page.clone()),
        ]
    };
    [header.into()].into_iter().chain(pairs.iter().zip(1..).map(row))
}
