//! Finds what there is to grade in the files that one student hands in.

mod archive;
mod entry_names;
mod find;
mod guess;
mod names;
mod starters;
mod tree;

pub(crate) use archive::Unpacker;
pub(crate) use entry_names::{clean_path, zip_name};
pub(crate) use find::{Found, NotFound, Search, fingerprint};
pub use find::{find_submission, locate_submission};
pub use guess::assignments_in;
pub(crate) use guess::{assignments_of, is_named_for};
pub use names::is_code;
pub(crate) use names::is_litter;
pub(crate) use starters::Starters;
pub(crate) use tree::Tree;
