//! Adapters for the `leg` assignment.

use super::{Function, Host};
use crate::data::{FromValue, IntoValue, Value};
use crate::{
    CellSearch, Foothold, JointAngles, JointLimits, Leg, LegCell, LegPose, LegWindow, StepResult,
    Vec2,
};

/// Passes each list as a `&Vec`, which a student's function can take as that or as a slice.
type PlanStep = fn(Leg, LegWindow, &Vec<Vec<bool>>, &Vec<LegCell>, &dyn CellSearch) -> StepResult;

pub fn forward_kinematics(student: fn(Leg, JointAngles) -> LegPose) -> Function {
    Function::new(move |(leg, (q1, q2)), _| {
        let LegPose { knee, foot } = student(leg, JointAngles { q1, q2 });
        (knee, foot)
    })
}

pub fn inverse_kinematics(student: fn(Leg, Vec2) -> Option<JointAngles>) -> Function {
    Function::new(move |(leg, target), _| student(leg, target))
}

pub fn cell_centre(student: fn(LegWindow, LegCell) -> Vec2) -> Function {
    Function::new(move |(window, cell), _| student(window, cell))
}

pub fn workspace(student: fn(Leg, LegWindow) -> Vec<Vec<bool>>) -> Function {
    Function::new(move |(leg, window), _| student(leg, window))
}

pub fn plan_step(student: PlanStep) -> Function {
    Function::new(move |(leg, window, free, waypoints), call| {
        let search = HostSearch { host: call.host, window };
        match student(leg, window, &free, &waypoints, &search) {
            StepResult::Planned(mut footholds) => {
                // No right step is this long, and this much shows what is wrong with one.
                footholds.truncate(waypoints.len() * window.rows * window.columns + 1);
                Value::map([("planned", footholds.into_value())])
            }
            StepResult::Unreachable(index) => Value::map([("unreachable", index.into_value())]),
        }
    })
}

struct HostSearch<'a> {
    host: Host<'a>,
    window: LegWindow,
}

impl CellSearch for HostSearch<'_> {
    /// A callback cannot call back in turn, so the host is sent all that the start leads to.
    fn find_path(
        &self,
        start: LegCell,
        goal: LegCell,
        moves: &dyn Fn(LegCell) -> Vec<(LegCell, f32)>,
        estimate: &dyn Fn(LegCell) -> f32,
    ) -> Option<Vec<LegCell>> {
        let LegWindow { rows, columns, .. } = self.window;
        let mut is_listed = vec![vec![false; columns]; rows];
        let (mut waiting, mut graph) = (vec![start], Vec::new());
        while let Some(cell) = waiting.pop() {
            // A cell outside the window is left for the host to refuse.
            let mark = is_listed.get_mut(cell.row).and_then(|row| row.get_mut(cell.column));
            if let Some(mark @ false) = mark {
                *mark = true;
                let moves = moves(cell);
                waiting.extend(moves.iter().map(|&(to, _)| to));
                graph.push((cell, estimate(cell), moves));
            }
        }
        self.host.ask("find_path", (start, goal, graph))
    }
}

impl FromValue for Leg {
    fn from_value(mut value: Value) -> Option<Self> {
        Some(Self {
            hip: value.take("hip")?,
            thigh: value.take("thigh")?,
            calf: value.take("calf")?,
            hip_limits: value.take("hip_limits")?,
            knee_limits: value.take("knee_limits")?,
        })
    }
}

impl FromValue for JointLimits {
    fn from_value(value: Value) -> Option<Self> {
        FromValue::from_value(value).map(|(min, max)| Self { min, max })
    }
}

impl FromValue for LegWindow {
    fn from_value(mut value: Value) -> Option<Self> {
        let (rows, columns) = (value.take("rows")?, value.take("columns")?);
        Some(Self { width: value.take("width")?, height: value.take("height")?, rows, columns })
    }
}

impl FromValue for LegCell {
    fn from_value(value: Value) -> Option<Self> {
        FromValue::from_value(value).map(|(row, column)| Self { row, column })
    }
}

impl IntoValue for LegCell {
    fn into_value(self) -> Value {
        (self.row, self.column).into_value()
    }
}

impl IntoValue for JointAngles {
    fn into_value(self) -> Value {
        (self.q1, self.q2).into_value()
    }
}

impl IntoValue for Foothold {
    fn into_value(self) -> Value {
        (self.cell, self.angles).into_value()
    }
}
