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
    // A* is written for you. For each stretch, give the search its start, its goal, a function
    // that lists the moves from a cell, and one that estimates the cost that is left.
    todo!()
}

// `cargo test` runs these, and the grader does not. Add your own.
#[cfg(test)]
mod tests {
    use pathgrade_sdk::testing::TestSearch;

    use super::*;

    #[test]
    fn the_foot_steps_over_a_blocked_cell() {
        let hip = Vec2::new(150.0, -100.0);
        let leg = Leg { hip, thigh: 200.0, calf: 200.0, hip_limits: None, knee_limits: None };
        let window = LegWindow { width: 300.0, height: 200.0, rows: 2, columns: 3 };
        let free = [vec![true, true, true], vec![true, false, true]];
        let (start, goal) = (LegCell::new(1, 0), LegCell::new(1, 2));

        let result = plan_step(leg, window, &free, &[start, goal], &TestSearch::new(window));

        let StepResult::Planned(step) = result else { panic!("there is no step: {result:?}") };
        let cells: Vec<LegCell> = step.iter().map(|foothold| foothold.cell).collect();
        assert_eq!(cells, [start, LegCell::new(0, 1), goal]);
    }
}
