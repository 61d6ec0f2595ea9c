//! `grid.traverse`: the student's `is_traversable`, in all eight directions from some cells.

use pathgrade_harness::live::{Frame, FrameAxis, Handle, LiveView, Tool, ViewSettings};
use pathgrade_harness::{Call, CallFailure, Figure, Library, Mistake, Random, Size};
use pathgrade_reference::grid::is_traversable;
use pathgrade_sdk::Direction;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cells::{Cell, CellGrid};
use super::{figure, generate_v2};
use crate::shared::{
    Batch, MOST_CALLS, check_count, edited, index_among, shorter, solution_of_value,
};

const NO_GRID: &str = "With no grid, or a grid without cells, no step is possible.";
const OUT_OF_RANGE: &str =
    "No step is possible from a cell outside the grid, even one that points into it.";
const BOTH_FREE: &str = "A step is possible exactly when the cell and its neighbour both exist and are free. \
                         A diagonal step ignores the two cells beside it.";
const MAX_CELLS: usize = 10_000;

/// The `(x, y)` of a cell, in or out of the grid.
type Place = (i32, i32);
/// For one cell, in the order of [`Direction::ALL`].
type Answers = [bool; 8];

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("required" = ["grid", "from"]))]
pub(super) struct Input {
    /// A picture, top row first; `null` for no grid; or a size such as `0 x 3`.
    // Required, so that forgetting it is not taken for asking about no grid.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schemars(with = "Option<String>")]
    grid: Option<GivenGrid>,
    /// The `[x, y]` of the cells to step from, in or out of the grid.
    from: Vec<Place>,
}

/// A picture, or a size such as `0 x 3` for a grid that has no cells to draw.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct GivenGrid(CellGrid);

/// The directions that are open from one cell.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Steps {
    from: Place,
    open: Vec<String>,
}

pub(super) fn kind() -> Batch<Input, Place, Steps, Answers> {
    Batch {
        id: "grid.traverse",
        function: |_| "is_traversable",
        calls: |input| &input.from,
        check: |input| check_count("from", &input.from, MOST_CALLS, "cells"),
        fact: open_steps,
        solution: |_, steps| solution_of_value("steps", steps),
        ask: Box::new(ask),
        judge: Box::new(judge),
        rule: |_| BOTH_FREE,
        miscount: |_, _| "Not every cell was answered for.".to_owned(),
        draw,
        live: Some(live),
        generators: vec![generate, generate_v2],
        simpler: |input| Box::new(simpler(input)),
        size: |input| Size::of(input.picture().map_or(0, |it| it.columns * it.rows), "cell", 9),
        nonsense: |_| Vec::new(),
    }
}

fn open_steps(input: &Input, (x, y): Place) -> Steps {
    let grid = input.picture().map(CellGrid::to_grid);
    let open = Direction::ALL.into_iter().filter(|&way| is_traversable(grid.as_ref(), x, y, way));
    Steps { from: (x, y), open: open.map(|way| format!("{way:?}")).collect() }
}

fn ask(input: &Input, (x, y): Place, library: &mut dyn Library) -> Result<Answers, CallFailure> {
    let (grid, mut answers) = (input.picture().map(CellGrid::to_wire), [false; 8]);
    for (way, answer) in answers.iter_mut().enumerate() {
        *answer = library.call_one_of_many("is_traversable", (&grid, x, y, way))?;
    }
    Ok(answers)
}

fn judge(input: &Input, _: Place, steps: &Steps, answers: Answers) -> Result<(), Mistake> {
    let Some(((x, y), way, actual)) = steps.wrong(&answers).next() else { return Ok(()) };
    let grid = input.picture().map(CellGrid::to_wire);
    let call = Call::new("is_traversable", (grid, x, y, way as usize));
    let message = format!("is {actual}, and should be {}.", !actual);
    let breaks = |rule| Mistake::new(rule, message).in_call(call);
    let Some(picture) = input.with_cells() else { return Err(breaks(NO_GRID)) };
    let start = index_among(x, picture.columns).zip(index_among(y, picture.rows));
    let panel = picture.plain_panel("grid", start.unwrap_or_default());
    Err(breaks(if start.is_some() { BOTH_FREE } else { OUT_OF_RANGE }).with_panels(vec![panel]))
}

