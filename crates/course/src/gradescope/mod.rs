//! Grading on Gradescope itself: the zip that is uploaded, and what a run there is given.

mod bundle;
mod metadata;
mod source;

pub use bundle::Autograder;
pub(crate) use bundle::pack;
pub(crate) use metadata::Metadata;
pub use source::Source;
