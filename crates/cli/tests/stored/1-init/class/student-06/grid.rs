use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 06";

// Frees everything, then blocks the cells under each obstacle's bounding box.
pub fn create_grid(origin: Vec2, width: f32, height: f32, cell_width: f32, obstacles: &[Polygon]) -> Grid {
    let w = (width / cell_width).floor().max(1.0) as usize;
    let h = (height / cell_width).floor().max(1.0) as usize;
    let mut g = Grid::new(w, h);
    paint(&mut g, (0, w as i32 - 1), (0, h as i32 - 1), true);
    for o in obstacles {
        let cells = |values: Vec<i32>, start: f32| {
            let cell = |v: i32| (v - convert(start)).div_euclid(convert(cell_width));
            (cell(values.iter().min().unwrap() + 1), cell(values.iter().max().unwrap() - 1))
        };
        let xs = cells(o.int_points().iter().map(|p| p.x).collect(), origin.x);
        let ys = cells(o.int_points().iter().map(|p| p.y).collect(), origin.y);
        paint(&mut g, xs, ys, false);
    }
    g
}

fn paint(g: &mut Grid, xs: (i32, i32), ys: (i32, i32), value: bool) {
    for x in xs.0..=xs.1 {
        for y in ys.0..=ys.1 {
            g[(x as usize, y as usize)] = value;
        }
    }
}

pub fn is_traversable(grid: Option<&Grid>, x: i32, y: i32, direction: Direction) -> bool {
    let g = grid.unwrap();
    let (a, b) = [(0, 1), (0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1)][direction as usize];
    g[(x as usize, y as usize)] && g[((x + a) as usize, (y + b) as usize)]
}