fn draw(input: &Input, facts: &[Steps], answer: &[Answers], _: Option<usize>) -> Vec<Figure> {
    let wrong = facts.iter().zip(answer).find_map(|(steps, answers)| steps.wrong(answers).next());
    let picture = input.with_cells();
    let has_content = picture.is_some() || wrong.is_some();
    Vec::from_iter(has_content.then(|| figure::steps(picture, &input.from, wrong)))
}

fn live(
    input: &Input,
    facts: &[Steps],
    answer: &[Answers],
    _: Option<usize>,
    _: &ViewSettings,
) -> LiveView {
    let Some(picture) = input.with_cells() else {
        return LiveView::of(draw(input, facts, answer, None));
    };
    let mut figure = figure::steps(Some(picture), &input.from, None);
    for (from, way, allowed) in facts.iter().zip(answer).flat_map(|(steps, it)| steps.wrong(it)) {
        let ((role, legend), (dx, dy)) = (figure::wrong_step(allowed), figure::step_offset(way));
        let along = |cells: f32| {
            [(from.0, dx), (from.1, dy)].map(|(at, by)| at as f32 + 0.5 + by as f32 * cells)
        };
        figure.line(role, legend, [along(0.0), along(0.6)]);
    }
    let (rows, columns) = (picture.rows, picture.columns);
    let axes = [0, 1].map(|index| FrameAxis { index, offset: 0.5, scale: 1.0 });
    let starts = Frame { axes, ..Frame::plain(1.0) };
    let frame = Frame::of_cells([0.5, rows as f32 - 0.5], [1.0, -1.0]);
    let mut view = LiveView::of(vec![figure]);
    view.editor.handles = vec![Handle::point("from/*", starts)];
    view.editor.tools = vec![
        Tool::Paint { name: "paint".to_owned(), place: "grid".to_owned(), frame, rows, columns },
        Tool::add_point("add a start", "from", starts),
    ];
    view
}

fn generate(random: &mut Random) -> Input {
    let (columns, rows) = (random.within(1..=6), random.within(2..=5));
    let picture =
        CellGrid::from_fn(columns as usize, rows as usize, |_| Cell::of(!random.one_in(4)));
    let start = |beyond: i32| {
        [columns, rows].map(|count| random.within(-beyond..=count - 1 + beyond)).into()
    };
    Input { grid: Some(GivenGrid(picture)), from: [0, 0, 0, 1, 1].map(start).into() }
}

fn generate_v2(random: &mut Random) -> Input {
    let (grid, from) = generate_v2::steps(random);
    Input { grid: grid.map(GivenGrid), from }
}

fn simpler(input: &Input) -> impl Iterator<Item = Input> {
    let fewer = shorter(&input.from).map(|from| Input { grid: input.grid.clone(), from });
    let picture = input.with_cells().into_iter();
    fewer.chain(picture.flat_map(|it| cropped(it, &input.from).chain(cleared(it, &input.from))))
}

/// Without the last column or row, and then without the first.
fn cropped(picture: &CellGrid, from: &[Place]) -> impl Iterator<Item = Input> {
    let (columns, rows) = (picture.columns, picture.rows);
    let cuts = [(0, 0, 1, 0), (0, 0, 0, 1), (1, 0, 1, 0), (0, 1, 0, 1)].into_iter();
    cuts.filter(move |&(_, _, dx, dy)| columns > dx && rows > dy).map(move |(x0, y0, dx, dy)| {
        let cell = |(x, y)| picture.get((x + x0, y + y0)).unwrap_or(Cell::Free);
        let part = CellGrid::from_fn(columns - dx, rows - dy, cell);
        let moved = |&(x, y): &Place| (x.saturating_sub(x0 as i32), y.saturating_sub(y0 as i32));
        Input { grid: Some(GivenGrid(part)), from: from.iter().map(moved).collect() }
    })
}

