//! `leg.centre`: the student's `cell_centre`, on cells of one window.

use pathgrade_harness::live::{Handle, LiveView, Tool, ViewSettings};
use pathgrade_harness::{Figure, Flaw, Mistake, Random, Role, Size, Solution};
use pathgrade_reference::leg as reference;
use pathgrade_sdk::LegCell;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::live::in_cells;
use super::numbers::{Point, shown_point, widened};
use super::sketch::Sketch;
use super::window::{Cell, Window, named};
use super::{generate, generate_v2, rules};
use crate::shared::{Batch, MOST_CALLS, pair, shorter, solution_of_lines};

/// How far a centre may be off each way, in cells.
const TOLERANCE: f64 = 1e-3;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Cells {
    /// The window and its cells, where they are not the handout's.
    #[serde(default)]
    pub window: Window,
    /// A `[row, column]` for each call.
    #[schemars(extend("unit" = "row, column"))]
    pub cells: Vec<Cell>,
}

pub(super) fn kind() -> Batch<Cells, Cell, [f32; 2], Point> {
    Batch {
        id: "leg.centre",
        function: |_| "cell_centre",
        calls: |input| &input.cells,
        check,
        fact: centre,
        solution,
        ask: Box::new(|it, cell, library| {
            library.call_one_of_many("cell_centre", (it.window, cell))
        }),
        judge: Box::new(judge),
        rule: |_| rules::CENTRE,
        miscount: |_, _| "There is not one centre for each cell.".to_owned(),
        draw,
        live: Some(live),
        generators: vec![generate, generate_v2],
        simpler: |input| Box::new(simpler(input)),
        size: |input| Size::of(input.cells.len(), "call", 1),
        nonsense: |_| [0.0, f64::NAN, f64::NEG_INFINITY, f64::MAX].map(|at| [at; 2]).into(),
    }
}

fn check(Cells { window, cells }: &Cells) -> Result<(), Flaw> {
    window.check()?;
    window.check_cells("cells", cells, MOST_CALLS)
}

fn centre(input: &Cells, [row, column]: Cell) -> [f32; 2] {
    pair(reference::cell_centre(input.window.to_sdk(), LegCell { row, column }))
}

fn solution(input: &Cells, centres: Vec<[f32; 2]>) -> Solution {
    let line = |(&cell, &at)| format!("{}: {}", named(cell), shown_point(widened(at)));
    let lines = input.cells.iter().zip(&centres).map(line);
    solution_of_lines(lines, serde_json::json!({ "centres": centres }))
}

fn judge(input: &Cells, cell: Cell, &expected: &[f32; 2], actual: Point) -> Result<(), Mistake> {
    let (expected, allowed) = (widened(expected), input.window.point(TOLERANCE, TOLERANCE));
    if (0..2).all(|axis| (actual[axis] - expected[axis]).abs() <= allowed[axis]) {
        return Ok(());
    }
    let (cell, [actual, expected]) = (named(cell), [actual, expected].map(shown_point));
    let message = format!("Your centre of {cell} is {actual}, and should be {expected}.");
    Err(Mistake::new(rules::CENTRE, message))
}

fn draw(input: &Cells, _: &[[f32; 2]], answer: &[Point], wrong: Option<usize>) -> Vec<Figure> {
    let (window, call) = (input.window, wrong.unwrap_or(0));
    // An answer that is far off would leave the window too small to see.
    let is_near = |at: &f64| at.abs() <= 3.0 * f64::from(window.width.max(window.height));
    let theirs = answer.get(call).copied().filter(|point| point.iter().all(is_near));
    let mut sketch = Sketch::of_window("The cell", window, theirs.as_slice());
    sketch.fill((Role::Guide, "the cell"), window, |cell| cell == input.cells[call]);
    sketch.dot(Role::Best, "its centre", window.centre(input.cells[call]));
    theirs.into_iter().for_each(|at| sketch.dot(Role::Theirs, "yours", at));
    vec![sketch.figure]
}

fn live(
    input: &Cells,
    facts: &[[f32; 2]],
    answer: &[Point],
    wrong: Option<usize>,
    settings: &ViewSettings,
) -> LiveView {
    let selected = settings.selected_in("cells").filter(|&call| call < input.cells.len());
    let mut view = LiveView::of(draw(input, facts, answer, selected.or(wrong)));
    view.editor.handles.push(Handle::point("cells/*", in_cells(input.window)));
    view.editor.tools.push(Tool::add_point("add a cell", "cells", in_cells(input.window)));
    view
}

fn generate(random: &mut Random) -> Cells {
    let window = generate::window(random);
    let mut cell = || [random.below(window.rows), random.below(window.columns)];
    Cells { window, cells: (0..6).map(|_| cell()).collect() }
}

fn generate_v2(random: &mut Random) -> Cells {
    let window = generate_v2::window(random);
    let [bottom, right] = [window.rows - 1, window.columns - 1];
    let mut cells = vec![[0, 0], [0, right], [bottom, 0], [bottom, right]];
    cells.extend((0..6).map(|_| [random.below(window.rows), random.below(window.columns)]));
    Cells { window, cells }
}

fn simpler(input: &Cells) -> impl Iterator<Item = Cells> {
    let &Cells { window, ref cells } = input;
    let coarser = [[2, 1], [1, 2]].map(|[down, right]| Cells {
        window: Window {
            rows: window.rows.div_ceil(down),
            columns: window.columns.div_ceil(right),
            ..window
        },
        cells: cells.iter().map(|[row, column]| [row / down, column / right]).collect(),
    });
    let rounder = window.rounder().map(|window| Cells { window, cells: cells.clone() });
    shorter(cells).map(move |cells| Cells { window, cells }).chain(coarser).chain(rounder)
}
