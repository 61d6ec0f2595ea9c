//! Builds a submission into a dynamic library, and calls it in a confined worker process.
//!
//! This crate knows no particular assignment. It is internal to pathgrade, and its interface may
//! change in any release.

mod build;
mod built;
mod cache;
mod capture;
mod child;
mod compiler;
mod debugging;
mod entry;
mod facilities;
mod fault;
mod frames;
mod language;
mod languages;
mod library;
mod memo;
mod os;
mod pool;
mod sandbox;
mod scratch;
mod submission;
mod tool;
mod watch;
mod worker;

pub use build::Builder;
pub use built::Built;
pub use cache::{Cache, CacheSection};
pub use capture::was_cut;
pub use debugging::{DebugFolder, Debugger};
pub use entry::serve_if_worker;
pub use facilities::facilities;
pub use fault::GraderFault;
pub use language::{
    Binding, BuildError, Detail, Language, LocalFunction, Project, Source, TextFile, work,
};
pub use pool::Pool;
pub use sandbox::GuardError;
pub use submission::Submission;
pub use watch::Allowance;
pub use worker::{Answered, StartError, Stop, Worker};
