//! The `pathgrade` program: arguments and wiring only.

mod commands;
mod console;
mod containment;
mod context;
mod exit;
mod output;
mod progress;
mod publicity;
mod saves;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLE: &str = "Example: pathgrade new grid";

/// An autograder for pathfinding coursework.
#[derive(Parser)]
#[command(name = "pathgrade", version, after_help = format!("{EXAMPLE}\n\n{}", exit::HELP))]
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
    Play(commands::Play),
    Grade(commands::Grade),
    Report(commands::Report),
    Replay(commands::Replay),
    Solve(commands::Solve),
    Snapshot(commands::Snapshot),
    Verify(commands::Verify),
    Schema(commands::Schema),
    Course(commands::Course),
    Gradescope(commands::Gradescope),
    Doctor(commands::Doctor),
    Completions(commands::Completions),
}

fn main() -> ExitCode {
    pathgrade_runner::serve_if_worker(pathgrade_assignments::registry);

    let Arguments { course, command } = Arguments::parse();
    let context = context::Context { course };
    exit::run(|| match command {
        Command::New(command) => command.run(&context),
        Command::Check(command) => command.run(&context),
        Command::Play(command) => command.run(&context),
        Command::Grade(command) => command.run(&context),
        Command::Report(command) => command.run(),
        Command::Replay(command) => command.run(&context),
        Command::Solve(command) => command.run(&context),
        Command::Snapshot(command) => command.run(&context),
        Command::Verify(command) => command.run(&context),
        Command::Schema(command) => command.run(&context),
        Command::Course(command) => command.run(&context),
        Command::Gradescope(command) => command.run(&context),
        Command::Doctor(command) => command.run(),
        Command::Completions(command) => command.run(),
    })
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::Arguments;

    #[test]
    fn every_command_has_an_example_of_itself_that_parses_and_a_place_in_the_manual() {
        let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/commands.md");
        let manual = std::fs::read_to_string(manual).unwrap();
        let mut waiting = vec![("pathgrade".to_owned(), Arguments::command())];
        while let Some((words, command)) = waiting.pop() {
            let inner = command.get_subcommands();
            waiting.extend(inner.map(|it| (format!("{words} {}", it.get_name()), it.clone())));
            let help = command.get_after_help().expect(&words).to_string();
            let example = help.lines().find_map(|line| line.strip_prefix("Example: "));
            let example = example.expect(&words);
            assert!(example.starts_with(&words), "{example}");
            assert!(Arguments::try_parse_from(shlex::split(example).unwrap()).is_ok(), "{example}");

            assert!(manual.contains(&words), "{words}");
            for flag in command.get_arguments().filter_map(clap::Arg::get_long) {
                assert!(manual.contains(&format!("--{flag}")), "{words} --{flag}");
            }
        }
    }
}
