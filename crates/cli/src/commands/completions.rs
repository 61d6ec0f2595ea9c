use clap::CommandFactory;
use clap_complete::Shell;

use crate::exit::Error;
use crate::{Arguments, console};

/// Print a script that completes pathgrade's commands and flags in your shell
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade completions bash")]
pub(crate) struct Completions {
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<(), Error> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "pathgrade", &mut script);
        Ok(console::result(&script)?)
    }
}
