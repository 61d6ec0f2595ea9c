use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 03";

pub struct Graph {
    pub polygons: Vec<Vec<IVec2>>,
    pub nodes: Vec<Vec2>,
    pub links: Vec<Vec<usize>>,
}

fn left(a: IVec2, b: IVec2, c: IVec2) -> bool {
    i64::from(b.x - a.x) * i64::from(c.y - a.y) > i64::from(b.y - a.y) * i64::from(c.x - a.x)
}

fn apart(one: &[IVec2], other: &[IVec2]) -> bool {
    (0..one.len()).any(|i| other.iter().all(|&p| !left(one[i], one[(i + 1) % one.len()], p)))
}

// Obstacles are tested like the triangles, which holds only if they are convex.
pub fn create_triangles(origin: Vec2, width: f32, height: f32, obstacles: &[Polygon], radius: f32) -> Vec<Vec<IVec2>> {
    let mut taken: Vec<Vec<IVec2>> = obstacles.iter().map(|o| o.int_points().to_vec()).collect();
    let mut points = taken.concat();
    for (x, y) in [(radius, radius), (width - radius, radius), (radius, height - radius), (width - radius, height - radius)] {
        points.push(IVec2::new(convert(origin.x + x), convert(origin.y + y)));
    }
    for n in 0..points.len().pow(3) {
        let t = [n, n / points.len(), n / points.len().pow(2)].map(|i| points[i % points.len()]);
        if left(t[0], t[1], t[2]) && taken.iter().all(|old| apart(old, &t) || apart(&t, old)) && points.iter().all(|p| t.contains(p) || !point_in_polygon(&t, *p)) {
            taken.push(t.to_vec());
        }
    }
    taken.split_off(obstacles.len())
}

// No time left for merging.
pub fn create_graph(origin: Vec2, width: f32, height: f32, obstacles: &[Polygon], radius: f32) -> Graph {
    let polygons = create_triangles(origin, width, height, obstacles, radius);
    let (mut nodes, mut doors) = (Vec::new(), Vec::new());
    for i in 0..polygons.len() {
        for j in 0..i {
            if let [a, b] = polygons[i].iter().filter(|p| polygons[j].contains(p)).collect::<Vec<_>>()[..] {
                nodes.push(Vec2::new((a.x + b.x) as f32 / 2000.0, (a.y + b.y) as f32 / 2000.0));
                doors.push([i, j]);
            }
        }
    }
    let links = doors.iter().map(|d| (0..doors.len()).filter(|&n| doors[n] != *d && d.iter().any(|p| doors[n].contains(p))).collect()).collect();
    Graph { polygons, nodes, links }
}
