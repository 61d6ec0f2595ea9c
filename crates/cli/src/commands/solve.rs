use std::path::PathBuf;

use pathgrade_harness::solve_case_file;
use pathgrade_report::{solutions_json, solutions_text};

use crate::console;
use crate::context::Context;
use crate::exit::Error;

/// Print the reference's answers to a case file
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade solve my-cases.yaml")]
pub(crate) struct Solve {
    file: PathBuf,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Json,
}

impl Solve {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let solutions = solve_case_file(&self.file, &context.registry)?;
        if solutions.is_empty() {
            console::note(&format!("{} has no cases.", self.file.display()));
        }
        Ok(console::result(&match self.format {
            Format::Table => solutions_text(&solutions),
            Format::Json => solutions_json(&solutions),
        })?)
    }
}
