use std::f32::consts::{PI, TAU};

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 01";

fn arm(len: f32, a: f32) -> Vec2 {
    Vec2::new(len * a.cos(), len * a.sin())
}

pub fn forward_kinematics(leg: Leg, q: JointAngles) -> LegPose {
    let knee = leg.hip + arm(leg.thigh, q.q1);
    LegPose { knee, foot: knee + arm(leg.calf, q.q1 + q.q2) }
}

pub fn inverse_kinematics(leg: Leg, target: Vec2) -> Option<JointAngles> {
    let p = target - leg.hip;
    let d2 = p.x * p.x + p.y * p.y;
    // inside angle of the triangle at the knee
    let inside = ((leg.thigh.powi(2) + leg.calf.powi(2) - d2) / (2.0 * leg.thigh * leg.calf)).acos();
    if inside.is_nan() {
        return None;
    }
    let q2 = PI - inside;
    let flat = arm(leg.thigh, 0.0) + arm(leg.calf, q2);
    let mut q1 = p.y.atan2(p.x) - flat.y.atan2(flat.x);
    if let Some(l) = leg.hip_limits {
        q1 = if d2 == 0.0 { l.max } else { (-2..=2).map(|k| q1 + k as f32 * TAU).find(|q| l.min <= *q && *q <= l.max)? };
    }
    match leg.knee_limits {
        Some(l) if q2 < l.min || q2 > l.max => None,
        _ => Some(JointAngles { q1, q2 }),
    }
}

pub fn cell_centre(w: LegWindow, c: LegCell) -> Vec2 {
    Vec2::new((c.column as f32 + 0.5) * w.width / w.columns as f32, (c.row as f32 + 0.5) * w.height / w.rows as f32)
}

pub fn workspace(leg: Leg, w: LegWindow) -> Vec<Vec<bool>> {
    (0..w.rows).map(|r| (0..w.columns).map(|c| ik(leg, w, LegCell::new(r, c)).is_some()).collect()).collect()
}

fn ik(leg: Leg, w: LegWindow, c: LegCell) -> Option<JointAngles> {
    inverse_kinematics(leg, cell_centre(w, c))
}

fn dist(a: LegCell, b: LegCell) -> f32 {
    (a.row as f32 - b.row as f32).hypot(a.column as f32 - b.column as f32)
}

pub fn plan_step(leg: Leg, w: LegWindow, free: &[Vec<bool>], waypoints: &[LegCell], search: &dyn CellSearch) -> StepResult {
    let ok = |c: &LegCell| c.row < w.rows && c.column < w.columns && free[c.row][c.column] && ik(leg, w, *c).is_some();
    let moves = |c: LegCell| {
        let around = (0..9).filter(|&i| i != 4).map(|i| LegCell::new((c.row + i / 3).wrapping_sub(1), (c.column + i % 3).wrapping_sub(1)));
        around.filter(ok).map(|n| (n, dist(c, n))).collect()
    };
    let mut path = vec![waypoints[0]];
    for (i, goal) in waypoints.iter().enumerate() {
        let found = search.find_path(path[path.len() - 1], *goal, &moves, &|c| dist(c, *goal));
        let Some(part) = found.filter(|_| ok(goal)) else { return StepResult::Unreachable(i) };
        path.extend_from_slice(&part[1..]);
    }
    StepResult::Planned(path.iter().map(|&cell| Foothold { cell, angles: ik(leg, w, cell).unwrap() }).collect())
}
