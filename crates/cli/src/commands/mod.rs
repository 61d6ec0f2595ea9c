//! A file for each command: its arguments, and what it does with them.

mod check;
mod completions;
mod course;
mod debug;
mod doctor;
mod grade;
mod gradescope;
mod new;
mod play;
mod replay;
mod report;
mod schema;
mod select;
mod similar;
mod snapshot;
mod solve;
mod verify;
mod work;

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::context::Context;
use crate::exit::Error;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    New(new::New),
    Check(check::Check),
    Debug(debug::Debug),
    Play(play::Play),
    Grade(grade::Grade),
    Report(report::Report),
    Replay(replay::Replay),
    Similar(similar::Similar),
    Solve(solve::Solve),
    Snapshot(snapshot::Snapshot),
    Verify(verify::Verify),
    Schema(schema::Schema),
    Course(course::Course),
    Gradescope(gradescope::Gradescope),
    Doctor(doctor::Doctor),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        match self {
            Self::New(command) => command.run(context),
            Self::Check(command) => command.run(context),
            Self::Debug(command) => command.run(context),
            Self::Play(command) => command.run(context),
            Self::Grade(command) => command.run(context),
            Self::Report(command) => command.run(context),
            Self::Replay(command) => command.run(context),
            Self::Similar(command) => command.run(context),
            Self::Solve(command) => command.run(context),
            Self::Snapshot(command) => command.run(context),
            Self::Verify(command) => command.run(context),
            Self::Schema(command) => command.run(context),
            Self::Course(command) => command.run(context),
            Self::Gradescope(command) => command.run(context),
            Self::Doctor(command) => command.run(context),
            Self::Completions(command) => command.run(),
        }
    }
}

fn all_cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("a number of seconds above 0 is needed")
}
