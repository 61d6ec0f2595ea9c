use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 01";

pub struct Side {
    pub from: IVec2,
    pub to: IVec2,
    pub polygons: Vec<usize>,
}

pub struct SideTable {
    pub polygons: Vec<Vec<IVec2>>,
    pub sides: Vec<Side>,
}

pub struct Graph {
    pub polygons: Vec<Vec<IVec2>>,
    pub nodes: Vec<Vec2>,
    pub links: Vec<Vec<usize>>,
}

type Ring = Vec<IVec2>;

fn area(a: IVec2, b: IVec2, c: IVec2) -> i64 {
    let (u, v) = (b - a, c - a);
    u.x as i64 * v.y as i64 - u.y as i64 * v.x as i64
}

fn edges(ring: &[IVec2]) -> Vec<(IVec2, IVec2)> {
    (0..ring.len()).map(|i| (ring[i], ring[(i + 1) % ring.len()])).collect()
}

pub fn create_triangles(origin: Vec2, width: f32, height: f32, obstacles: &[Polygon], radius: f32) -> Vec<Ring> {
    let mut points = vec![];
    for x in [radius, width - radius] {
        for y in [radius, height - radius] {
            points.push(IVec2::new(convert(origin.x + x), convert(origin.y + y)));
        }
    }
    let mut walls = vec![];
    for o in obstacles {
        points.extend(o.int_points());
        walls.extend(edges(o.int_points()));
    }
    let mut result: Vec<Ring> = vec![];
    for (i, &a) in points.iter().enumerate() {
        for &b in &points[i + 1..] {
            for &c in points[i + 1..].iter().filter(|&&c| area(a, b, c) > 0) {
                let t = vec![a, b, c];
                if points.iter().any(|p| !t.contains(p) && point_in_polygon(&t, *p)) {
                    continue;
                }
                let crosses = |&(p, q): &(IVec2, IVec2)| edges(&t).iter().any(|&(r, s)| p != r && p != s && q != r && q != s && segments_intersect(p, q, r, s));
                let solid = |o: &Polygon| point_in_polygon(&o.int_points().iter().map(|&p| p * 3).collect::<Ring>(), a + b + c);
                if !walls.iter().any(crosses) && !obstacles.iter().any(solid) && !result.iter().any(|old| t.iter().all(|p| old.contains(p))) {
                    walls.extend(edges(&t));
                    result.push(t);
                }
            }
        }
    }
    result
}

pub fn create_polygons(origin: Vec2, width: f32, height: f32, obstacles: &[Polygon], radius: f32) -> Vec<Ring> {
    let mut waiting = create_triangles(origin, width, height, obstacles, radius);
    let mut done: Vec<Ring> = vec![];
    'next: while let Some(ring) = waiting.pop() {
        for (i, (a, b)) in edges(&ring).into_iter().enumerate() {
            for k in 0..done.len() {
                let Some(j) = edges(&done[k]).iter().position(|&e| e == (b, a)) else { continue };
                let both = [&ring[i + 1..], &ring[..i], &done[k][j + 1..], &done[k][..j]].concat();
                if edges(&both).iter().all(|&(p, q)| both.iter().all(|&r| area(p, q, r) >= 0)) {
                    done.remove(k);
                    waiting.push(both);
                    continue 'next;
                }
            }
        }
        done.push(ring);
    }
    done
}

pub fn create_side_table(origin: Vec2, width: f32, height: f32, obstacles: &[Polygon], radius: f32) -> SideTable {
    let polygons = create_polygons(origin, width, height, obstacles, radius);
    let mut sides = vec![];
    for (i, ring) in polygons.iter().enumerate() {
        for (from, to) in edges(ring) {
            match polygons.iter().position(|other| edges(other).contains(&(to, from))) {
                Some(j) if j < i => {}
                other => sides.push(Side { from, to, polygons: other.into_iter().chain([i]).collect() }),
            }
        }
    }
    SideTable { polygons, sides }
}

pub fn create_graph(origin: Vec2, width: f32, height: f32, obstacles: &[Polygon], radius: f32) -> Graph {
    let table = create_side_table(origin, width, height, obstacles, radius);
    let (mut nodes, mut links, mut owners) = (vec![], Vec::<Vec<usize>>::new(), Vec::<Vec<usize>>::new());
    for side in table.sides.into_iter().filter(|s| s.polygons.len() == 2) {
        let earlier: Vec<usize> = (0..nodes.len()).filter(|&n| owners[n].iter().any(|p| side.polygons.contains(p))).collect();
        earlier.iter().for_each(|&n| links[n].push(nodes.len()));
        links.push(earlier);
        nodes.push(Vec2::new((side.from.x + side.to.x) as f32, (side.from.y + side.to.y) as f32) * 0.0005);
        owners.push(side.polygons);
    }
    Graph { polygons: table.polygons, nodes, links }
}
