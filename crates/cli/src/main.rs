//! The `pathgrade` program: arguments and wiring only.

mod commands;
mod console;
mod containment;
mod context;
mod exit;
mod output;
mod progress;
mod publicity;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// An autograder for pathfinding coursework.
#[derive(Parser)]
#[command(name = "pathgrade", version, after_help = exit::HELP)]
struct Arguments {
    /// The course to use [default: the nearest at or above this folder, or else the built-in one]
    #[arg(long, global = true, value_name = "DIR")]
    course: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    New(commands::New),
    Check(commands::Check),
    Grade(commands::Grade),
    Report(commands::Report),
    Replay(commands::Replay),
    Solve(commands::Solve),
    Snapshot(commands::Snapshot),
    Verify(commands::Verify),
    Schema(commands::Schema),
    Course(commands::Course),
    Gradescope(commands::Gradescope),
}

fn main() -> ExitCode {
    pathgrade_runner::serve_if_worker(pathgrade_assignments::registry);

    let Arguments { course, command } = Arguments::parse();
    let context = context::Context { course };
    exit::run(|| match command {
        Command::New(command) => command.run(&context),
        Command::Check(command) => command.run(&context),
        Command::Grade(command) => command.run(&context),
        Command::Report(command) => command.run(),
        Command::Replay(command) => command.run(&context),
        Command::Solve(command) => command.run(&context),
        Command::Snapshot(command) => command.run(&context),
        Command::Verify(command) => command.run(&context),
        Command::Schema(command) => command.run(&context),
        Command::Course(command) => command.run(&context),
        Command::Gradescope(command) => command.run(&context),
    })
}
