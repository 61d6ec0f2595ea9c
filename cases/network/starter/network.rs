//! The network assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
//!
//! Replace the `todo!()`. Keep the names and the types; add whatever else you like.

// Delete this line when you are done: until then it hides the warnings about unused arguments.
#![allow(unused_variables)]

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Your Name";

/// For each node, the indices of the nodes to which an agent of this radius can go straight.
pub fn create_network(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
    nodes: &[Vec2],
) -> Vec<Vec<usize>> {
    todo!()
}
