//! The navmesh assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
//!
//! Replace each `todo!()`, from the top. Keep the names and the types; add whatever else you like.

// Delete this line when you are done: until then it hides the warnings about unused arguments.
#![allow(unused_variables)]

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Your Name";

/// A side of the mesh, which may run either way.
pub struct Side {
    pub from: IVec2,
    pub to: IVec2,
    /// The indices of the one or two polygons that have this side.
    pub polygons: Vec<usize>,
}

pub struct SideTable {
    pub polygons: Vec<Vec<IVec2>>,
    pub sides: Vec<Side>,
}

pub struct Graph {
    pub polygons: Vec<Vec<IVec2>>,
    /// One in the middle of each portal, in world units.
    pub nodes: Vec<Vec2>,
    /// For each node, the indices of those that it is linked to.
    pub links: Vec<Vec<usize>>,
}

/// Covers the free space with triangles. Each is its corners, counter-clockwise, in integer units.
pub fn create_triangles(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Vec<Vec<IVec2>> {
    todo!()
}

/// Covers it with convex polygons: begin with your triangles, and merge neighbours.
pub fn create_polygons(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Vec<Vec<IVec2>> {
    todo!()
}

/// Your polygons, and which of them have each side.
pub fn create_side_table(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> SideTable {
    todo!()
}

/// Your polygons, and the graph through the sides that two of them share.
pub fn create_graph(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Graph {
    todo!()
}
