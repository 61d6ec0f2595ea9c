//! Clips each obstacle to each cell, and blocks the cell if any area is left.
//!
//! It differs from the reference wherever the handout allows: it counts cells in `f64`, steps by a
//! rounded width, pulls nothing in, and leaves out the optional helpers.

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Sample solution: clipped area";

/// In square integer units: far above rounding noise, and far below any real overlap.
const LEAST_AREA: f64 = 1e-3;

type Point = [f64; 2];

pub fn create_grid(
    origin: Vec2,
    width: f32,
    height: f32,
    cell_width: f32,
    obstacles: &[Polygon],
) -> Grid {
    let count = |length: f32| ((f64::from(length) / f64::from(cell_width)) as usize).max(1);
    let mut grid = Grid::new(count(width), count(height));
    let side = convert(cell_width);
    for x in 0..grid.columns() {
        for y in 0..grid.rows() {
            let corner = IVec2::new(
                convert(origin.x) + x as i32 * side,
                convert(origin.y) + y as i32 * side,
            );
            grid[(x, y)] = obstacles
                .iter()
                .all(|obstacle| area_in_cell(obstacle, corner, side.into()) < LEAST_AREA);
        }
    }
    grid
}

fn area_in_cell(obstacle: &Polygon, corner: IVec2, side: f64) -> f64 {
    let from_corner = |&point: &IVec2| [(point - corner).x.into(), (point - corner).y.into()];
    let mut outline: Vec<Point> = obstacle.int_points().iter().map(from_corner).collect();
    for axis in 0..2 {
        outline = clip(&outline, |point| point[axis]);
        outline = clip(&outline, |point| side - point[axis]);
    }
    let next = outline.iter().cycle().skip(1);
    outline.iter().zip(next).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>() / 2.0
}

/// The part of the outline where `depth` is not negative (Sutherland and Hodgman's method).
fn clip(outline: &[Point], depth: impl Fn(Point) -> f64) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&a, &b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        if depth(a) >= 0.0 {
            kept.push(a);
        }
        if depth(a) * depth(b) < 0.0 {
            let share = depth(a) / (depth(a) - depth(b));
            kept.push([0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis])));
        }
    }
    kept
}

pub fn is_traversable(grid: Option<&Grid>, x: i32, y: i32, direction: Direction) -> bool {
    const STEPS: [(i64, i64); 8] =
        [(0, 1), (0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1)];
    grid.is_some_and(|grid| {
        [(0, 0), STEPS[direction as usize]].into_iter().all(|(dx, dy)| {
            // A negative coordinate wraps to a huge one, which is out of range too.
            let (x, y) = ((i64::from(x) + dx) as usize, (i64::from(y) + dy) as usize);
            x < grid.columns() && y < grid.rows() && grid[(x, y)]
        })
    })
}
