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
use std::sync::LazyLock;

use clap::Parser;

const EXAMPLE: &str = "Example: pathgrade new grid";

/// An autograder for pathfinding coursework.
#[derive(Parser)]
#[command(name = "pathgrade", version, after_help = format!("{EXAMPLE}\n\n{}", exit::HELP))]
struct Arguments {
    /// The course's folder [default: this folder or one above it, if that has a course.yaml; or else the built-in course]
    #[arg(long, global = true, value_name = "DIR")]
    course: Option<PathBuf>,
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    pathgrade_runner::serve_if_worker(pathgrade_assignments::kinds);

    let Arguments { course, command } = Arguments::parse();
    let builder: LazyLock<_> = LazyLock::new(pathgrade_runner::Builder::from_environment);
    let context = context::Context { course, builder };
    exit::run(|| command.run(&context))
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::Arguments;

    #[test]
    fn every_command_has_an_example_of_itself_that_parses_and_a_place_in_the_manual() {
        let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/reference/commands.md");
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
