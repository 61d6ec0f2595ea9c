//! How hard rustc works on a submission.

use std::process::Command;

use pathgrade_harness::Optimisation;

use super::toolchain::Rustc;
use crate::cache::CacheSection;
use crate::language::{BuildError, Job};
use crate::{compiler, tool};

/// Unoptimised Rust is slow because of its many tiny calls. These few of LLVM's passes remove those,
/// and leave the quick code generator less to do. With one unit, every call is in their reach.
const LIGHT: [&str; 2] = [
    "-Ccodegen-units=1",
    "-Cpasses=cgscc(inline,function(sroa,instcombine<no-verify-fixpoint>,simplifycfg))",
];

impl Rustc {
    pub(super) fn optimising(&self, job: &Job<'_>) -> &'static [&'static str] {
        match job.optimisation {
            Optimisation::None => &[],
            Optimisation::Light if *self.knows_passes.get_or_init(|| self.try_passes(job)) => {
                &LIGHT
            }
            Optimisation::Light | Optimisation::Basic => &["-Copt-level=1"],
        }
    }

    /// Their names are LLVM's, and another rustc may not know them.
    fn try_passes(&self, job: &Job<'_>) -> bool {
        let try_them = || {
            let scratch = job.sandbox.scratch_folder()?;
            let mut command = compiler::in_folder(Command::new(&self.rustc), scratch.path());
            // The source is its empty stdin.
            command.args(LIGHT).args(["--crate-type=lib", "--emit=obj", "-"]);
            Ok::<_, BuildError>(tool::run(command, &compiler::generous_limits())?.0)
        };
        job.cache
            .get_or_make(CacheSection::Builds, &(&self.version, LIGHT), try_them)
            .unwrap_or(false)
    }
}
