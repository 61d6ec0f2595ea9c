//! Runs a compiler to its end, within the limits on a build.

use std::io;
use std::process::{Command, Stdio};
use std::time::Duration;

use pathgrade_harness::Limits;

use crate::capture::Capture;
use crate::child::CANNOT_CONFINE;
use crate::os::{Ending, Probe, Process};
use crate::watch::{Limit, Watch};
use crate::{Allowance, GraderFault};

const TICK: Duration = Duration::from_millis(50);
const OUTPUT_BYTES_AT_EACH_END: usize = 1 << 20;
/// A compiler sleeps while its linker waits for a core, so the wall clock is far looser.
const WALL_FOR_EACH_CPU_SECOND: u32 = 10;

pub(crate) enum Run {
    Ended {
        succeeded: bool,
        output: String,
    },
    /// A sentence that names the limit.
    Exceeded(String),
}

pub(crate) fn run(command: Command, limits: &Limits) -> Result<Run, GraderFault> {
    let (ending, output) = match watch(command, limits) {
        Ok(Ok(ended)) => ended,
        Ok(Err(limit)) => {
            let limit = match limit {
                Limit::Memory => format!("{} MiB (build_memory_mib)", limits.build_memory_mib),
                _ => format!("{} s (build_seconds)", limits.build.as_secs_f64()),
            };
            return Ok(Run::Exceeded(format!("The build passed its limit of {limit}.")));
        }
        Err(error) => return Err(GraderFault::cannot("run the compiler")(error)),
    };
    match ending {
        Ending::Interrupted(signal) => {
            Err(GraderFault(format!("the compiler was stopped from outside ({signal})")))
        }
        Ending::Exit(CANNOT_CONFINE) => Err(GraderFault::cannot("run the compiler")(output.trim())),
        Ending::FileTooLarge => Ok(Run::Exceeded("The build wrote a file of over 1 GiB.".into())),
        _ => Ok(Run::Ended { succeeded: ending == Ending::Exit(0), output }),
    }
}

fn watch(mut command: Command, limits: &Limits) -> io::Result<Result<(Ending, String), Limit>> {
    let (output, into_output) = io::pipe()?;
    let output = Capture::start(output, OUTPUT_BYTES_AT_EACH_END)?;
    command.stdin(Stdio::null()).stdout(into_output.try_clone()?).stderr(into_output);
    let mut child = Process::spawn(command)?;

    // A C compiler leaves its work to programs that it starts.
    let probe = Probe::with_descendants(&child);
    let allowance = Allowance { cpu: limits.build, wall: limits.build * WALL_FOR_EACH_CPU_SECOND };
    let mut watch = Watch::start(&probe, allowance, limits.build_memory_mib << 20, TICK);
    while !output.closes_within(TICK) && !child.has_left_only_helpers() {
        if let Err(limit) = watch.look() {
            return child.kill().map(|_| Err(limit));
        }
    }
    Ok(Ok((child.wait()?, output.text())))
}
