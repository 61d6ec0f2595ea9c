use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 05";

pub fn create_network(_: Vec2, _: f32, _: f32, _: &[Polygon], _: f32, nodes: &[Vec2]) -> Vec<Vec<usize>> {
    nodes.iter().map(|_| nodes.to_vec()).collect()
}
