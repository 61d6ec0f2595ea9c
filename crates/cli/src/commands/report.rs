use std::path::PathBuf;

use pathgrade_engine::{Runs, read_runs};
use pathgrade_report::class;

use crate::console;
use crate::exit::Error;

/// Print the score table of stored results
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade report marks --format markdown")]
pub(crate) struct Report {
    /// Folders that `grade` wrote for one assignment
    #[arg(required = true, value_name = "DIR")]
    dirs: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    /// Go on even if a shard is missing
    #[arg(long)]
    partial: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Markdown,
    Html,
    Csv,
    Json,
}

impl Report {
    pub(crate) fn run(self) -> Result<(), Error> {
        let format = match self.format {
            Format::Table => class::terminal,
            Format::Markdown => class::markdown,
            Format::Html => class::html,
            Format::Csv => class::csv,
            Format::Json => class::json,
        };
        let Runs { table, missing } = read_runs(&self.dirs)?;
        if !missing.is_empty() {
            let shards: Vec<String> =
                missing.iter().map(|shard| format!("shard {shard}")).collect();
            let gap = format!("missing or unfinished: {}", shards.join(", "));
            if !self.partial {
                return Err(Error::Usage(format!(
                    "{gap}; add --partial for the table of the rest"
                )));
            }
            console::note(&format!("warning: {gap}"));
        }
        Ok(console::result(&format(&table))?)
    }
}
