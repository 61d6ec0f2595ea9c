//! Builds a submission into a dynamic library, and calls it in a worker process.
//!
//! This crate knows no particular assignment. It is internal to pathgrade, and its interface may
//! change in any release.

mod build;
mod capture;
mod fault;
mod os;
mod rust;
mod submission;
mod watch;
mod worker;

pub use build::{BuildError, Builder, Built, Detail};
pub use fault::GraderFault;
pub use submission::{RustSource, Submission};
pub use watch::{Allowance, Limit};
pub use worker::{Answered, StartError, Stop, Worker, serve_if_worker};
