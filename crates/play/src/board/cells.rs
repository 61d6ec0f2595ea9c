//! A board's scene: the student's grid of it, and the steps that they allow between its cells.

use std::sync::Arc;

use pathgrade_assignments::grid::{Scene, decode_grid, encode_grid, step_offset, wrong_step};
use pathgrade_harness::{Figure, Flaw, Question, Role, data};
use pathgrade_reference::grid::is_traversable;
use pathgrade_sdk::{Direction, Grid};
use serde_json::json;

use super::questions::{MOST_CELLS, Part, Player, key};

pub(super) type Point = [f32; 2];
/// The `(x, y)` of a cell.
type Place = (i32, i32);

/// Each is eight calls, and every call is sent the whole grid. So many stay well inside a limit.
const CELLS_A_QUESTION: usize = 400;
const CELLS_A_SAVED_CASE: usize = 20;
/// One of each pair of opposite directions.
const ONWARDS: [Direction; 4] =
    [Direction::Right, Direction::Up, Direction::UpRight, Direction::UpLeft];

/// The grid that is shown, and where it lies.
pub(super) struct Cells {
    pub grid: Grid,
    origin: Point,
    pub width: f32,
}

pub(super) fn scene_of(question: &dyn Question) -> Option<Scene> {
    Part::Grid.input_of(question).filter(|scene| check_size(scene).is_ok())
}

pub(super) fn question(scene: &Scene) -> Result<Arc<dyn Question>, Flaw> {
    let question = Part::Grid.question(scene)?;
    check_size(scene).map(|()| question)
}

fn check_size(scene: &Scene) -> Result<(), Flaw> {
    match scene.largest_counts() {
        [columns, rows] if columns * rows > MOST_CELLS => Err(Flaw::new(format!(
            "a grid of {columns} x {rows} is over the playground's limit of {MOST_CELLS} cells"
        ))),
        _ => Ok(()),
    }
}

impl Cells {
    /// With the figure that a report would show of them.
    pub(super) fn ask(scene: &Scene, player: &mut dyn Player) -> Result<(Self, Figure), Flaw> {
        let key = key(question(scene)?);
        let theirs = player.answer(Part::Grid, &key).and_then(|answer| decode_grid(&answer));
        let theirs =
            theirs.filter(|grid| (1..=MOST_CELLS).contains(&(grid.columns() * grid.rows())));
        let title = if theirs.is_some() { "Your grid" } else { "The reference's grid" };
        let grid = theirs.unwrap_or_else(|| scene.reference_grid());
        let mut figures = key.draw(Some(&encode_grid(&grid)));
        let mut figure = figures.pop().expect("a scene is always drawn");
        figure.title = format!("{title}, {} x {}", grid.columns(), grid.rows());
        Ok((Self { grid, origin: scene.origin, width: scene.cell }, figure))
    }

