//! Simpler steps.

use super::task::{Task, map};
use crate::leg::cell_map::CellState;
use crate::leg::given::GivenLeg;
use crate::leg::setup::Setup;
use crate::leg::window::{Cell, Crop, Window};
use crate::shared::shorter;

/// The side of a cell, in pixels, once the leg no longer matters.
const PLAIN_CELL: f32 = 100.0;

pub(super) fn simpler(task: &Task) -> impl Iterator<Item = Task> {
    let setup = Setup { leg: task.leg, window: task.window };
    let blocked: Vec<Cell> = task.window.cells().filter(|&cell| !task.is_free(cell)).collect();
    let cleared: Vec<Vec<Cell>> = shorter(&blocked).collect();
    let unblock = |kept: Vec<Cell>| map(task.window, |cell| !kept.contains(&cell));
    let lines = [(0, task.window.rows), (1, task.window.columns)];
    let lines = lines.into_iter().flat_map(|(axis, count)| (0..count).map(move |at| (axis, at)));

    (shorter(&task.waypoints).map(|waypoints| Task { waypoints, ..task.clone() }))
        .chain(task.window.crops().filter_map(|crop| cropped(task, &crop)))
        .chain([with_a_plain_leg(task)])
        .chain(lines.filter_map(|(axis, at)| without_line(task, axis, at)))
        .chain(cleared.into_iter().map(move |kept| Task { map: unblock(kept), ..task.clone() }))
        .chain((0..task.waypoints.len()).flat_map(|index| drawn_together(task, index)))
        .chain(setup.plainer().map(|Setup { leg, window }| Task { leg, window, ..task.clone() }))
}

/// `None` if a waypoint would be cut off.
fn cropped(task: &Task, crop: &Crop) -> Option<Task> {
    let (leg, window) = task.window.cropped(task.leg, crop);
    let [top, left] = [crop[0].start, crop[1].start];
    let moved = |&[row, column]: &Cell| Some([row.checked_sub(top)?, column.checked_sub(left)?]);
    let waypoints = task.waypoints.iter().map(moved).collect::<Option<_>>()?;
    let map = map(window, |[row, column]| task.is_free([row + top, column + left]));
    Some(Task { leg, window, map, waypoints })
}

/// Square cells, all within reach. Those that were out of reach are blocked instead.
fn with_a_plain_leg(task: &Task) -> Task {
    let (states, Window { rows, columns, .. }) = (task.cell_map(), task.window);
    let [width, height] = [columns, rows].map(|count| count as f32 * PLAIN_CELL);
    let link = (rows + columns / 2).div_ceil(2) as f32 * PLAIN_CELL;
    let hip = [(columns / 2) as f32 * PLAIN_CELL, 0.0];
    let leg = GivenLeg { hip, thigh: link, calf: link, ..GivenLeg::default() };
    let window = Window { width, height, rows, columns };
    let map = map(window, |cell| states.at(cell) == CellState::Open);
    Task { leg, window, map, waypoints: task.waypoints.clone() }
}

/// Takes out a row (`axis` 0) or a column, and closes the gap.
fn without_line(task: &Task, axis: usize, at: usize) -> Option<Task> {
    let mut crop = [0..task.window.rows, 0..task.window.columns];
    crop[axis].end -= 1;
    if crop[axis].is_empty() {
        return None;
    }
    let (leg, window) = task.window.cropped(task.leg, &crop);
    let map = map(window, |mut cell| {
        cell[axis] += usize::from(cell[axis] >= at);
        task.is_free(cell)
    });
    let mut waypoints = task.waypoints.clone();
    waypoints.iter_mut().for_each(|cell| cell[axis] -= usize::from(cell[axis] > at));
    Some(Task { leg, window, map, waypoints })
}

/// Moves one waypoint by a row or a column towards the one before it, or the first to the second.
fn drawn_together(task: &Task, index: usize) -> impl Iterator<Item = Task> {
    let other = task.waypoints.get(index.checked_sub(1).unwrap_or(1));
    (0..2).filter_map(move |axis| {
        let (mut moved, towards) = (task.clone(), other?[axis]);
        let at = &mut moved.waypoints[index][axis];
        *at = towards.clamp(at.saturating_sub(1), *at + 1);
        Some(moved)
    })
}
