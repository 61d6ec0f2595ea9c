//! The process that loads a submission, seen from both sides.

mod handle;
mod load;
mod protocol;
mod serve;
mod stop;

pub use handle::{Answered, StartError, Worker};
pub use serve::serve_if_worker;
pub use stop::Stop;

/// The sole argument that makes this program a worker.
const ARGUMENT: &str = "__worker";

/// The stack of the thread that calls the submission, the same on every platform.
const STACK_BYTES: usize = 32 << 20;
