//! The process that loads a submission, seen from both sides.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod crash;
mod debugged;
mod handle;
mod protocol;
mod serve;
mod stop;
mod watched;

pub(crate) use debugged::{prepare_case, prepared_answer, serve_prepared_case};
pub use handle::{Answered, StartError, Worker};
pub(crate) use protocol::receive;
pub(crate) use serve::serve;
pub use stop::Stop;
pub(crate) use watched::Watched;

/// What a worker may keep in its scratch folder.
pub(crate) const MOST_SCRATCH_BYTES: u64 = 64 << 20;
const MOST_SCRATCH_FILES: usize = 256;

/// Begins the line in which a crashing worker lists its return addresses.
const TRACE_MARK: &str = "\n[pathgrade-trace]";

/// The stack of the thread that calls the submission, the same on every platform.
const STACK_BYTES: usize = 32 << 20;
