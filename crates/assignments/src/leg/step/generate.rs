//! Version 1 of the random steps.

use pathgrade_harness::Random;

use super::task::{Task, map};
use crate::leg::cell_map::CellState;
use crate::leg::generate;
use crate::leg::setup::Setup;
use crate::leg::window::Cell;

/// Most can be planned. Scattered blocks make corners to cut, and a wall a detour or a dead end.
pub(super) fn task(random: &mut Random) -> Task {
    let Setup { leg, window } = generate::setup(random);
    let (rarity, axis) = (random.pick(&[3, 4, 8]), random.below(2));
    let wall = random.one_in(3).then(|| random.below([window.rows, window.columns][axis]));
    let map = map(window, |cell| {
        if wall == Some(cell[axis]) { random.one_in(5) } else { !random.one_in(rarity) }
    });
    let mut task = Task { leg, window, map, waypoints: Vec::new() };

    let (states, anywhere): (_, Vec<Cell>) = (task.cell_map(), window.cells().collect());
    let open: Vec<Cell> =
        window.cells().filter(|&cell| states.at(cell) == CellState::Open).collect();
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
