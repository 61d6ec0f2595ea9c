//! Bends the knee by bisection until the leg is long enough, then swings it on to the target.
//! Takes what is within half the slack of an edge to be reachable, and plans without an estimate.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Sample solution: bisection";

const MARGIN: f32 = 1.0 / 800.0;

pub fn forward_kinematics(leg: Leg, JointAngles { q1, q2 }: JointAngles) -> LegPose {
    let links = [(leg.thigh, q1), (leg.calf, q1 + q2)];
    let [thigh, calf] =
        links.map(|(link, angle)| Vec2::new(link * angle.cos(), link * angle.sin()));
    LegPose { knee: leg.hip + thigh, foot: leg.hip + thigh + calf }
}

pub fn inverse_kinematics(leg: Leg, target: Vec2) -> Option<JointAngles> {
    let at_origin = Leg { hip: Vec2::default(), ..leg };
    let foot = |q1, q2| forward_kinematics(at_origin, JointAngles { q1, q2 }).foot;
    let (length, bearing) = (|v: Vec2| v.x.hypot(v.y), |v: Vec2| v.y.atan2(v.x));
    let offset = target - leg.hip;

    let (mut low, mut high) = leg.knee_limits.map_or((0.0, PI), |it| (it.min, it.max));
    for _ in 0..20 {
        let middle = (low + high) / 2.0;
        if length(foot(0.0, middle)) > length(offset) { low = middle } else { high = middle }
    }
    let (mut q1, q2) = (bearing(offset) - bearing(foot(0.0, low)), low);
    if let Some(JointLimits { min, max }) = leg.hip_limits {
        let turns = (((min + max) / 2.0 - q1) / TAU).round();
        q1 = (q1 + turns * TAU).clamp(min, max);
    }
    let miss = length(foot(q1, q2) - offset);
    (miss <= MARGIN * (leg.thigh + leg.calf)).then_some(JointAngles { q1, q2 })
}

pub fn cell_centre(window: LegWindow, cell: LegCell) -> Vec2 {
    let across = (cell.column as f32 + 0.5) / window.columns as f32;
    Vec2::new(across * window.width, (cell.row as f32 + 0.5) / window.rows as f32 * window.height)
}

pub fn workspace(leg: Leg, window: LegWindow) -> Vec<Vec<bool>> {
    let mut table = vec![vec![false; window.columns]; window.rows];
    poses(leg, window).keys().for_each(|cell| table[cell.row][cell.column] = true);
    table
}

pub fn plan_step(
    leg: Leg,
    window: LegWindow,
    free: &[Vec<bool>],
    waypoints: &[LegCell],
    search: &dyn CellSearch,
) -> StepResult {
    let mut poses = poses(leg, window);
    poses.retain(|cell, _| free[cell.row][cell.column]);
    // A move from a cell to itself is listed too. It costs nothing, and is never taken.
    let moves = |from: LegCell| {
        let rows = LegCell::new(from.row.saturating_sub(1), 0)..LegCell::new(from.row + 2, 0);
        let near = poses.range(rows).filter(|(to, _)| to.column.abs_diff(from.column) <= 1);
        let axes = |to: LegCell| to.row.abs_diff(from.row) + to.column.abs_diff(from.column);
        near.rev().map(|(&to, _)| (to, (axes(to) as f32).sqrt())).collect()
    };

    let mut cells = Vec::new();
    for (index, &goal) in waypoints.iter().enumerate() {
        let start = cells.pop().unwrap_or(goal);
        match search.find_path(start, goal, &moves, &|_| 0.0) {
            Some(path) if poses.contains_key(&goal) => cells.extend(path),
            _ => return StepResult::Unreachable(index),
        }
    }
    let footholds = cells.into_iter().map(|cell| Foothold { cell, angles: poses[&cell] });
    StepResult::Planned(footholds.collect())
}

/// The angles for each cell that the foot can reach.
fn poses(leg: Leg, window: LegWindow) -> BTreeMap<LegCell, JointAngles> {
    let cell = |index| LegCell::new(index / window.columns, index % window.columns);
    let pose = |cell| Some((cell, inverse_kinematics(leg, cell_centre(window, cell))?));
    (0..window.rows * window.columns).map(cell).filter_map(pose).collect()
}
