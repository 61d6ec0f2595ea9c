//! Grids as figures, with what is wrong marked.

use pathgrade_harness::{Figure, Role};
use pathgrade_sdk::Direction;

use super::cells::{Cell, CellGrid};
use super::scene::Scene;
use crate::polygon::Point;
use crate::shared::{Look, bounds, fill_cells};

/// Past this many, cell edges would run together.
const MOST_LINES: usize = 120;
/// How many cells a figure looks past a grid for obstacles, or past a wrong step for cells.
const REACH: f32 = 5.0;

/// The obstacles over the grid. `actual` comes with whether its size is right.
pub(super) fn scene(
    scene: &Scene,
    expected: &CellGrid,
    actual: Option<(&CellGrid, bool)>,
) -> Vec<Figure> {
    let corner = |x: usize, y: usize| {
        [scene.origin[0] + x as f32 * scene.cell, scene.origin[1] + y as f32 * scene.cell]
    };
    let (columns, rows) = actual.map_or((0, 0), |(it, _)| (it.columns, it.rows));
    // A grid without cells may claim any length for its other side.
    let far = if columns.min(rows) == 0 { scene.origin } else { corner(columns, rows) };
    let [low, high] = bounds([scene.origin, corner(expected.columns, expected.rows), far]);
    // An obstacle beside the grid may be what a cell was wrongly blocked for.
    let reach = REACH * scene.cell;
    let near = |at: &Point| [0, 1].map(|i| at[i].max(low[i] - reach).min(high[i] + reach));
    let [min, max] = bounds(scene.obstacles.iter().flatten().map(near).chain([low, high]));
    let is_in_view = scene.obstacles.iter().any(|outline| {
        let [from, to] = bounds(outline.iter().copied());
        (0..2).all(|i| from[i] <= max[i] && to[i] >= min[i])
    });
    let legend = if is_in_view { "obstacle" } else { "obstacle, out of view" };
    let named = actual
        .filter(|&(_, fits)| fits)
        .and_then(|(actual, _)| wrong_cells(expected, actual).next());

    let draw = |title: &str, picture: &CellGrid, marked_against: Option<&CellGrid>| {
        let mut figure = Figure::new(title, min, max);
        if picture.get((0, 0)).is_some() {
            fill(&mut figure, picture, scene.origin, scene.cell, marked_against);
        }
        for outline in &scene.obstacles {
            figure.area(Role::Obstacle, legend, outline.iter().copied());
        }
        if let Some(((x, y), _)) = named {
            let centre = corner(x, y).map(|at| at + scene.cell / 2.0);
            figure.dot(Role::Noted, &format!("cell ({x}, {y})"), centre);
        }
        figure
    };
    let yours = actual.map(|(actual, fits)| {
        let mut figure = draw("Yours", actual, fits.then_some(expected));
        if !fits {
            let (min, max) = (scene.origin, corner(expected.columns, expected.rows));
            let outline = [min, [max[0], min[1]], max, [min[0], max[1]], min];
            figure.line(Role::Missing, "the right size", outline);
        }
        figure
    });
    [draw("Expected", expected, None)].into_iter().chain(yours).collect()
}

/// The cells of `actual` that are wrong. A message names the first.
pub(super) fn wrong_cells(
    expected: &CellGrid,
    actual: &CellGrid,
) -> impl Iterator<Item = ((usize, usize), Cell)> {
    actual.cells().filter(move |&(at, cell)| is_wrong(expected, at, cell))
}

pub(super) fn is_wrong(expected: &CellGrid, at: (usize, usize), cell: Cell) -> bool {
    ![Some(cell), Some(Cell::Either)].contains(&expected.get(at))
}

