//! The kinds of case of each assignment, with their judges and pictures.
//!
//! This crate is internal to pathgrade, and its interface may change in any release.

mod bindings;
mod custom;
mod enemy;
mod grid;
mod leg;
mod lists;
mod navtree;
mod polygon;
mod search;
mod terrain;

pub use custom::{CUSTOM_FILE, custom_schema, read_custom};
use pathgrade_harness::Registry;
pub use search::{is_moving_ai, solve_scenario};

/// Every built-in assignment, in the order in which a course teaches them.
pub fn registry() -> Registry {
    Registry::new(vec![
        grid::assignment(),
        search::assignment(),
        navtree::assignment(),
        enemy::assignment(),
        leg::assignment(),
    ])
}
