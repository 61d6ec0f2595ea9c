mod autograder;

use std::path::{Path, PathBuf};

use pathgrade_course::{
    Contents, HandedOut, shell_word, write_assignment, write_course, write_handout,
};
use pathgrade_harness::{Assignment, Reference};
use pathgrade_report::printable;

use super::snapshot;
use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;

/// Make a course, add an assignment to it, or write the part of it that students get
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade course init my-course")]
pub(crate) struct Course {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Make a course of your own, as a copy of the built-in one
    #[command(after_help = "Example: pathgrade course init my-course")]
    Init {
        /// Where it goes; nothing there is overwritten
        dir: PathBuf,
        /// Leave out the built-in assignments
        #[arg(long)]
        empty: bool,
    },
    /// Add a small working assignment to a course, to edit into one of your own
    #[command(after_help = "Example: pathgrade course add sorting --course my-course")]
    Add {
        /// Its name: a to z, and then also digits, `-` and `_`
        name: String,
    },
    /// Write the folder that students get: the instructions, the starters, and the visible cases
    #[command(after_help = "Example: pathgrade course handout --course my-course --out handout")]
    Handout {
        /// A new or empty folder. To add an assignment to an earlier handout, give that handout's folder
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// The assignment [default: all]
        #[arg(long, value_name = "A")]
        assignment: Option<String>,
    },
    /// Print the shell's commands that install the course's packages under $PREFIX
    #[command(after_help = "Example: pathgrade course packages --course my-course")]
    Packages,
    Gradescope(autograder::WriteAutograder),
}

impl Course {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let text = match self.command {
            Command::Init { dir, empty } => {
                init(&dir, if empty { Contents::Nothing } else { Contents::BuiltIn })
            }
            Command::Add { name } => add(context, &name),
            Command::Handout { out, assignment } => {
                return handout(context, &out, assignment.as_deref());
            }
            Command::Packages => Ok(context.course(None, None)?.install_packages()),
            Command::Gradescope(command) => command.run(context),
        }?;
        Ok(console::result(&printable(&text))?)
    }
}

fn init(folder: &Path, contents: Contents) -> Result<String, Error> {
    write_course(folder, contents)?;
    let folder = folder.to_string_lossy();
    let (edit, next) = match contents {
        Contents::BuiltIn => {
            (", and each assignment's suite.yaml and marking.yaml", "handout --out handout")
        }
        Contents::Nothing => ("", "add NAME"),
    };
    Ok(format!(
        "Wrote {folder}. Keep it from students, and keep a copy of its secret.txt, which git ignores.\n\
         Edit course.yaml{edit}. Then run:\n\n    pathgrade course {next} --course {}\n",
        shell_word(&folder)
    ))
}

fn add(context: &Context, name: &str) -> Result<String, Error> {
    let course = context.course(None, None)?;
    let Some(path) = course.path().filter(|_| !course.is_handout()) else {
        let advice = "there is no course of yours here; name one with --course, or make one with \
                      `pathgrade course init DIR --empty`";
        return Err(Error::Usage(advice.to_owned()));
    };
    write_assignment(path, name)?;
    let course = pathgrade_course::Course::at(path)?;
    snapshot::renew(&course, context::assignments(&course, Some(name))?[0], &context.builder)?;
    let flags = format!("--assignment {name}{}", context.course_flag());
    Ok(format!(
        "Wrote {}. It works as it is. To make it your own, edit starter/{name}.rs, reference.rs,\n\
         checker.rs, HANDOUT.md and the YAML files. Then run:\n\n    \
         pathgrade snapshot {flags}\n    pathgrade verify {flags}\n",
        path.join(name).display()
    ))
}

fn handout(context: &Context, out: &Path, named: Option<&str>) -> Result<(), Error> {
    let course = context.course(None, None)?;
    let mut assignments = Vec::new();
    let refused = context::for_each_assignment(&course, named, |assignment| {
        context::note_gaps_for_students(&course, assignment);
        context.suite(&course, assignment).map(|_| assignments.push(assignment))
    });
    if assignments.is_empty() {
        return refused;
    }
    let line = |HandedOut { assignment, cases, points, hidden_points, checker_shares_code }| {
        if checker_shares_code {
            console::warn(format!(
                "{assignment}/checker.rs shares code with reference.rs, and students can read the \
                 checker. If that gives the solution away, let the reference work out `facts` for the judge."
            ));
        }
        format!(
            "{assignment}: {cases} cases worth {points} points; {hidden_points} more points are hidden\n"
        )
    };
    let lines: String = write_handout(&course, &assignments, out)?.into_iter().map(line).collect();
    for Assignment { id, .. } in
        assignments.iter().filter(|it| it.reference == Reference::Published)
    {
        console::warn(format!(
            "students get the solution of `{id}`, in reference.rs. To keep it back, set \
             `publish_reference: false` in {id}/assignment.yaml, and write the handout again."
        ));
    }
    let part = if refused.is_ok() { "" } else { ", without the assignments that have errors" };
    console::result(&printable(&format!("{lines}Wrote {}{part}.\n", out.display())))?;
    refused
}
