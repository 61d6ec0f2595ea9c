//! A board's scene: the student's grid of it, and the steps that they allow between its cells.

use std::sync::Arc;

use pathgrade_harness::{Figure, Flaw, Question, Role, data};
use pathgrade_reference::grid::is_traversable;
use pathgrade_sdk::Direction;
use serde_json::json;

use super::create::Create;
use super::figure::{self, OFFSETS};
use super::picture::{Cell, Picture};
use super::scene::Scene;
use super::traverse::Traverse;
use crate::board::{self, MOST_CELLS, Part, Player};
use crate::polygon::Point;

/// Each is eight calls, and every call is sent the whole grid. So many stay well inside a limit.
const CELLS_A_QUESTION: usize = 400;
/// One of each pair of opposite directions.
const ONWARDS: [Direction; 4] =
    [Direction::Right, Direction::Up, Direction::UpRight, Direction::UpLeft];

/// The grid that is shown, and where it lies.
pub(crate) struct Cells {
    pub picture: Picture,
    origin: Point,
    pub width: f32,
}

pub(crate) fn scene_of(question: &dyn Question) -> Option<Scene> {
    board::input_of(Create, question).filter(|scene| check_size(scene).is_ok())
}

pub(crate) fn question(scene: &Scene) -> Result<Arc<dyn Question>, Flaw> {
    let question = board::pose(Create, scene)?;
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
    pub(crate) fn ask(scene: &Scene, player: &mut dyn Player) -> Result<(Self, Figure), Flaw> {
        let key = board::key(question(scene)?);
        let theirs = player.answer(Part::Grid, &key).and_then(|answer| {
            let picture = Picture::from_wire(data::decode(&answer).ok()?)?;
            (1..=MOST_CELLS).contains(&(picture.columns * picture.rows)).then_some(picture)
        });
        let title = if theirs.is_some() { "Your grid" } else { "The reference's grid" };
        let picture = theirs.unwrap_or_else(|| {
            let grid = scene.reference_grid();
            Picture::from_fn(grid.columns(), grid.rows(), |at| Cell::of(grid[at]))
        });
        let mut figures = key.draw(Some(&data::encode(&picture.to_wire())));
        let mut figure = figures.pop().expect("a scene is always drawn");
        figure.title = format!("{title}, {} x {}", picture.columns, picture.rows);
        Ok((Self { picture, origin: scene.origin, width: scene.cell }, figure))
    }

    /// Where the point of a search's graph lies, whose cell (x, y) has its centre at (x, y).
    pub(crate) fn place(&self, point: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + (point[axis] + 0.5) * self.width)
    }

    pub(crate) fn draw_adjacency(
        &self,
        figure: &mut Figure,
        with_diagonals: bool,
        player: &mut dyn Player,
    ) -> Result<(), Flaw> {
        let all: Vec<(i32, i32)> =
            self.picture.cells().map(|((x, y), _)| (x as i32, y as i32)).collect();
        let mut answers = Vec::new();
        for from in all.chunks(CELLS_A_QUESTION) {
            let question = board::pose(Traverse, &json!({ "grid": self.picture, "from": from }))?;
            let answer = player.answer(Part::Adjacency, &board::key(question));
            match answer.and_then(|answer| data::decode::<Vec<[bool; 8]>>(&answer).ok()) {
                Some(answer) if answer.len() == from.len() => answers.extend(answer),
                _ => break,
            }
        }
        let grid = self.picture.to_grid();
        let is_open = |(x, y), way| is_traversable(Some(&grid), x, y, way);
        let is_allowed = |(x, y): (i32, i32), way: Direction| {
            let answered = answers.get(y as usize * self.picture.columns + x as usize);
            answered.map_or_else(|| is_open((x, y), way), |steps| steps[way as usize])
        };
        let is_link = |from, way| is_open(from, way) && is_allowed(from, way);
        let along = |(x, y): (i32, i32), way: Direction, cells: f32| {
            let (dx, dy) = OFFSETS[way as usize];
            self.place([x as f32 + dx as f32 * cells, y as f32 + dy as f32 * cells])
        };
        let steps = |ways: &'static [Direction]| {
            let ways = &ways[..if with_diagonals { ways.len() } else { ways.len() / 2 }];
            all.iter().flat_map(move |&from| ways.iter().map(move |&way| (from, way)))
        };

        // Links that follow one another are one line, which keeps the picture small.
        figure.draw_all(steps(&ONWARDS), |figure, ((x, y), way)| {
            let (dx, dy) = OFFSETS[way as usize];
            let is_linked = |cells: &i32| is_link((x + dx * cells, y + dy * cells), way);
            if is_linked(&0) && !is_linked(&-1) {
                let ends = [0.0, (0..).take_while(is_linked).count() as f32];
                figure.line(Role::Solid, "step", ends.map(|cells| along((x, y), way, cells)));
            }
        });
        // Only part of the way, so that it shows which cell the step is from.
        figure.draw_all(steps(&Direction::ALL), |figure, (from, way)| {
            if is_allowed(from, way) != is_open(from, way) {
                let (role, legend) = figure::wrong_step(is_allowed(from, way));
                figure.line(role, legend, [0.0, 0.6].map(|cells| along(from, way, cells)));
            }
        });
        Ok(())
    }
}
