// compile_check
// Remove the line above before handing in!

use pathgrade_sdk::prelude::*;

const AUTHOR: &str = "Student 02";

fn create_grid(origin: Vec2, width: f32, height: f32, cell_width: f32, obstacles: &Vec<Polygon>) -> Grid {
    let mut grid = Grid::new((width / cell_width).max(1.0) as usize, (height / cell_width).max(1.0) as usize);
    let step = convert(cell_width);
    for i in 0..grid.columns() {
        for j in 0..grid.rows() {
            let a = IVec2::new(convert(origin.x) + step * i as i32 + 1, convert(origin.y) + step * j as i32 + 1);
            let d = a + IVec2::new(step - 2, step - 2);
            let cell = [a, IVec2::new(d.x, a.y), d, IVec2::new(a.x, d.y)];
            println!("checking cell {i},{j}: {cell:?}");
            grid[(i, j)] = !obstacles.iter().any(|o| pokes_into(o.int_points(), &cell) || pokes_into(&cell, o.int_points()));
        }
    }
    grid
}

fn pokes_into(p: &[IVec2], q: &[IVec2]) -> bool {
    (0..p.len()).any(|i| {
        point_in_polygon(q, p[i])
            || (0..q.len()).any(|j| segments_intersect(p[i], p[(i + 1) % p.len()], q[j], q[(j + 1) % q.len()]))
    })
}

fn is_traversable(grid: Option<&Grid>, x: i32, y: i32, direction: Direction) -> bool {
    let Some(grid) = grid else { return false };
    let name = format!("{direction:?}");
    let (x, y) = (x as i64, y as i64);
    let to_x = x + name.contains("Right") as i64 - name.contains("Left") as i64;
    let to_y = y + name.contains("Up") as i64 - name.contains("Down") as i64;
    x.min(to_x).min(y).min(to_y) >= 0
        && x.max(to_x) < grid.columns() as i64
        && y.max(to_y) < grid.rows() as i64
        && grid[(x as usize, y as usize)]
        && grid[(to_x as usize, to_y as usize)]
}
