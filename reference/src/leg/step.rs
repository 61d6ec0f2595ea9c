//! The leg among the window's cells.

use std::f32::consts::SQRT_2;

use pathgrade_sdk::prelude::*;

use super::inverse_kinematics;

/// In rows and columns.
const MOVES: [(isize, isize); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The middle of a cell, in pixels.
pub fn cell_centre(window: LegWindow, cell: LegCell) -> Vec2 {
    Vec2::new(
        (cell.column as f32 + 0.5) * window.width / window.columns as f32,
        (cell.row as f32 + 0.5) * window.height / window.rows as f32,
    )
}

/// By row and then by column: whether the foot can reach the cell's centre.
pub fn workspace(leg: Leg, window: LegWindow) -> Vec<Vec<bool>> {
    tabulate(window, |cell| inverse_kinematics(leg, cell_centre(window, cell)).is_some())
}

/// Takes the foot through `waypoints` by shortest routes. `free` is by row and then by column.
pub fn plan_step(
    leg: Leg,
    window: LegWindow,
    free: &[Vec<bool>],
    waypoints: &[LegCell],
    search: &dyn CellSearch,
) -> StepResult {
    let footholds = tabulate(window, |cell| {
        let angles = inverse_kinematics(leg, cell_centre(window, cell))?;
        free.get(cell.row)?.get(cell.column)?.then_some(Foothold { cell, angles })
    });
    let foothold = |cell: LegCell| *footholds.get(cell.row)?.get(cell.column)?;
    let moves = |from: LegCell| {
        let land = |(down, right)| {
            let row = from.row.checked_add_signed(down)?;
            let to = foothold(LegCell::new(row, from.column.checked_add_signed(right)?))?.cell;
            Some((to, unhindered_cost(from, to)))
        };
        MOVES.into_iter().filter_map(land).collect()
    };

    // The search takes its start on trust, so the first waypoint is checked here.
    let Some(first) = waypoints.first().copied().and_then(foothold) else {
        return StepResult::Unreachable(0);
    };
    let mut step = vec![first];
    for (index, &goal) in waypoints.iter().enumerate().skip(1) {
        let estimate = |cell| unhindered_cost(cell, goal);
        let Some(path) = search.find_path(waypoints[index - 1], goal, &moves, &estimate) else {
            return StepResult::Unreachable(index);
        };
        // The stretch begins where the last one ended.
        step.extend(path.into_iter().skip(1).filter_map(foothold));
    }
    StepResult::Planned(step)
}

/// Of a shortest route, if every cell could be used.
fn unhindered_cost(from: LegCell, to: LegCell) -> f32 {
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    rows.min(columns) as f32 * SQRT_2 + rows.abs_diff(columns) as f32
}

fn tabulate<T>(window: LegWindow, value: impl Fn(LegCell) -> T) -> Vec<Vec<T>> {
    let row = |row| (0..window.columns).map(|column| value(LegCell::new(row, column))).collect();
    (0..window.rows).map(row).collect()
}
