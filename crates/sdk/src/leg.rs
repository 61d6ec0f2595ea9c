//! A two-link leg in a window. The origin is at the top left and y points down, so an angle
//! grows clockwise on the screen. Lengths are in pixels, and angles in radians.

use crate::Vec2;

/// A thigh that turns about the hip, and a calf that turns about the knee.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub hip: Vec2,
    /// From the hip to the knee.
    pub thigh: f32,
    /// From the knee to the foot.
    pub calf: f32,
    /// Bounds `q1`, give or take whole turns. `None` if the hip turns freely.
    pub hip_limits: Option<JointLimits>,
    /// Bounds `q2`. `None` if it may be anything from 0 to π.
    pub knee_limits: Option<JointLimits>,
}

/// The angles that a joint may take, both ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JointLimits {
    pub min: f32,
    pub max: f32,
}

/// How a leg is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JointAngles {
    /// From the x axis to the thigh.
    pub q1: f32,
    /// From the thigh's direction to the calf's. At 0 the leg is straight.
    pub q2: f32,
}

/// Where a leg's joints are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LegPose {
    pub knee: Vec2,
    pub foot: Vec2,
}

/// A rectangle that is divided into equal cells, which need not be square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LegWindow {
    pub width: f32,
    pub height: f32,
    pub rows: usize,
    pub columns: usize,
}

/// A cell of a [`LegWindow`]. Row 0 is at the top, and column 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LegCell {
    pub row: usize,
    pub column: usize,
}

impl LegCell {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// A cell of a step, with the angles that put the foot on its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Foothold {
    pub cell: LegCell,
    pub angles: JointAngles,
}

/// How planning a step ends.
#[derive(Clone, Debug, PartialEq)]
pub enum StepResult {
    /// From the first waypoint to the last.
    Planned(Vec<Foothold>),
    /// The index of the first waypoint that the foot cannot get to.
    Unreachable(usize),
}

/// The grader's A*. It knows nothing of legs or obstacles: you say what the graph is.
pub trait CellSearch {
    /// A path from `start` to `goal`, with both ends, or `None` if no moves lead there.
    ///
    /// `moves` gives the cells that are one move from a cell, each with the cost of that move.
    /// `estimate` guesses the cost from a cell to `goal`. If it is never too high, the path is a
    /// cheapest one.
    ///
    /// Panics on a cell outside the window, a negative cost, or a number that is not finite.
    #[track_caller]
    fn find_path(
        &self,
        start: LegCell,
        goal: LegCell,
        moves: &dyn Fn(LegCell) -> Vec<(LegCell, f32)>,
        estimate: &dyn Fn(LegCell) -> f32,
    ) -> Option<Vec<LegCell>>;
}