    /// Where the point of a search's graph lies, whose cell (x, y) has its centre at (x, y).
    pub(super) fn place(&self, point: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + (point[axis] + 0.5) * self.width)
    }

    pub(super) fn centre(&self, cell: [usize; 2]) -> Point {
        self.place(cell.map(|at| at as f32))
    }

    /// The agent steps aside from an obstacle that is put on it. It begins at the lower left.
    pub(super) fn start(&self, wanted: Option<Point>) -> [usize; 2] {
        self.nearest(wanted.unwrap_or(self.centre([1, 1])), |[x, y]| self.grid[(x, y)])
    }

    pub(super) fn nearest(&self, to: Point, suits: impl Fn([usize; 2]) -> bool) -> [usize; 2] {
        let suitable = self.all().filter(|&cell| suits(cell));
        closest(suitable, |&cell| self.centre(cell), to).unwrap_or_default()
    }

    /// Row by row, from the bottom.
    fn all(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.grid.rows()).flat_map(|y| (0..self.grid.columns()).map(move |x| [x, y]))
    }

    /// A case of some cells from which the student's steps are wrong or get no answer, or else of
    /// the first few.
    pub(super) fn adjacency_case(
        &self,
        player: &mut dyn Player,
    ) -> Result<Arc<dyn Question>, Flaw> {
        let (all, answers) = self.ask_steps(player)?;
        let is_wrong = |&(&(x, y), steps): &(&Place, &[bool; 8])| {
            *steps != Direction::ALL.map(|way| is_traversable(Some(&self.grid), x, y, way))
        };
        let wrong =
            Vec::from_iter(all.iter().zip(&answers).filter(is_wrong).map(|(&from, _)| from));
        let first_few =
            |from: &[Place]| self.steps_from(&from[..from.len().min(CELLS_A_SAVED_CASE)]);
        if !wrong.is_empty() {
            return first_few(&wrong);
        }
        for from in all[answers.len()..].chunks(CELLS_A_SAVED_CASE) {
            let question = self.steps_from(from)?;
            if player.answer(Part::Adjacency, &key(question.clone())).is_none() {
                return Ok(question);
            }
        }
        first_few(&all)
    }

    fn steps_from(&self, from: &[Place]) -> Result<Arc<dyn Question>, Flaw> {
        Part::Adjacency.question(&json!({ "grid": self.grid.to_string(), "from": from }))
    }

    /// Every cell, and the student's steps from each, as far as they answer.
    fn ask_steps(&self, player: &mut dyn Player) -> Result<(Vec<Place>, Vec<[bool; 8]>), Flaw> {
        let all: Vec<Place> = self.all().map(|[x, y]| (x as i32, y as i32)).collect();
        let mut answers = Vec::new();
        for from in all.chunks(CELLS_A_QUESTION) {
            let answer = player.answer(Part::Adjacency, &key(self.steps_from(from)?));
            match answer.and_then(|answer| data::decode::<Vec<[bool; 8]>>(&answer).ok()) {
                Some(answer) if answer.len() == from.len() => answers.extend(answer),
                _ => break,
            }
        }
        Ok((all, answers))
    }

    pub(super) fn draw_adjacency(
        &self,
        figure: &mut Figure,
        with_diagonals: bool,
        player: &mut dyn Player,
    ) -> Result<(), Flaw> {
        let (all, answers) = self.ask_steps(player)?;
        let is_open = |(x, y), way| is_traversable(Some(&self.grid), x, y, way);
        let is_allowed = |(x, y): (i32, i32), way: Direction| {
            let answered = answers.get(y as usize * self.grid.columns() + x as usize);
            answered.map_or_else(|| is_open((x, y), way), |steps| steps[way as usize])
        };
        let is_link = |from, way| is_open(from, way) && is_allowed(from, way);
        let along = |(x, y): (i32, i32), way: Direction, cells: f32| {
            let (dx, dy) = step_offset(way);
            self.place([x as f32 + dx as f32 * cells, y as f32 + dy as f32 * cells])
        };
        let steps = |ways: &'static [Direction]| {
            let ways = &ways[..if with_diagonals { ways.len() } else { ways.len() / 2 }];
            all.iter().flat_map(move |&from| ways.iter().map(move |&way| (from, way)))
        };

        // Links that follow one another are one line, which keeps the picture small.
        figure.draw_all(steps(&ONWARDS), |figure, ((x, y), way)| {
            let (dx, dy) = step_offset(way);
            let is_linked = |cells: &i32| is_link((x + dx * cells, y + dy * cells), way);
            if is_linked(&0) && !is_linked(&-1) {
                let ends = [0.0, (0..).take_while(is_linked).count() as f32];
                figure.line(Role::Solid, "step", ends.map(|cells| along((x, y), way, cells)));
            }
        });
        // Only part of the way, so that it shows which cell the step is from.
        figure.draw_all(steps(&Direction::ALL), |figure, (from, way)| {
            if is_allowed(from, way) != is_open(from, way) {
                let (role, legend) = wrong_step(is_allowed(from, way));
                figure.line(role, legend, [0.0, 0.6].map(|cells| along(from, way, cells)));
            }
        });
        Ok(())
    }
}

pub(super) fn closest<T>(
    all: impl Iterator<Item = T>,
    place: impl Fn(&T) -> Point,
    to: Point,
) -> Option<T> {
    let squared = |[x, y]: Point| (x - to[0]).powi(2) + (y - to[1]).powi(2);
    let measured = all.map(|item| (squared(place(&item)), item));
    measured.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
