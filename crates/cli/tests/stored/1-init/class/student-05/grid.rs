use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 05";

pub fn create_grid(origin: Vec2, width: f32, height: f32, cell_width: f32, obstacles: &[Polygon]) -> Grid {
    let columns: usize = (width / cell_width).floor();
    let rows = (height / cell_width) as usize;
    // TODO: obstacles
    Grid::new(columns, rows)
}

pub fn is_traversable(grid: Option<&Grid>, x: i32, y: i32, direction: Direction) -> bool {
    grid.is_some()
}
