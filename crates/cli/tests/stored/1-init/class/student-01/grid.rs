// Blocks only the cells near each obstacle, so that a big empty map stays quick.

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 01";

pub fn create_grid(origin: Vec2, width: f32, height: f32, cell_width: f32, obstacles: &[Polygon]) -> Grid {
    let spans = |start: f32, length: f32| -> Vec<(i32, i32)> {
        let edge = |i: usize| convert(start + i as f32 * cell_width);
        (0..((length / cell_width) as usize).max(1)).map(|i| (edge(i) + 1, edge(i + 1) - 1)).collect()
    };
    let (xs, ys) = (spans(origin.x, width), spans(origin.y, height));
    let mut grid = Grid::new(xs.len(), ys.len());
    (0..xs.len() * ys.len()).for_each(|i| grid[(i % xs.len(), i / xs.len())] = true);

    for points in obstacles.iter().map(Polygon::int_points) {
        let low = points.iter().fold(points[0], |m, p| IVec2::new(m.x.min(p.x), m.y.min(p.y)));
        let high = points.iter().fold(points[0], |m, p| IVec2::new(m.x.max(p.x), m.y.max(p.y)));
        for (x, &(left, right)) in xs.iter().enumerate() {
            for (y, &(bottom, top)) in ys.iter().enumerate() {
                let (min, max) = (IVec2::new(left, bottom), IVec2::new(right, top));
                if boxes_overlap(low, high, min, max) && hits(points, min, max) {
                    grid[(x, y)] = false;
                }
            }
        }
    }
    grid
}

// If no edges cross, one shape holds the other or they are apart, so one point of each will do.
fn hits(points: &[IVec2], min: IVec2, max: IVec2) -> bool {
    let ring = [min, IVec2::new(max.x, min.y), max, IVec2::new(min.x, max.y), min];
    let mut last = points[points.len() - 1];
    for &point in points {
        if ring.windows(2).any(|side| segments_intersect(last, point, side[0], side[1])) {
            return true;
        }
        last = point;
    }
    point_in_box(min, max, points[0]) || point_in_polygon(points, min)
}

pub fn is_traversable(grid: Option<&Grid>, x: i32, y: i32, direction: Direction) -> bool {
    use Direction::*;
    let dx = matches!(direction, Right | UpRight | DownRight) as i32 - matches!(direction, Left | UpLeft | DownLeft) as i32;
    let dy = matches!(direction, Up | UpLeft | UpRight) as i32 - matches!(direction, Down | DownLeft | DownRight) as i32;
    let free = |x: i32, y: i32| {
        grid.is_some_and(|g| x >= 0 && y >= 0 && (x as usize) < g.columns() && (y as usize) < g.rows() && g[(x as usize, y as usize)])
    };
    free(x, y) && free(x + dx, y + dy)
}

pub fn point_in_box(min: IVec2, max: IVec2, point: IVec2) -> bool {
    min.x <= point.x && point.x <= max.x && min.y <= point.y && point.y <= max.y
}

pub fn ranges_overlap(min1: i32, max1: i32, min2: i32, max2: i32) -> bool {
    !(max1 < min2 || max2 < min1)
}

pub fn boxes_overlap(min1: IVec2, max1: IVec2, min2: IVec2, max2: IVec2) -> bool {
    [(min1.x, max1.x, min2.x, max2.x), (min1.y, max1.y, min2.y, max2.y)].iter().all(|&(a, b, c, d)| ranges_overlap(a, b, c, d))
}
