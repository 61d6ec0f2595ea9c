use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 04";

pub fn forward_kinematics(leg: Leg, a: JointAngles) -> LegPose {
    let knee = leg.hip + Vec2::new(a.q1.cos(), a.q1.sin()) * leg.thigh;
    LegPose { knee, foot: knee + Vec2::new(a.q2.cos(), a.q2.sin()) * leg.calf }
}

// isosceles triangle. limits still to do
pub fn inverse_kinematics(leg: Leg, target: Vec2) -> Option<JointAngles> {
    let v = target - leg.hip;
    let ratio = v.x.hypot(v.y) / (leg.thigh + leg.calf);
    (ratio <= 1.0).then(|| JointAngles { q1: v.y.atan2(v.x) - ratio.acos(), q2: 2.0 * ratio.acos() })
}

pub fn cell_centre(window: LegWindow, cell: LegCell) -> Vec2 {
    let size = Vec2::new(window.width / window.columns as f32, window.height / window.rows as f32);
    Vec2::new(size.x * cell.column as f32, size.y * cell.row as f32) + size * 0.5
}

pub fn workspace(leg: Leg, window: LegWindow) -> Vec<Vec<bool>> {
    let line = |r| (0..window.columns).map(move |c| cell_centre(window, LegCell::new(r, c)));
    (0..window.rows).map(|r| line(r).map(|p| inverse_kinematics(leg, p).is_some()).collect()).collect()
}

// heads straight for each waypoint
pub fn plan_step(leg: Leg, window: LegWindow, _free: &[Vec<bool>], waypoints: &[LegCell], _: &dyn CellSearch) -> StepResult {
    let hold = |cell| Foothold { cell, angles: inverse_kinematics(leg, cell_centre(window, cell)).unwrap() };
    let nudge = |from: usize, to: usize| if to > from { from + 1 } else if to < from { from - 1 } else { from };
    let mut at = waypoints[0];
    let mut step = vec![hold(at)];
    for &next in waypoints {
        while at != next {
            at = LegCell::new(nudge(at.row, next.row), nudge(at.column, next.column));
            step.push(hold(at));
        }
    }
    StepResult::Planned(step)
}
