//! Finds what there is to grade in the files that students hand in.

mod cargo;
mod class;
mod find;
mod tree;

pub use class::{Entry, list_class};
pub use find::{assignments_in, find_submission};
