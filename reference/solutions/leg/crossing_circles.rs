//! Finds the knee where two circles cross, in `f64`, and plans by a wavefront of its own.

use std::collections::{HashMap, VecDeque};
use std::f64::consts::PI;

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Sample solution: crossing circles";

pub fn forward_kinematics(leg: Leg, angles: JointAngles) -> LegPose {
    let rotated = |v: Vec2, angle: f32| {
        let (sin, cos) = angle.sin_cos();
        Vec2::new(v.x * cos - v.y * sin, v.x * sin + v.y * cos)
    };
    let thigh = Vec2::new(leg.thigh, 0.0);
    let whole = thigh + rotated(Vec2::new(leg.calf, 0.0), angles.q2);
    LegPose { knee: leg.hip + rotated(thigh, angles.q1), foot: leg.hip + rotated(whole, angles.q1) }
}

pub fn inverse_kinematics(leg: Leg, target: Vec2) -> Option<JointAngles> {
    let offset = target - leg.hip;
    let [x, y, thigh, calf] = [offset.x, offset.y, leg.thigh, leg.calf].map(f64::from);
    let span = x.hypot(y);
    let hip_middle = leg.hip_limits.map_or(0.0, |it| f64::from(it.min + it.max) / 2.0);
    let (q1, q2) = if span == 0.0 {
        (thigh == calf).then_some((hip_middle, PI))?
    } else {
        // The knee is `along` the line from the hip to the target, and `aside` from it.
        let along = (span * span + thigh * thigh - calf * calf) / (2.0 * span);
        let aside = Some((thigh * thigh - along * along).sqrt()).filter(|it| !it.is_nan())?;
        let (knee_x, knee_y) = (along * x + aside * y, along * y - aside * x);
        (knee_y.atan2(knee_x), aside.atan2(along) + aside.atan2(span - along))
    };

    let allows = |limits: Option<JointLimits>, angle: f64| {
        limits.is_none_or(|JointLimits { min, max }| {
            let (middle, half) = (f64::from(min + max) / 2.0, f64::from(max - min) / 2.0);
            (angle - middle).cos() >= half.cos()
        })
    };
    let angles = JointAngles { q1: q1 as f32, q2: q2 as f32 };
    (allows(leg.hip_limits, q1) && allows(leg.knee_limits, q2)).then_some(angles)
}

pub fn cell_centre(window: LegWindow, cell: LegCell) -> Vec2 {
    let middle = |index: usize, count: usize, side: f32| {
        (f64::from(side) * (2 * index + 1) as f64 / (2 * count) as f64) as f32
    };
    let x = middle(cell.column, window.columns, window.width);
    Vec2::new(x, middle(cell.row, window.rows, window.height))
}

pub fn workspace(leg: Leg, window: LegWindow) -> Vec<Vec<bool>> {
    let reaches = |row, column| angles_on(leg, window, LegCell { row, column }).is_some();
    (0..window.rows).map(|row| (0..window.columns).map(|it| reaches(row, it)).collect()).collect()
}

pub fn plan_step(
    leg: Leg,
    window: LegWindow,
    free: &[Vec<bool>],
    waypoints: &[LegCell],
    _: &dyn CellSearch,
) -> StepResult {
    let foothold = |cell: LegCell| {
        let is_free = *free.get(cell.row)?.get(cell.column)?;
        angles_on(leg, window, cell).filter(|_| is_free).map(|angles| Foothold { cell, angles })
    };
    let (mut here, mut step) = (waypoints[0], Vec::from_iter(foothold(waypoints[0])));
    for (index, &goal) in waypoints.iter().enumerate() {
        let towards_goal = wavefront(goal, &|cell| foothold(cell).is_some());
        if !towards_goal.contains_key(&here) {
            return StepResult::Unreachable(index);
        }
        while here != goal {
            here = towards_goal[&here].1;
            step.extend(foothold(here));
        }
    }
    StepResult::Planned(step)
}

fn angles_on(leg: Leg, window: LegWindow, cell: LegCell) -> Option<JointAngles> {
    inverse_kinematics(leg, cell_centre(window, cell))
}

/// For each cell from which there is a way to `goal`: how long it is, and its next cell.
fn wavefront(goal: LegCell, usable: &dyn Fn(LegCell) -> bool) -> HashMap<LegCell, (f64, LegCell)> {
    let mut ways = HashMap::new();
    let mut offers = VecDeque::from([(goal, 0.0, goal)]);
    while let Some((cell, length, next)) = offers.pop_front() {
        if ways.get(&cell).is_some_and(|&(known, _)| known <= length + 1e-9) || !usable(cell) {
            continue;
        }
        ways.insert(cell, (length, next));
        for (down, right) in (0..9).map(|index| (index / 3 - 1, index % 3 - 1)) {
            let row = cell.row.wrapping_add_signed(down);
            let neighbour = LegCell::new(row, cell.column.wrapping_add_signed(right));
            offers.push_back((neighbour, length + (down as f64).hypot(right as f64), cell));
        }
    }
    ways
}
