use std::path::PathBuf;

use pathgrade_assignments::{is_moving_ai, solve_scenario};
use pathgrade_harness::solve_case_file;
use pathgrade_report::{solutions_json, solutions_text};

use crate::console;
use crate::context::Context;
use crate::exit::Error;

/// Print the reference's answers to a case file or a Moving AI .scen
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
        let solutions = match is_moving_ai(&self.file) {
            true => solve_scenario(&self.file)?,
            false => solve_case_file(&self.file, &context.registry)?,
        };
        if solutions.is_empty() {
            console::note(&format!("{} has no cases.", self.file.display()));
        }
        Ok(console::result(&match self.format {
            Format::Table => solutions_text(&solutions),
            Format::Json => solutions_json(&solutions),
        })?)
    }
}
