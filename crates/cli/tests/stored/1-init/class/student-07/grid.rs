use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 07";

// Ran out of time: the size is right, but there are no obstacles yet.
pub fn create_grid(_origin: Vec2, width: f32, height: f32, cell_width: f32, _obstacles: &[Polygon]) -> Grid {
    let mut grid = Grid::new(count(width, cell_width), count(height, cell_width));
    for n in 0..grid.columns() * grid.rows() {
        let at = (n / grid.rows(), n % grid.rows());
        grid[at] = true;
    }
    grid
}

fn count(length: f32, cell: f32) -> usize {
    if length < 2.0 * cell { 1 } else { 1 + count(length - cell, cell) }
}

pub fn is_traversable(grid: &Grid, x: usize, y: usize, _direction: Direction) -> bool {
    grid[(x, y)]
}
