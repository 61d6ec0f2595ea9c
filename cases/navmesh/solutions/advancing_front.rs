//! Grows the mesh inwards from the outline of the free space, by the triangle of the widest angle.
//! It merges only where no straight angle is left.

use std::collections::HashMap;

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Advancing front";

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

type Edge = (IVec2, IVec2);

pub fn create_triangles(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Vec<Vec<IVec2>> {
    let inset = IVec2::new(convert(radius), convert(radius));
    let corner = IVec2::new(convert(origin.x), convert(origin.y));
    let (low, high) =
        (corner + inset, corner + IVec2::new(convert(width), convert(height)) - inset);
    let floor = [low, IVec2::new(high.x, low.y), high, IVec2::new(low.x, high.y)];
    let points: Vec<IVec2> =
        obstacles.iter().flat_map(Polygon::int_points).chain(&floor).copied().collect();

    // What is still to be covered lies to the left of each edge of the front.
    let mut front = Vec::new();
    for (from, to) in edges(&floor) {
        let mut stops: Vec<IVec2> =
            points.iter().copied().filter(|&it| turn(from, to, it) == 0).collect();
        stops.sort_by_key(|stop| (stop.x - from.x).abs() + (stop.y - from.y).abs());
        stops.dedup();
        front.extend(stops.windows(2).map(|pair| (pair[0], pair[1])));
    }
    for obstacle in obstacles {
        edges(obstacle.int_points()).for_each(|edge| cover(&mut front, edge));
    }
    let mut triangles = Vec::new();
    while let Some(&(a, b)) = front.last() {
        let is_free = |&c: &IVec2| {
            let triangle = [a, b, c];
            points.iter().all(|it| triangle.contains(it) || !point_in_polygon(&triangle, *it))
                && front.iter().all(|&edge| !cross(edge, (a, c)) && !cross(edge, (b, c)))
        };
        let angle = |c: IVec2| (turn(a, b, c) as f64).atan2(dot(a - c, b - c) as f64);
        let tips = points.iter().copied().filter(|&c| turn(a, b, c) > 0).filter(is_free);
        let triangle = vec![a, b, tips.max_by(|&c, &d| angle(c).total_cmp(&angle(d))).unwrap()];
        edges(&triangle).for_each(|edge| cover(&mut front, edge));
        triangles.push(triangle);
    }
    triangles
}

/// Notes that what lies to the left of the edge is covered.
fn cover(front: &mut Vec<Edge>, (from, to): Edge) {
    match front.iter().position(|&edge| edge == (from, to)) {
        Some(at) => _ = front.remove(at),
        None => front.push((to, from)),
    }
}

pub fn create_polygons(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Vec<Vec<IVec2>> {
    let triangles = create_triangles(origin, width, height, obstacles, radius);
    let mut all: Vec<Edge> = triangles.iter().flat_map(|it| edges(it)).collect();
    all.sort_by_key(|&(a, b)| -dot(b - a, b - a));
    // Where the outline of each edge's polygon goes next, and where it came from.
    let (mut next, mut last) = (HashMap::new(), HashMap::new());
    for triangle in &triangles {
        for [a, b, c] in [0, 1, 2].map(|at| [at, at + 1, at + 2].map(|it| triangle[it % 3])) {
            next.insert((a, b), c);
            last.insert((b, c), a);
        }
    }
    for &(a, b) in &all {
        let bend = |from, to| Some((*last.get(&(to, from))?, to, *next.get(&(from, to))?));
        let (Some(at_b), Some(at_a)) = (bend(a, b), bend(b, a)) else { continue };
        if [at_a, at_b].iter().all(|&(before, at, after)| turn(before, at, after) > 0) {
            next.retain(|&edge, _| edge != (a, b) && edge != (b, a));
            for (before, at, after) in [at_a, at_b] {
                next.insert((before, at), after);
                last.insert((at, after), before);
            }
        }
    }
    let trace = |mut edge: Edge| {
        let mut ring = Vec::new();
        while let Some(after) = next.remove(&edge) {
            ring.push(edge.0);
            edge = (edge.1, after);
        }
        ring
    };
    all.into_iter().map(trace).filter(|ring| !ring.is_empty()).collect()
}

pub fn create_side_table(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> SideTable {
    let polygons = create_polygons(origin, width, height, obstacles, radius);
    let mut owners: HashMap<Edge, Vec<usize>> = HashMap::new();
    for (index, polygon) in polygons.iter().enumerate().rev() {
        for (a, b) in edges(polygon) {
            let key = if (a.y, a.x) < (b.y, b.x) { (b, a) } else { (a, b) };
            owners.entry(key).or_default().push(index);
        }
    }
    let sides = owners.into_iter().map(|((from, to), polygons)| Side { from, to, polygons });
    SideTable { polygons, sides: sides.collect() }
}

pub fn create_graph(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Graph {
    let SideTable { polygons, mut sides } =
        create_side_table(origin, width, height, obstacles, radius);
    sides.retain(|side| side.polygons.len() > 1);
    let world = |point: IVec2| Vec2::new(point.x as f32, point.y as f32) * 0.001;
    let nodes = sides.iter().map(|side| (world(side.from) + world(side.to)) * 0.5).collect();
    let mut links = vec![Vec::new(); sides.len()];
    for polygon in 0..polygons.len() {
        let doors: Vec<usize> =
            (0..sides.len()).filter(|&at| sides[at].polygons.contains(&polygon)).collect();
        for &door in &doors {
            links[door].extend(doors.iter().filter(|&&other| other != door));
        }
    }
    Graph { polygons, nodes, links }
}

fn edges(ring: &[IVec2]) -> impl Iterator<Item = Edge> {
    (0..ring.len()).map(|at| (ring[(at + ring.len() - 1) % ring.len()], ring[at]))
}

fn cross((a, b): Edge, (c, d): Edge) -> bool {
    ![c, d].contains(&a) && ![c, d].contains(&b) && segments_intersect(a, b, c, d)
}

fn turn(a: IVec2, b: IVec2, c: IVec2) -> i64 {
    dot(b - a, IVec2::new(c.y - a.y, a.x - c.x))
}

fn dot(a: IVec2, b: IVec2) -> i64 {
    [(a.x, b.x), (a.y, b.y)].iter().map(|&(one, other)| i64::from(one) * i64::from(other)).sum()
}
