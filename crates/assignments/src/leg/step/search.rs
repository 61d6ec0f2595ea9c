//! The search that a step stands on: the reference's A*, on whatever graph the student describes.

use pathgrade_harness::Host;
use pathgrade_sdk::{CellSearch, LegCell};

use crate::leg::window::{Cell, Window, named};
use crate::shared::{a_star, callbacks, serve};

pub(in crate::leg) struct WindowSearch(pub Window);

/// A row and a column that may be outside the window.
type Place = [i64; 2];
/// A cell, its estimate, and its moves with their costs.
type Entry = (Place, f64, Vec<(Place, f64)>);

/// By node, which is a cell's place in reading order.
struct Table {
    moves: Vec<Vec<(usize, f64)>>,
    estimates: Vec<f64>,
}

impl WindowSearch {
    fn search(
        &self,
        start: Place,
        goal: Place,
        graph: &[Entry],
    ) -> Result<Option<Vec<Cell>>, String> {
        let (start, goal, table) = (self.node(start)?, self.node(goal)?, self.table(graph)?);
        let moves = |node: usize| table.moves[node].iter().copied();
        let search = a_star(table.moves.len(), [start, goal], moves, |node| table.estimates[node]);
        let cell = |node| [node / self.0.columns, node % self.0.columns];
        Ok(search.cost_to(goal).map(|_| search.path_to(goal).into_iter().map(cell).collect()))
    }

    fn node(&self, place: Place) -> Result<usize, String> {
        self.0.cell(place).map(|[row, column]| row * self.0.columns + column)
    }

    fn table(&self, graph: &[Entry]) -> Result<Table, String> {
        let count = self.0.rows * self.0.columns;
        let mut table = Table { moves: vec![Vec::new(); count], estimates: vec![0.0; count] };
        for &(from, estimate, ref moves) in graph {
            let node = self.node(from)?;
            if !estimate.is_finite() {
                return Err(format!("the estimate of {} is {estimate}", named(from)));
            }
            table.estimates[node] = estimate;
            for &(to, cost) in moves {
                let refusal = |why| format!("in the moves from {}, {why}", named(from));
                if !(0.0..f64::INFINITY).contains(&cost) {
                    return Err(refusal(format!(
                        "a cost is {cost}; it must be finite, and 0 or more"
                    )));
                }
                table.moves[node].push((self.node(to).map_err(refusal)?, cost));
            }
        }
        Ok(table)
    }
}

impl Host for WindowSearch {
    fn serve(&mut self, name: &str, arguments: &[u8]) -> Result<Vec<u8>, String> {
        if name != "find_path" {
            return callbacks::unknown(name);
        }
        serve(arguments, |(start, goal, graph): (_, _, Vec<Entry>)| {
            self.search(start, goal, &graph)
        })
    }
}

/// For the reference, when it is called directly and not through the ABI.
impl CellSearch for WindowSearch {
    fn find_path(
        &self,
        start: LegCell,
        goal: LegCell,
        moves: &dyn Fn(LegCell) -> Vec<(LegCell, f32)>,
        estimate: &dyn Fn(LegCell) -> f32,
    ) -> Option<Vec<LegCell>> {
        let place = |cell: LegCell| [cell.row as i64, cell.column as i64];
        let sdk_cell = |[row, column]: Cell| LegCell { row, column };
        let entry = |cell| {
            let moves = moves(cell).into_iter().map(|(to, cost)| (place(to), cost.into()));
            (place(cell), estimate(cell).into(), moves.collect())
        };
        let graph: Vec<Entry> = self.0.cells().map(sdk_cell).map(entry).collect();
        let path = self.search(place(start), place(goal), &graph);
        Some(path.expect("the reference's graph is valid")?.into_iter().map(sdk_cell).collect())
    }
}
