//! Random steps, and simpler ones.

use pathgrade_harness::Random;

use super::Task;
use crate::leg::chart::{Chart, Spot};
use crate::leg::generate;
use crate::leg::limb::Limb;
use crate::leg::window::{Cell, Crop, Window};
use crate::leg::workspace::Rig;
use crate::lists::shorter;

/// The side of a cell, in pixels, once the leg no longer matters.
const PLAIN_CELL: f32 = 100.0;

/// Most can be planned. Scattered blocks make corners to cut, and a wall a detour or a dead end.
pub(super) fn generate(random: &mut Random) -> Task {
    let Rig { leg, window } = generate::rig(random);
    let (rarity, axis) = (random.pick(&[3, 4, 8]), random.below(2));
    let wall = random.one_in(3).then(|| random.below([window.rows, window.columns][axis]));
    let map = map(window, |cell| {
        if wall == Some(cell[axis]) { random.one_in(5) } else { !random.one_in(rarity) }
    });
    let mut task = Task { leg, window, map, waypoints: Vec::new() };

    let (chart, anywhere): (_, Vec<Cell>) = (task.chart(), window.cells().collect());
    let open: Vec<Cell> = window.cells().filter(|&cell| chart.at(cell) == Spot::Open).collect();
    // With little room there are no waypoints, and the case is drawn again.
    let count = if open.len() < 12 { 0 } else { random.within(2..=5) };
    for _ in 0..count {
        let choices = match random.below(16) {
            0 => &anywhere,
            1 if !task.waypoints.is_empty() => &task.waypoints,
            _ => &open,
        };
        task.waypoints.push(random.pick(choices));
    }
    task
}

pub(super) fn simpler(task: &Task) -> impl Iterator<Item = Task> {
    let rig = Rig { leg: task.leg, window: task.window };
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
        .chain(rig.plainer().map(|Rig { leg, window }| Task { leg, window, ..task.clone() }))
}

fn map(window: Window, mut is_free: impl FnMut(Cell) -> bool) -> Option<Chart> {
    Some(Chart::from_fn(window, |cell| if is_free(cell) { Spot::Open } else { Spot::Blocked }))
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
    let (chart, Window { rows, columns, .. }) = (task.chart(), task.window);
    let [width, height] = [columns, rows].map(|count| count as f32 * PLAIN_CELL);
    let link = (rows + columns / 2).div_ceil(2) as f32 * PLAIN_CELL;
    let hip = [(columns / 2) as f32 * PLAIN_CELL, 0.0];
    let leg = Limb { hip, thigh: link, calf: link, ..Limb::default() };
    let window = Window { width, height, rows, columns };
    let map = map(window, |cell| chart.at(cell) == Spot::Open);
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
