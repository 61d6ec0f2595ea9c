//! The leg assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
//!
//! Replace each `todo!()`. Keep the names and the types; add whatever else you like.

// Delete this line when you are done: until then it hides the warnings about unused arguments.
#![allow(unused_variables)]

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Your Name";

/// Where these angles put the knee and the foot.
pub fn forward_kinematics(leg: Leg, angles: JointAngles) -> LegPose {
    todo!()
}

/// The angles that put the foot on `target`, or `None` if the leg or its limits do not allow it.
pub fn inverse_kinematics(leg: Leg, target: Vec2) -> Option<JointAngles> {
    // Find q2 first: it depends only on how far the target is from the hip.
    todo!()
}

/// The middle of a cell, in pixels.
pub fn cell_centre(window: LegWindow, cell: LegCell) -> Vec2 {
    todo!()
}

/// Whether the foot can reach each cell's centre, as `table[row][column]`.
pub fn workspace(leg: Leg, window: LegWindow) -> Vec<Vec<bool>> {
    todo!()
}

/// Takes the foot through `waypoints`, over cells that it can reach and where `free[row][column]`.
pub fn plan_step(
    leg: Leg,
    window: LegWindow,
    free: &[Vec<bool>],
    waypoints: &[LegCell],
    search: &dyn CellSearch,
) -> StepResult {
    // A* is written for you. Describe the graph with two closures, and for each stretch call
    // `search.find_path(start, goal, &moves, &estimate)`.
    todo!()
}