/// With one blocked cell freed.
fn cleared(picture: &CellGrid, from: &[Place]) -> impl Iterator<Item = Input> {
    picture.cells().filter(|&(_, cell)| cell == Cell::Blocked).map(|((x, y), _)| {
        let clearer = edited(picture, |it| it.row_mut(y)[x] = Cell::Free);
        Input { grid: Some(GivenGrid(clearer)), from: from.to_vec() }
    })
}

impl Steps {
    /// Each with the answer that was given.
    fn wrong(&self, answers: &Answers) -> impl Iterator<Item = (Place, Direction, bool)> {
        let answered = Direction::ALL.into_iter().zip(*answers);
        let wrong =
            answered.filter(|(way, actual)| *actual != self.open.contains(&format!("{way:?}")));
        wrong.map(|(way, actual)| (self.from, way, actual))
    }
}

impl Input {
    fn picture(&self) -> Option<&CellGrid> {
        self.grid.as_ref().map(|given| &given.0)
    }

    fn with_cells(&self) -> Option<&CellGrid> {
        self.picture().filter(|picture| picture.get((0, 0)).is_some())
    }
}

impl TryFrom<String> for GivenGrid {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let side = |number: &str| number.trim().parse::<u16>().ok().map(usize::from);
        let picture = match text.split_once('x').and_then(|(x, y)| side(x).zip(side(y))) {
            Some((columns, rows)) if columns * rows == 0 => {
                CellGrid::filled(columns, rows, Cell::Free)
            }
            Some(_) => {
                return Err(
                    "only a grid without cells is given by its size; draw this one".to_owned()
                );
            }
            None => CellGrid::try_from(text)?,
        };
        if picture.cells().any(|(_, cell)| cell == Cell::Either) {
            return Err("`?` is no cell; `.` is free and `#` is blocked".to_owned());
        }
        if picture.columns * picture.rows > MAX_CELLS {
            return Err(format!("the picture is over the limit of {MAX_CELLS} cells"));
        }
        Ok(Self(picture))
    }
}

impl From<GivenGrid> for String {
    fn from(GivenGrid(picture): GivenGrid) -> Self {
        match picture.get((0, 0)) {
            Some(_) => picture.into(),
            None => format!("{} x {}", picture.columns, picture.rows),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{assert_reach, samples};

    fn size(input: &Input) -> Option<(usize, usize)> {
        input.picture().map(|it| (it.columns, it.rows))
    }

    #[test]
    fn generated_steps_reach_all_that_the_handout_allows() {
        let starts = |input: &Input, has: fn(Place) -> bool| input.from.iter().any(|&at| has(at));
        assert_reach(
            &kind(),
            3000,
            5,
            &[
                ("no grid", &|it| size(it).is_none()),
                ("no cells either way", &|it| size(it) == Some((0, 0))),
                ("one cell", &|it| size(it) == Some((1, 1))),
                ("wide and tall", &|it| size(it).is_some_and(|(x, y)| x > 64 && y > 32)),
                ("the least x", &|it| starts(it, |(x, _)| x == i32::MIN)),
                ("the greatest x", &|it| starts(it, |(x, _)| x == i32::MAX)),
                ("the least y", &|it| starts(it, |(_, y)| y == i32::MIN)),
                ("the greatest y", &|it| starts(it, |(_, y)| y == i32::MAX)),
                ("in the grid as 16 bits", &|it| starts(it, |at| at == (1 << 16, 0))),
            ],
        );
    }

    #[test]
    fn no_grid_is_larger_than_the_handout_promises() {
        let inputs = samples(&kind(), 1000);
        assert_eq!(inputs.iter().filter_map(size).find(|&(x, y)| x > 80 || y > 40), None);
    }
}
