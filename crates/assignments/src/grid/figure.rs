//! Grids as figures, with what is wrong marked.

use pathgrade_harness::{Figure, Role};
use pathgrade_sdk::Direction;

use super::picture::{Cell, Picture};
use super::scene::Scene;
use crate::polygon::Point;

/// Past this many, cell edges would run together.
const MOST_LINES: usize = 120;
/// In the order of [`Direction::ALL`].
pub(super) const OFFSETS: [(i32, i32); 8] =
    [(0, 1), (0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1)];

/// The obstacles over the grid. `actual` comes with whether its size is right.
pub(super) fn scene(
    scene: &Scene,
    expected: &Picture,
    actual: Option<(&Picture, bool)>,
) -> Vec<Figure> {
    let draw = |title: &str, picture: &Picture, mark: &dyn Fn((usize, usize), Cell) -> Mark| {
        let mut figure = lattice(title, picture, scene.origin, scene.cell, mark);
        for outline in &scene.obstacles {
            figure.area(Role::Obstacle, "obstacle", outline.iter().copied());
        }
        figure
    };
    let compared = |at, cell| match (expected.get(at), cell) {
        (Some(Cell::Free), Cell::Blocked) => Some((Role::Extra, "wrongly blocked")),
        (Some(Cell::Blocked), Cell::Free) => Some((Role::Missing, "wrongly free")),
        _ => plain(at, cell),
    };
    let mut figures = vec![draw("Expected", expected, &plain)];
    match actual {
        Some((actual, true)) => figures.push(draw("Yours", actual, &compared)),
        Some((actual, false)) if actual.get((0, 0)).is_some() => {
            figures.push(draw("Yours", actual, &plain))
        }
        _ => {}
    }
    figures
}

/// The cells that steps start from, and the steps that were answered wrongly.
pub(super) fn steps(
    picture: &Picture,
    starts: &[(i32, i32)],
    wrong: impl Iterator<Item = ((i32, i32), Direction, bool)>,
) -> Figure {
    let (columns, rows) = (picture.columns as f32, picture.rows as f32);
    // A cell's room on every side, for steps that start or end outside.
    let mut figure = Figure::new("Steps", [-0.6, -0.6], [columns + 0.6, rows + 0.6]);
    fill(&mut figure, picture, [0.0; 2], 1.0, &plain);
    let centre = |(x, y): (i32, i32)| [x as f32 + 0.5, y as f32 + 0.5];
    for (from, way, allowed) in wrong {
        let ([x, y], (dx, dy)) = (centre(from), OFFSETS[way as usize]);
        let (role, legend) = wrong_step(allowed);
        figure.line(role, legend, [[x, y], [x + dx as f32, y + dy as f32]]);
    }
    starts.iter().for_each(|&start| figure.dot(Role::Theirs, "start", centre(start)));
    figure
}

pub(super) fn wrong_step(allowed: bool) -> (Role, &'static str) {
    if allowed { (Role::Extra, "wrongly allowed") } else { (Role::Missing, "wrongly refused") }
}

/// A grid to draw on, with the centre of cell (x, y) at (x, y).
pub(crate) fn backdrop(title: &str, picture: &Picture) -> Figure {
    lattice(title, picture, [-0.5; 2], 1.0, &plain)
}

type Mark = Option<(Role, &'static str)>;

fn plain(_: (usize, usize), cell: Cell) -> Mark {
    match cell {
        Cell::Free => None,
        Cell::Blocked => Some((Role::Solid, "blocked")),
        Cell::Either => Some((Role::Noted, "either is right")),
    }
}

fn lattice(
    title: &str,
    picture: &Picture,
    origin: Point,
    cell: f32,
    mark: &dyn Fn((usize, usize), Cell) -> Mark,
) -> Figure {
    let counts = [picture.columns, picture.rows];
    // Room to see what touches a small grid from outside.
    let room = if counts[0].max(counts[1]) <= 4 { cell * 0.4 } else { 0.0 };
    let far = [0, 1].map(|axis| origin[axis] + counts[axis] as f32 * cell + room);
    let mut figure = Figure::new(title, origin.map(|at| at - room), far);
    fill(&mut figure, picture, origin, cell, mark);
    figure
}

fn fill(
    figure: &mut Figure,
    picture: &Picture,
    origin: Point,
    cell: f32,
    mark: &dyn Fn((usize, usize), Cell) -> Mark,
) {
    let corner = |x: usize, y: usize| [origin[0] + x as f32 * cell, origin[1] + y as f32 * cell];
    let (columns, rows) = (picture.columns, picture.rows);
    for y in 0..rows {
        let marks: Vec<Mark> =
            (0..columns).map(|x| picture.get((x, y)).and_then(|cell| mark((x, y), cell))).collect();
        let mut x = 0;
        for run in marks.chunk_by(PartialEq::eq) {
            if let Some((role, legend)) = run[0] {
                figure.rectangle(role, legend, corner(x, y), corner(x + run.len(), y + 1));
            }
            x += run.len();
        }
    }
    let every = |count: usize| {
        (0..=count).step_by(if columns.max(rows) > MOST_LINES { count.max(1) } else { 1 })
    };
    every(columns).for_each(|x| figure.line(Role::Guide, "", [corner(x, 0), corner(x, rows)]));
    every(rows).for_each(|y| figure.line(Role::Guide, "", [corner(0, y), corner(columns, y)]));
}
