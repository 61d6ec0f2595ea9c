//! The grid assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
//!
//! Replace each `todo!()`. Keep the names and the types; add whatever else you like.

// Delete this line when you are done: until then it hides the warnings about unused arguments.
#![allow(unused_variables)]

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Your Name";

/// Lays square cells over the canvas, and blocks each one that an obstacle overlaps.
pub fn create_grid(
    origin: Vec2,
    width: f32,
    height: f32,
    cell_width: f32,
    obstacles: &[Polygon],
) -> Grid {
    // `Grid::new(columns, rows)` starts with every cell blocked; `grid[(x, y)] = true` frees one.
    todo!()
}

/// Whether an agent can step from cell (x, y) to its neighbour in `direction`.
pub fn is_traversable(grid: Option<&Grid>, x: i32, y: i32, direction: Direction) -> bool {
    todo!()
}

// These three are optional and earn no points, but `create_grid` is easier to write with them.

/// Whether `point` is in the box or on its boundary.
pub fn point_in_box(min: IVec2, max: IVec2, point: IVec2) -> bool {
    todo!()
}

/// Whether the ranges share a number. Both include their ends.
pub fn ranges_overlap(min1: i32, max1: i32, min2: i32, max2: i32) -> bool {
    todo!()
}

/// Whether the boxes share a point. Both include their boundaries.
pub fn boxes_overlap(min1: IVec2, max1: IVec2, min2: IVec2, max2: IVec2) -> bool {
    todo!()
}
