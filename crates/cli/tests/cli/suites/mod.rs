//! Each built-in suite, against right and wrong solutions.

mod enemy;
mod grid;
mod leg;
mod navtree;
pub(crate) mod outside_data;
mod right_solutions;
mod scenarios;
mod search;
