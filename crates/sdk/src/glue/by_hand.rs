//! The conversions that cannot be written from a type's declaration. The grader finds each by the
//! name of its type.

use super::entry::Host;
use crate::data::Value;
use crate::{CellSearch, Grid, LegCell, Polygon, SearchRequest, Vec2};

/// Structs with public fields that are read here all the same.
pub const RECORDS: [&str; 1] = ["SearchRequest"];

pub fn read_polygon(value: Value) -> Polygon {
    let point = |point: Value| {
        let [x, y] = parts(point).map(|part| part.real() as f32);
        Vec2::new(x, y)
    };
    Polygon::new(value.items().map(point).collect())
}

pub fn write_polygon(polygon: &Polygon) -> Value {
    let point = |at: &Vec2| Value::list([at.x, at.y].map(|part| Value::Float(part.into())));
    Value::List(polygon.points().iter().map(point).collect())
}

pub fn read_grid(mut value: Value) -> Grid {
    let [columns, rows] = ["columns", "rows"].map(|key| value.field(key).whole() as usize);
    let mut grid = Grid::new(columns, rows);
    if let Value::Bytes(cells) = value.field("cells") {
        grid.cells = cells.into_iter().map(|cell| cell != 0).collect();
    }
    grid
}

pub fn write_grid(grid: &Grid) -> Value {
    Value::map([
        ("columns", Value::Int(grid.columns() as i64)),
        ("rows", Value::Int(grid.rows() as i64)),
        ("cells", Value::Bytes(grid.cells.iter().copied().map(u8::from).collect())),
    ])
}

/// Other languages are given negative numbers as they are. Here they stay just as invalid.
pub fn read_search_request(value: Value) -> SearchRequest {
    let [start, goal, budget, restart, h_is_null] = parts(value);
    SearchRequest {
        start: start.whole() as usize,
        goal: goal.whole() as usize,
        budget: budget.whole().max(0) as usize,
        restart: restart == Value::Bool(true),
        h_is_null: h_is_null == Value::Bool(true),
    }
}

/// `arguments` are those of the call, whose second is the window.
pub fn cell_search<'a>(arguments: &[Value], host: Host<'a>) -> impl CellSearch + use<'a> {
    let mut window = arguments[1].clone();
    let [rows, columns] = ["rows", "columns"].map(|key| window.field(key).whole() as usize);
    HostSearch { host, rows, columns }
}

struct HostSearch<'a> {
    host: Host<'a>,
    rows: usize,
    columns: usize,
}

impl CellSearch for HostSearch<'_> {
    /// A callback cannot call back in turn, so the host is sent all that the start leads to.
    fn find_path(
        &self,
        start: LegCell,
        goal: LegCell,
        moves: &dyn Fn(LegCell) -> Vec<(LegCell, f32)>,
        estimate: &dyn Fn(LegCell) -> f32,
    ) -> Option<Vec<LegCell>> {
        let mut is_listed = vec![vec![false; self.columns]; self.rows];
        let (mut waiting, mut graph) = (vec![start], Vec::new());
        while let Some(cell) = waiting.pop() {
            // A cell outside the window is left for the host to refuse.
            let mark = is_listed.get_mut(cell.row).and_then(|row| row.get_mut(cell.column));
            if let Some(mark @ false) = mark {
                *mark = true;
                let moves = moves(cell);
                waiting.extend(moves.iter().map(|&(to, _)| to));
                let write =
                    |(to, cost)| Value::list([write_cell(to), Value::Float(f64::from(cost))]);
                let moves = Value::List(moves.into_iter().map(write).collect());
                let estimate = Value::Float(estimate(cell).into());
                graph.push(Value::list([write_cell(cell), estimate, moves]));
            }
        }
        let question = Value::list([write_cell(start), write_cell(goal), Value::List(graph)]);
        Some(self.host.ask("find_path", question).present()?.items().map(read_cell).collect())
    }
}

fn write_cell(cell: LegCell) -> Value {
    Value::list([cell.row, cell.column].map(|index| Value::Int(index as i64)))
}

fn read_cell(value: Value) -> LegCell {
    let [row, column] = parts(value).map(|index| index.whole() as usize);
    LegCell { row, column }
}

fn parts<const N: usize>(list: Value) -> [Value; N] {
    let mut items = list.items();
    std::array::from_fn(|_| items.next().unwrap_or(Value::Nil))
}
