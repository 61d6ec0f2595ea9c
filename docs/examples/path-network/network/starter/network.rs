#![allow(unused_variables)]

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Your Name";

/// Every pair of waypoints, by index, that the agent can walk between in a straight line.
pub fn walkable_pairs(
    origin: Vec2,
    size: Vec2,
    obstacles: &[Polygon],
    waypoints: &[Vec2],
    radius: f32,
) -> Vec<(usize, usize)> {
    todo!()
}
