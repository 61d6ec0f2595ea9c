//! What all right steps share, whichever cells on the edge of reach they take to be reachable.

use pathgrade_reference::astar::Search;
use pathgrade_reference::lattice::{Lattice, Moves};
use serde::{Deserialize, Serialize};

use super::task::Task;
use crate::leg::cell_map::{CellMap, CellState};
use crate::leg::numbers::distance;
use crate::leg::window::Cell;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::leg) struct Facts {
    pub cells: CellMap,
    /// Of each stretch's shortest route without a cell on the edge, if it has one.
    pub lengths: Vec<Option<f32>>,
    /// The indices that are right for `Unreachable`.
    pub unreachable: Vec<usize>,
}

impl Facts {
    pub(super) fn of(task: &Task) -> Self {
        let mut facts =
            Self { cells: task.cell_map(), lengths: Vec::new(), unreachable: Vec::new() };
        let every_edge = facts.edges_among(&task.window.cells().collect::<Vec<_>>());
        for (index, ends) in stretches(task).enumerate() {
            // To have come this far, a solution took the earlier waypoints to be reachable.
            if facts.route(task, &task.waypoints[..index], ends).is_none() {
                facts.unreachable.push(index);
                if facts.route(task, &every_edge, ends).is_none() {
                    break;
                }
            }
        }
        let shortest = |ends| facts.route(task, &[], ends).map(|route| length(&route) as f32);
        facts.lengths = stretches(task).skip(1).map(shortest).collect();
        facts
    }

    /// A shortest route. Of the cells on the edge, it may use those that are `trusted`.
    pub(super) fn route(
        &self,
        task: &Task,
        trusted: &[Cell],
        ends: [Cell; 2],
    ) -> Option<Vec<Cell>> {
        let is_usable = |cell| match self.cells.at(cell) {
            CellState::Edge => trusted.contains(&cell),
            state => state == CellState::Open,
        };
        if !ends.into_iter().all(is_usable) {
            return None;
        }
        let (columns, rows) = (task.window.columns, task.window.rows);
        let lattice =
            Lattice::new(columns, rows, Moves::EightCuttingCorners, |(x, y)| is_usable([y, x]));
        let [start, goal] = ends.map(|[row, column]| lattice.node((column, row)));
        let mut search = Search::<u32>::default();
        search.find(&lattice, start, goal)?;
        let cells = search.path_to(goal).into_iter().map(|node| lattice.cell(node));
        Some(cells.map(|(column, row)| [row, column]).collect())
    }

    /// A right step as far as there is one, and the index of the waypoint that stops it, if any.
    /// It trusts the waypoints, and the cells of `theirs`.
    pub(super) fn best_step(&self, task: &Task, theirs: &[Cell]) -> (Vec<Cell>, Option<usize>) {
        let trusted = self.edges_among(&[&task.waypoints, theirs].concat());
        let routes: Vec<Vec<Cell>> =
            stretches(task).map_while(|ends| self.route(task, &trusted, ends)).collect();
        let mut step = routes.concat();
        step.dedup();
        (step, Some(routes.len()).filter(|&reached| reached < task.waypoints.len()))
    }

    /// Each of them once.
    pub(super) fn edges_among(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut edges: Vec<Cell> =
            cells.iter().copied().filter(|&cell| self.cells.at(cell) == CellState::Edge).collect();
        edges.sort_unstable();
        edges.dedup();
        edges
    }
}

/// For each waypoint, the ends of the stretch that leads to it. The first leads from itself.
fn stretches(task: &Task) -> impl Iterator<Item = [Cell; 2]> {
    let starts = task.waypoints.first().into_iter().chain(&task.waypoints);
    starts.zip(&task.waypoints).map(|(&start, &goal)| [start, goal])
}

/// In cells.
pub(super) fn length(route: &[Cell]) -> f64 {
    let point = |cell: Cell| cell.map(|index| index as f64);
    route.windows(2).fold(0.0, |sum, pair| sum + distance(point(pair[0]), point(pair[1])))
}
