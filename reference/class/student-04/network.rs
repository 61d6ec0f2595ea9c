use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 04";

// Two nodes see each other if the line between them crosses nothing.
pub fn create_network(_: Vec2, _: f32, _: f32, obstacles: &[Polygon], _: f32, nodes: &[Vec2]) -> Vec<Vec<usize>> {
    let at: Vec<IVec2> = nodes.iter().map(|p| IVec2::new(convert(p.x), convert(p.y))).collect();
    let crosses = |a, b| obstacles.iter().any(|o| o.int_points().windows(2).any(|side| segments_intersect(a, b, side[0], side[1])));
    at.iter().map(|&a| (0..at.len()).filter(|&j| at[j] != a && !crosses(a, at[j])).collect()).collect()
}