/// The step that a message names, from close by. Without one, the cells that steps start from.
pub(super) fn steps(
    picture: Option<&CellGrid>,
    starts: &[(i32, i32)],
    wrong: Option<((i32, i32), Direction, bool)>,
) -> Figure {
    let size = picture.map_or([0.0; 2], |it| [it.columns as f32, it.rows as f32]);
    // A start that is far outside is brought near, where it still has no neighbour in the grid.
    let centre = |(x, y): (i32, i32)| {
        [(x, size[0]), (y, size[1])].map(|(at, count)| (at as f32).clamp(-2.0, count + 1.0) + 0.5)
    };
    let starts = wrong.map_or_else(|| starts.to_vec(), |(from, ..)| vec![from]);
    let centres: Vec<Point> = starts.iter().copied().map(centre).collect();
    let arrow = wrong.map(|(from, way, _)| {
        let ([x, y], (dx, dy)) = (centre(from), step_offset(way));
        let (dx, dy) = (dx as f32, dy as f32);
        let at =
            |along: f32, aside: f32| [x + dx * along - dy * aside, y + dy * along + dx * aside];
        [[x, y], at(1.0, 0.0), at(0.75, 0.15), at(1.0, 0.0), at(0.75, -0.15)]
    });
    let near = |corner: Point| match arrow {
        Some([from, ..]) => [0, 1].map(|i| corner[i].clamp(from[i] - REACH, from[i] + REACH)),
        None => corner,
    };
    let marked = centres.iter().copied().chain(arrow.into_iter().flatten());
    let [min, max] = bounds(marked.chain([[0.0; 2], size].map(near)));
    let title = if picture.is_some() { "Steps" } else { "Steps, where there are no cells" };
    let mut figure = Figure::new(title, min.map(|at| at - 0.6), max.map(|at| at + 0.6));
    if let Some(picture) = picture {
        fill(&mut figure, picture, [0.0; 2], 1.0, None);
    }
    let mut start = "start".to_owned();
    if let Some(((from, way, allowed), arrow)) = wrong.zip(arrow) {
        let (role, legend) = wrong_step(allowed);
        figure.line(role, &format!("{way:?}, {legend}"), arrow);
        start = format!("from {from:?}");
    }
    figure.dots(Role::Wall, &start, centres);
    figure
}

/// Where a step leads, in cells.
pub fn step_offset(way: Direction) -> (i32, i32) {
    // In the order of `Direction::ALL`.
    [(0, 1), (0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1)][way as usize]
}

/// How a step that was answered wrongly is drawn, and its words in the key.
pub fn wrong_step(allowed: bool) -> (Role, &'static str) {
    if allowed { (Role::Extra, "wrongly allowed") } else { (Role::Missing, "wrongly refused") }
}

/// A grid to draw on, with the centre of cell (x, y) at (x, y).
pub(crate) fn backdrop(title: &str, picture: &CellGrid) -> Figure {
    let counts = [picture.columns, picture.rows];
    // Room to see what touches a small grid from outside.
    let room = if counts[0].max(counts[1]) <= 4 { 0.4 } else { 0.0 };
    let far = counts.map(|count| count as f32 - 0.5 + room);
    let mut figure = Figure::new(title, [-0.5 - room; 2], far);
    fill(&mut figure, picture, [-0.5; 2], 1.0, None);
    figure
}

/// The cells and their edges. Those that differ from the `right` grid are marked.
fn fill(figure: &mut Figure, grid: &CellGrid, origin: Point, cell: f32, right: Option<&CellGrid>) {
    let corner = |x: usize, y: usize| [origin[0] + x as f32 * cell, origin[1] + y as f32 * cell];
    let (columns, rows) = (grid.columns, grid.rows);
    fill_cells(figure, [columns, rows], corner, |x, y| {
        look(grid.get((x, y))?, right.and_then(|right| right.get((x, y))))
    });
    let every = |count: usize| {
        (0..=count).step_by(if columns.max(rows) > MOST_LINES { count.max(1) } else { 1 })
    };
    every(columns).for_each(|x| figure.line(Role::Guide, "", [corner(x, 0), corner(x, rows)]));
    every(rows).for_each(|y| figure.line(Role::Guide, "", [corner(0, y), corner(columns, y)]));
}

fn look(cell: Cell, right: Option<Cell>) -> Option<Look<'static>> {
    match (cell, right) {
        (Cell::Blocked, Some(Cell::Free)) => Some((Role::Extra, "wrongly blocked")),
        (Cell::Free, Some(Cell::Blocked)) => Some((Role::Missing, "wrongly free")),
        (Cell::Blocked, _) => Some((Role::Solid, "blocked")),
        (Cell::Either, _) => Some((Role::Noted, "either is right")),
        (Cell::Free, _) => None,
    }
}
