use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 03";

pub fn create_grid(origin: Vec2, width: f32, height: f32, cell_width: f32, obstacles: &[Polygon]) -> Grid {
    let (cols, rows) = ((width / cell_width) as usize, (height / cell_width) as usize);
    let mut grid = Grid::new(cols, rows);
    for c in 0..cols {
        let x0 = convert(origin.x + cell_width * c as f32) + 1;
        let x1 = convert(origin.x + cell_width * (c + 1) as f32) - 1;
        for r in 0..rows {
            let y0 = convert(origin.y + cell_width * r as f32) + 1;
            let y1 = convert(origin.y + cell_width * (r + 1) as f32) - 1;
            let mut free = true;
            for poly in obstacles {
                // Two shapes overlap if a corner of one is in the other.
                for (x, y) in [(x0, y0), (x1, y0), (x1, y1), (x0, y1)] {
                    free &= !point_in_polygon(poly.int_points(), IVec2::new(x, y));
                }
                free &= !poly.int_points().iter().any(|p| p.x >= x0 && p.x <= x1 && p.y >= y0 && p.y <= y1);
            }
            grid[(c, r)] = free;
        }
    }
    grid
}

pub fn is_traversable(grid: Option<&Grid>, x: i32, y: i32, direction: Direction) -> bool {
    let open = |x: i32, y: i32| match grid {
        Some(g) if x >= 0 && x < g.columns() as i32 && y >= 0 && y < g.rows() as i32 => g[(x as usize, y as usize)],
        _ => false,
    };
    open(x, y)
        && match direction {
            Direction::Up => open(x, y + 1),
            Direction::Down => open(x, y - 1),
            Direction::Left => open(x - 1, y),
            Direction::Right => open(x + 1, y),
            Direction::UpLeft => open(x - 1, y + 1),
            Direction::UpRight => open(x + 1, y + 1),
            Direction::DownLeft => open(x - 1, y - 1),
            Direction::DownRight => open(x + 1, y - 1),
        }
}

pub fn ranges_overlap(min1: i32, max1: i32, min2: i32, max2: i32) -> bool {
    (min2 >= min1 && min2 <= max1) || (max2 >= min1 && max2 <= max1)
}
