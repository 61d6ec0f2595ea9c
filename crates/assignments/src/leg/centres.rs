//! `leg.centre`: the student's `cell_centre`, on cells of one window.

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Kind, Library, Mistake, Random, Role, Size, Solution,
};
use pathgrade_reference::leg as reference;
use pathgrade_sdk::LegCell;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::numbers::{Point, pair, shown_point, widened};
use super::sketch::Sketch;
use super::window::{Cell, Window, named};
use super::{CELL_CENTRE, generate, rules};
use crate::lists::shorter;

const MOST_CELLS: usize = 1000;
/// How far a centre may be off each way, in cells.
const TOLERANCE: f64 = 1e-3;

pub(super) struct Centres;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Cells {
    /// The window and its cells, where they are not the handout's.
    #[serde(default)]
    pub window: Window,
    /// A `[row, column]` for each call.
    pub cells: Vec<Cell>,
}

impl Kind for Centres {
    type Input = Cells;
    type Facts = Vec<[f32; 2]>;
    type Answer = Vec<Point>;

    fn id(&self) -> &'static str {
        "leg.centre"
    }

    fn normalise(&self, input: Cells, _: &Folder) -> Result<Cells, Flaw> {
        input.window.check()?;
        input.window.check_cells("cells", &input.cells, MOST_CELLS).map(|()| input)
    }

    fn functions(&self, _: &Cells) -> Vec<&'static str> {
        vec![CELL_CENTRE.name]
    }

    fn facts(&self, Cells { window, cells }: &Cells) -> Self::Facts {
        let cells = cells.iter().map(|&[row, column]| LegCell { row, column });
        cells.map(|cell| pair(reference::cell_centre(window.to_sdk(), cell))).collect()
    }

    fn solution(&self, input: &Cells) -> Solution {
        let centres = self.facts(input);
        let line = |(&cell, &at)| format!("{}: {}\n", named(cell), shown_point(widened(at)));
        let text = input.cells.iter().zip(&centres).map(line).collect();
        Solution { text, fields: serde_json::json!({ "centres": centres }) }
    }

    fn ask(&self, input: &Cells, library: &mut dyn Library) -> Result<Vec<Point>, CallFailure> {
        let ask = |&cell: &Cell| {
            let call = || format!("{}(window, {})", CELL_CENTRE.name, named(cell));
            library.call(CELL_CENTRE.name, (input.window, cell)).map_err(|it| it.during(call()))
        };
        input.cells.iter().map(ask).collect()
    }

    fn judge(&self, input: &Cells, facts: &Self::Facts, answer: Vec<Point>) -> Result<(), Mistake> {
        let message = if [facts.len(), answer.len()] != [input.cells.len(); 2] {
            "There is not one centre for each cell.".to_owned()
        } else if let Some(call) = input.first_miss(facts, &answer) {
            let [actual, expected] = [answer[call], widened(facts[call])].map(shown_point);
            let cell = named(input.cells[call]);
            format!("Your centre of {cell} is {actual}, and should be {expected}.")
        } else {
            return Ok(());
        };
        Err(Mistake::new(rules::CENTRE, message))
    }

    fn draw(&self, input: &Cells, facts: &Self::Facts, answer: Option<Vec<Point>>) -> Vec<Figure> {
        let (window, answer) = (input.window, answer.unwrap_or_default());
        let call = input.first_miss(facts, &answer).unwrap_or(0);
        // An answer that is far off would leave the window too small to see.
        let is_near = |at: &f64| at.abs() <= 3.0 * f64::from(window.width.max(window.height));
        let theirs = answer.get(call).copied().filter(|point| point.iter().all(is_near));
        let mut sketch = Sketch::of_window("The cell", window, theirs.as_slice());
        sketch.fill((Role::Guide, "the cell"), window, |cell| cell == input.cells[call]);
        sketch.dot(Role::Best, "its centre", window.centre(input.cells[call]));
        theirs.into_iter().for_each(|at| sketch.dot(Role::Theirs, "yours", at));
        vec![sketch.figure]
    }

    fn generate(&self, random: &mut Random) -> Cells {
        let window = generate::window(random);
        let mut cell = || [random.below(window.rows), random.below(window.columns)];
        Cells { window, cells: (0..6).map(|_| cell()).collect() }
    }

    fn simpler<'a>(&'a self, input: &'a Cells) -> impl Iterator<Item = Cells> + 'a {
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

    fn size(&self, input: &Cells) -> Size {
        Size::of(input.cells.len(), "call", 1)
    }

    fn junk(&self, input: &Cells) -> Vec<Vec<Point>> {
        let count = input.cells.len();
        let points = [0.0, f64::NAN, f64::NEG_INFINITY, f64::MAX].map(|at| vec![[at; 2]; count]);
        points.into_iter().chain([Vec::new(), vec![[1.0; 2]; count + 1]]).collect()
    }
}

impl Cells {
    fn first_miss(&self, facts: &[[f32; 2]], answer: &[Point]) -> Option<usize> {
        let allowed = self.window.point(TOLERANCE, TOLERANCE);
        facts.iter().zip(answer).take(self.cells.len()).position(|(&expected, actual)| {
            !(0..2).all(|axis| (actual[axis] - f64::from(expected[axis])).abs() <= allowed[axis])
        })
    }
}
