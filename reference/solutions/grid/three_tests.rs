//! The handout's method, plainly: every cell against every obstacle, with three tests.

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Sample solution: three tests";

pub fn create_grid(
    origin: Vec2,
    width: f32,
    height: f32,
    cell_width: f32,
    obstacles: &[Polygon],
) -> Grid {
    let columns = cell_count(width, cell_width);
    let rows = cell_count(height, cell_width);
    let corner = |x: usize, y: usize| {
        let (left, bottom) = (origin.x + x as f32 * cell_width, origin.y + y as f32 * cell_width);
        IVec2::new(convert(left), convert(bottom))
    };
    let mut grid = Grid::new(columns, rows);
    for y in 0..rows {
        for x in 0..columns {
            let min = corner(x, y) + IVec2::new(1, 1);
            let max = corner(x + 1, y + 1) - IVec2::new(1, 1);
            let blocked = obstacles.iter().any(|obstacle| meets(obstacle.int_points(), min, max));
            grid[(x, y)] = !blocked;
        }
    }
    grid
}

fn cell_count(length: f32, cell_width: f32) -> usize {
    let whole_cells = (length / cell_width).floor() as usize;
    whole_cells.max(1)
}

pub fn meets(outline: &[IVec2], min: IVec2, max: IVec2) -> bool {
    let corners = [min, IVec2::new(max.x, min.y), max, IVec2::new(min.x, max.y)];
    let vertex_in_cell = || outline.iter().any(|&vertex| point_in_box(min, max, vertex));
    let corner_in_obstacle = || corners.iter().any(|&corner| point_in_polygon(outline, corner));
    let edges_meet = || {
        let meets_a_side = |(a, b)| edges(&corners).any(|(c, d)| segments_intersect(a, b, c, d));
        edges(outline).any(meets_a_side)
    };
    vertex_in_cell() || corner_in_obstacle() || edges_meet()
}

fn edges(points: &[IVec2]) -> impl Iterator<Item = (IVec2, IVec2)> {
    (0..points.len()).map(|i| (points[i], points[(i + 1) % points.len()]))
}

pub fn is_traversable(grid: Option<&Grid>, x: i32, y: i32, direction: Direction) -> bool {
    let Some(grid) = grid else { return false };
    let (dx, dy) = match direction {
        Direction::Up => (0, 1),
        Direction::Down => (0, -1),
        Direction::Left => (-1, 0),
        Direction::Right => (1, 0),
        Direction::UpLeft => (-1, 1),
        Direction::UpRight => (1, 1),
        Direction::DownLeft => (-1, -1),
        Direction::DownRight => (1, -1),
    };
    is_free(grid, x, y) && is_free(grid, x + dx, y + dy)
}

fn is_free(grid: &Grid, x: i32, y: i32) -> bool {
    let in_range = (0..grid.columns() as i32).contains(&x) && (0..grid.rows() as i32).contains(&y);
    in_range && grid[(x as usize, y as usize)]
}

pub fn point_in_box(min: IVec2, max: IVec2, point: IVec2) -> bool {
    (min.x..=max.x).contains(&point.x) && (min.y..=max.y).contains(&point.y)
}

pub fn ranges_overlap(min1: i32, max1: i32, min2: i32, max2: i32) -> bool {
    min1.max(min2) <= max1.min(max2)
}

pub fn boxes_overlap(min1: IVec2, max1: IVec2, min2: IVec2, max2: IVec2) -> bool {
    let along_x = ranges_overlap(min1.x, max1.x, min2.x, max2.x);
    along_x && ranges_overlap(min1.y, max1.y, min2.y, max2.y)
}
