//! Builds a submission into a dynamic library, and calls it in a confined worker process.
//!
//! This crate knows no particular assignment. It is internal to pathgrade, and its interface may
//! change in any release.

mod build;
mod built;
mod c;
mod cache;
mod capture;
mod child;
mod compiler;
mod csharp;
mod facilities;
mod fault;
mod os;
mod rust;
mod sandbox;
mod scratch;
mod submission;
mod tool;
mod watch;
mod worker;

pub use build::{BuildError, Builder, Detail};
pub use built::Built;
pub use cache::{Cache, Shelf};
pub use capture::was_cut;
pub use child::serve_if_worker;
pub use facilities::facilities;
pub use fault::GraderFault;
pub use sandbox::Uncontained;
pub use submission::{Source, Submission};
pub use watch::Allowance;
pub use worker::{Answered, StartError, Stop, Worker};
