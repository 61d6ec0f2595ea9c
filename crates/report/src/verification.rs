//! What `verify` prints.

use pathgrade_harness::{Finding, Verification};
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Style};

use crate::text::{one_line, printable};

pub fn verification_text(verification: &Verification) -> String {
    let row = |finding: &Finding| {
        let holds = if finding.holds { "ok" } else { "FAILED" }.to_owned();
        let detail = textwrap::fill(&printable(&finding.detail), 70);
        [holds, one_line(&finding.subject), finding.score.clone().unwrap_or_default(), detail]
    };
    let header = ["", "Subject", "Score", ""].map(str::to_owned);
    let mut table =
        Builder::from_iter([header].into_iter().chain(verification.findings.iter().map(row)))
            .build();
    table.with(Style::rounded()).modify(Columns::one(2), Alignment::right());
    let duplicates = verification
        .duplicates
        .iter()
        .map(|ids| format!("The same input: {}\n", one_line(&ids.join(", "))));
    let (all, id) = (verification.findings.len(), &verification.assignment);
    format!(
        "{id}\n{table}\n{}{id}: {} of {all} checks hold\n",
        duplicates.collect::<String>(),
        all - verification.failures()
    )
}
