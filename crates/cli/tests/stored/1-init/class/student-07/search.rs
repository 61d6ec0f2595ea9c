use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 07";

// ran out of time for the search itself

pub fn heuristic_null(_: Vec2, _: Vec2) -> f32 {
    0.0
}

pub fn heuristic_manhattan(from: Vec2, to: Vec2) -> f32 {
    let gap = from - to;
    gap.x.abs() + gap.y.abs()
}
