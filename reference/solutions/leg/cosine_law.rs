//! The textbook's way: the law of cosines for the knee, and A* under the straight-line distance.

use std::f32::consts::{SQRT_2, TAU};

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Sample solution: the law of cosines";

pub fn forward_kinematics(leg: Leg, angles: JointAngles) -> LegPose {
    let JointAngles { q1, q2 } = angles;
    let knee = leg.hip + Vec2::new(q1.cos(), q1.sin()) * leg.thigh;
    let heading = q1 + q2;
    let foot = knee + Vec2::new(heading.cos(), heading.sin()) * leg.calf;
    LegPose { knee, foot }
}

pub fn inverse_kinematics(leg: Leg, target: Vec2) -> Option<JointAngles> {
    let Vec2 { x, y } = target - leg.hip;
    let (a, b, distance) = (leg.thigh, leg.calf, x.hypot(y));
    if distance > a + b || distance < (a - b).abs() {
        return None;
    }
    let cosine = (distance * distance - a * a - b * b) / (2.0 * a * b);
    let q2 = cosine.clamp(-1.0, 1.0).acos();
    let mut q1 = y.atan2(x) - (b * q2.sin()).atan2(a + b * q2.cos());

    if let Some(hip) = leg.hip_limits {
        if distance == 0.0 {
            q1 = hip.min;
        }
        q1 = hip.min + (q1 - hip.min).rem_euclid(TAU);
        if q1 > hip.max {
            return None;
        }
    }
    if leg.knee_limits.is_some_and(|knee| q2 < knee.min || q2 > knee.max) {
        return None;
    }
    Some(JointAngles { q1, q2 })
}

pub fn cell_centre(window: LegWindow, cell: LegCell) -> Vec2 {
    let cell_width = window.width / window.columns as f32;
    let cell_height = window.height / window.rows as f32;
    Vec2::new((cell.column as f32 + 0.5) * cell_width, (cell.row as f32 + 0.5) * cell_height)
}

pub fn workspace(leg: Leg, window: LegWindow) -> Vec<Vec<bool>> {
    let mut table = vec![vec![false; window.columns]; window.rows];
    for (row, entries) in table.iter_mut().enumerate() {
        for (column, entry) in entries.iter_mut().enumerate() {
            let centre = cell_centre(window, LegCell::new(row, column));
            *entry = inverse_kinematics(leg, centre).is_some();
        }
    }
    table
}

pub fn plan_step(
    leg: Leg,
    window: LegWindow,
    free: &[Vec<bool>],
    waypoints: &[LegCell],
    search: &dyn CellSearch,
) -> StepResult {
    let reachable = workspace(leg, window);
    let usable = |cell: LegCell| free[cell.row][cell.column] && reachable[cell.row][cell.column];
    let moves = |from: LegCell| {
        let mut found = Vec::new();
        for row in from.row.saturating_sub(1)..window.rows.min(from.row + 2) {
            for column in from.column.saturating_sub(1)..window.columns.min(from.column + 2) {
                let to = LegCell::new(row, column);
                let is_diagonal = row != from.row && column != from.column;
                if to != from && usable(to) {
                    found.push((to, if is_diagonal { SQRT_2 } else { 1.0 }));
                }
            }
        }
        found
    };

    if !usable(waypoints[0]) {
        return StepResult::Unreachable(0);
    }
    let mut cells = vec![waypoints[0]];
    for index in 1..waypoints.len() {
        let (start, goal) = (waypoints[index - 1], waypoints[index]);
        let estimate = |cell: LegCell| {
            let down = cell.row.abs_diff(goal.row) as f32;
            down.hypot(cell.column.abs_diff(goal.column) as f32)
        };
        match search.find_path(start, goal, &moves, &estimate) {
            Some(path) => cells.extend(&path[1..]),
            None => return StepResult::Unreachable(index),
        }
    }

    let foothold = |cell| {
        let angles = inverse_kinematics(leg, cell_centre(window, cell));
        Foothold { cell, angles: angles.expect("the step is within reach") }
    };
    StepResult::Planned(cells.into_iter().map(foothold).collect())
}
