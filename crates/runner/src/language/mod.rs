//! The seam between pathgrade and a language: what each folder of `languages` supplies.

mod about;
mod binding;
mod definition;
mod error;
mod explain;
mod launch;
mod source;
mod starter;
mod toolchain;
pub mod work;

pub use about::Language;
pub(crate) use about::{About, Literal};
pub(crate) use binding::{AUTHOR, Names};
pub use binding::{Binding, LocalFunction};
pub(crate) use definition::Definition;
pub use error::BuildError;
pub(crate) use launch::{Launch, Runtime, Tracer};
pub use source::{Project, Source, TextFile};
pub(crate) use source::{SDK_FOLDER, embedded};
pub(crate) use starter::{comment, opening_words, wrap_signature};
pub use toolchain::Detail;
pub(crate) use toolchain::{Compiled, Job, Toolchain};
