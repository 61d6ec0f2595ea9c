//! What `verify` prints.

use pathgrade_harness::{Finding, Standing, Verification};
use tabled::Table;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Style};

use crate::text::{one_line, printable};

pub fn verification_text(verification: &Verification) -> String {
    let row = |finding: &Finding| {
        let standing = match finding.standing {
            Standing::Holds => "ok",
            Standing::Outdated | Standing::Warning => "warning",
            Standing::Failed => "FAILED",
        };
        let detail = textwrap::fill(&printable(&finding.detail), 70);
        [
            standing.to_owned(),
            one_line(&finding.subject),
            finding.score.clone().unwrap_or_default(),
            detail,
        ]
    };
    let header = ["", "Subject", "Score", ""].map(str::to_owned);
    let rows = verification.findings.iter().map(row);
    let mut table = Table::from_iter([header].into_iter().chain(rows));
    table.with(Style::rounded()).modify(Columns::one(2), Alignment::right());
    let duplicates = verification
        .duplicates
        .iter()
        .map(|ids| format!("The same input: {}\n", one_line(&ids.join(", "))));
    let (all, id) = (verification.findings.len(), &verification.assignment);
    let warning = match verification.count(Standing::Outdated) {
        0 => String::new(),
        count => format!(
            "{count} of the known faults are newer than this suite, which misses them. \
             `pathgrade course init` writes a suite that catches them.\n"
        ),
    };
    let warned = match verification.count(Standing::Warning) {
        0 => String::new(),
        count => format!("; {count} only gave a warning"),
    };
    format!(
        "{id}\n{table}\n{}{warning}{id}: {} of {all} checks hold{warned}\n",
        duplicates.collect::<String>(),
        verification.count(Standing::Holds)
    )
}
