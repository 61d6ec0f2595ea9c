use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Sample";

pub fn create_grid(_: Vec2, width: f32, height: f32, cell: f32, _: &[Polygon]) -> Grid {
    Grid::new((width / cell) as usize, (height / cell) as usize)
}

pub fn is_traversable(grid: Option<&Grid>, _: i32, _: i32, _: Direction) -> bool {
    grid.is_none() || panic!("not thought through")
}

pub fn ranges_overlap(min1: i32, max1: i32, min2: i32, max2: i32) -> bool {
    min1 <= max2 && min2 <= max1
}
