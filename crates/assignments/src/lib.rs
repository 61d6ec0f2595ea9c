//! The kinds of case of each assignment, with their judges and pictures.
//!
//! This crate is internal to pathgrade, and its interface may change in any release.

#![allow(refining_impl_trait, reason = "each kind names the types that it gives and fails with")]

mod built_in;
mod custom;
mod declaration;
mod enemy;
pub mod grid;
mod leg;
mod navtree;
mod polygon;
pub mod search;
mod shared;
mod terrain;
#[cfg(test)]
mod tests;

pub use built_in::{built_in_course, kinds, registry};
pub use custom::{CUSTOM_FILE, checker_files, custom_schema, read_custom};
pub use declaration::{Declaration, SdkTypes};
pub use search::{is_moving_ai, solve_scenario};
