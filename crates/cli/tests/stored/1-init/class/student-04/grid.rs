use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 04";

// A cell is blocked if its centre is in an obstacle.
pub fn create_grid(origin: Vec2, width: f32, height: f32, cell_width: f32, obstacles: &[Polygon]) -> Grid {
    let size = |length: f32| usize::max(1, (length / cell_width) as usize);
    let mut result = Grid::new(size(width), size(height));
    for row in 0..result.rows() {
        for column in 0..result.columns() {
            let centre = origin + Vec2::new(column as f32 + 0.5, row as f32 + 0.5) * cell_width;
            let centre = IVec2::new(convert(centre.x), convert(centre.y));
            result[(column, row)] = obstacles.iter().all(|o| !point_in_polygon(o.int_points(), centre));
        }
    }
    result
}

pub fn is_traversable(grid: Option<&Grid>, x: i32, y: i32, direction: Direction) -> bool {
    let dx = [0, 0, -1, 1, -1, 1, -1, 1][direction as usize];
    let dy = [1, -1, 0, 0, 1, 1, -1, 1][direction as usize];
    let inside = |g: &&Grid| [(x, dx, g.columns()), (y, dy, g.rows())].iter().all(|&(v, d, n)| (v as usize) < n && ((v + d) as usize) < n);
    grid.filter(inside).is_some_and(|g| g[(x as usize, y as usize)] && g[((x + dx) as usize, (y + dy) as usize)])
}
