//! Puts the starters and the sample solutions before rustfmt and clippy.
//! The grader's own tests are what grade them.

#![allow(dead_code, unreachable_pub)]

#[path = "../solutions/grid/clipped_area.rs"]
mod grid_clipped_area;
#[path = "../../cases/grid/starter/grid.rs"]
mod grid_starter;
#[path = "../solutions/grid/three_tests.rs"]
mod grid_three_tests;
