use std::path::PathBuf;

use pathgrade_engine::read_runs;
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
        Ok(console::result(&format(&read_runs(&self.dirs)?))?)
    }
}
