//! The reference solutions of pathgrade's assignments.
//!
//! Each assignment's module has the very functions that a student writes, so this folder is also
//! a submission: `pathgrade check reference --assignment grid` builds it as a dynamic library and
//! grades it like any other. Nothing here does I/O.

#[cfg(feature = "sources")]
#[doc(hidden)]
pub use files::files;

#[cfg(feature = "sources")]
mod files;

pub mod astar;
pub mod enemy;
pub mod grid;
pub mod lattice;
pub mod leg;
pub mod navtree;
pub mod search;
