//! Runs a compiler to its end, within the limits on a build.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};

use pathgrade_harness::Limits;

use crate::capture::Capture;
use crate::child::CANNOT_CONFINE;
use crate::language::BuildError;
use crate::os::{Ending, Probe, Process};
use crate::watch::{Limit, Watch};
use crate::{Allowance, GraderFault, compiler};

const TICK: Duration = Duration::from_millis(50);
const OUTPUT_BYTES_AT_EACH_END: usize = 1 << 20;
/// A compiler sleeps while its linker waits for a core, so the wall clock is far looser.
const WALL_FOR_EACH_CPU_SECOND: u32 = 10;

/// What came of running a compiler.
pub(crate) struct Attempt {
    /// The file that it was to make, if it succeeded.
    pub product: Option<Vec<u8>>,
    pub output: String,
}

/// For one run of a compiler.
pub(crate) fn allowance(limits: &Limits) -> Allowance {
    Allowance { cpu: limits.build, wall: limits.build * WALL_FOR_EACH_CPU_SECOND }
}

/// `product` is in the folder where the command works.
pub(crate) fn build(
    command: Command,
    limits: &Limits,
    product: &str,
) -> Result<Attempt, BuildError> {
    let folder = &command.get_current_dir().map(Path::to_owned).unwrap_or_default();
    let (succeeded, output) = run(command, limits)?;
    if !succeeded && compiler::tells_of_a_full_disk(&output) && compiler::is_short_of_room(folder) {
        return Err(compiler::full_disk().into());
    }
    let product = succeeded.then(|| fs::read(folder.join(product))).transpose();
    Ok(Attempt { product: product.map_err(GraderFault::cannot("read what was built"))?, output })
}

/// Whether it succeeded, and what it printed. Passing a limit rejects the build.
pub(crate) fn run(mut command: Command, limits: &Limits) -> Result<(bool, String), BuildError> {
    let fault = |error: io::Error| GraderFault::cannot("run the compiler")(error);
    let start = || {
        let (output, into_output) = io::pipe()?;
        let output = Capture::start(output, OUTPUT_BYTES_AT_EACH_END, None)?;
        command.stdin(Stdio::null()).stdout(into_output.try_clone()?).stderr(into_output);
        Ok((Process::spawn(command)?, output))
    };
    let (mut child, output) = start().map_err(fault)?;

    // A C compiler leaves its work to programs that it starts.
    let probe = Probe::new(&child, true);
    let mut watch = Watch::start(&probe, allowance(limits), limits.build_memory_mib << 20, TICK);
    while !output.closes_within(TICK) && !child.has_left_only_helpers() {
        if let Err(limit) = watch.look() {
            child.kill().map_err(fault)?;
            let limit = match limit {
                Limit::Memory => format!("{} MiB (build_memory_mib)", limits.build_memory_mib),
                _ => format!("{} s (build_seconds)", limits.build.as_secs_f64()),
            };
            return Err(BuildError::Rejected(format!("The build passed its limit of {limit}.")));
        }
    }
    match (child.wait().map_err(fault)?, output.text()) {
        (Ending::Interrupted(signal), _) => {
            Err(GraderFault(format!("the compiler was stopped from outside ({signal})")).into())
        }
        (Ending::Exit(CANNOT_CONFINE), why) => Err(fault(io::Error::other(why.trim())).into()),
        (Ending::FileTooLarge, _) => {
            Err(BuildError::Rejected("The build wrote a file of over 1 GiB.".into()))
        }
        (ending, output) => Ok((ending == Ending::Exit(0), output)),
    }
}
