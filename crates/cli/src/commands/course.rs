mod autograder;

use std::path::{Path, PathBuf};

use pathgrade_course::{HandedOut, shell_word, write_course, write_handout};
use pathgrade_report::printable;

use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;

/// Make a course of your own, the part of it that students get, and its autograder
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade course init my-course")]
pub(crate) struct Course {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write an editable copy of the built-in course, with a fresh secret
    #[command(after_help = "Example: pathgrade course init my-course")]
    Init {
        /// Where it goes; nothing there is overwritten
        dir: PathBuf,
    },
    /// Write what students get: handouts, starters, and the visible cases with their snapshots
    #[command(after_help = "Example: pathgrade course handout --course my-course --out handout")]
    Handout {
        /// A new or empty folder
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// The assignment [default: all]
        #[arg(long, value_name = "A")]
        assignment: Option<String>,
    },
    Gradescope(autograder::WriteAutograder),
}

impl Course {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let text = match self.command {
            Command::Init { dir } => init(&dir),
            Command::Handout { out, assignment } => handout(context, &out, assignment.as_deref()),
            Command::Gradescope(command) => command.run(context),
        }?;
        Ok(console::result(&printable(&text))?)
    }
}

fn init(folder: &Path) -> Result<String, Error> {
    write_course(folder)?;
    let folder = folder.to_string_lossy();
    Ok(format!(
        "Wrote {folder}. Keep it from students, and keep a copy of its secret.txt, which git ignores.\n\
         Edit course.yaml, and each assignment's suite.yaml and marking.yaml. Then run:\n\n    \
         pathgrade course handout --course {} --out handout\n",
        shell_word(&folder)
    ))
}

fn handout(context: &Context, out: &Path, assignment: Option<&str>) -> Result<String, Error> {
    let course = context.course(None, None)?;
    let assignments = context::assignments(&course, assignment)?;
    let line = |HandedOut { assignment, cases, points, hidden_points }| {
        format!(
            "{assignment}: {cases} cases worth {points} points; {hidden_points} more points are hidden\n"
        )
    };
    let lines: String = write_handout(&course, &assignments, out)?.into_iter().map(line).collect();
    Ok(format!("{lines}Wrote {}.\n", out.display()))
}
