//! The `leg` assignment: a two-link leg's kinematics, and its step through a window of cells.
//!
//! There is a kind for each of the student's functions. A case's [`limb`] and [`window`] become a
//! [`chart`] of where the foot may stand, by way of [`reach`]. No fact comes from the reference's
//! kinematics, which use the platform's trigonometry: [`kinematics`] has the same on `libm`.

mod centres;
mod chart;
mod forward;
mod generate;
mod inverse;
mod kinematics;
mod limb;
mod numbers;
mod reach;
mod rules;
mod sketch;
mod step;
#[cfg(test)]
mod tests;
mod window;
mod workspace;

use std::sync::Arc;

use pathgrade_harness::{Assignment, Function, Optimisation, Reference};

const FORWARD: Function = Function {
    name: "forward_kinematics",
    rust_signature: "pub fn forward_kinematics(leg: Leg, angles: JointAngles) -> LegPose",
    rust_adapter: "glue::leg::forward_kinematics(student::forward_kinematics)",
};

const INVERSE: Function = Function {
    name: "inverse_kinematics",
    rust_signature: "pub fn inverse_kinematics(leg: Leg, target: Vec2) -> Option<JointAngles>",
    rust_adapter: "glue::leg::inverse_kinematics(student::inverse_kinematics)",
};

const CELL_CENTRE: Function = Function {
    name: "cell_centre",
    rust_signature: "pub fn cell_centre(window: LegWindow, cell: LegCell) -> Vec2",
    rust_adapter: "glue::leg::cell_centre(student::cell_centre)",
};

const WORKSPACE: Function = Function {
    name: "workspace",
    rust_signature: "pub fn workspace(leg: Leg, window: LegWindow) -> Vec<Vec<bool>>",
    rust_adapter: "glue::leg::workspace(student::workspace)",
};

const PLAN_STEP: Function = Function {
    name: "plan_step",
    rust_signature: "pub fn plan_step(leg: Leg, window: LegWindow, free: &[Vec<bool>], \
                     waypoints: &[LegCell], search: &dyn CellSearch) -> StepResult",
    rust_adapter: "glue::leg::plan_step(|a, b, c, d, e| student::plan_step(a, b, c, d, e))",
};

pub(crate) fn assignment() -> Assignment {
    Assignment {
        id: "leg",
        kinds: vec![
            Arc::new(forward::Forward),
            Arc::new(inverse::Inverse),
            Arc::new(centres::Centres),
            Arc::new(workspace::Workspace),
            Arc::new(step::Step),
        ],
        functions: vec![FORWARD, INVERSE, CELL_CENTRE, WORKSPACE, PLAN_STEP],
        // Windows are small, and the search is the grader's own.
        bindings: Vec::new(),
        optimisation: Optimisation::None,
        reference: Reference::BuiltIn,
    }
}
