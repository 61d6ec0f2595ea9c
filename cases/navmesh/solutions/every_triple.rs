//! As the Unity course's template has it: try every three corners, and keep each triangle that fits.

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Every triple";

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

pub fn create_triangles(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Vec<Vec<IVec2>> {
    let low = IVec2::new(convert(origin.x + radius), convert(origin.y + radius));
    let high = IVec2::new(convert(origin.x + width - radius), convert(origin.y + height - radius));
    let mut corners: Vec<IVec2> = obstacles.iter().flat_map(Polygon::int_points).copied().collect();
    corners.extend([low, IVec2::new(high.x, low.y), high, IVec2::new(low.x, high.y)]);
    let mut kept: Vec<Vec<IVec2>> = Vec::new();
    for i in 0..corners.len() {
        for j in i + 1..corners.len() {
            for k in j + 1..corners.len() {
                let mut triangle = vec![corners[i], corners[j], corners[k]];
                let area = turn(corners[i], corners[j], corners[k]);
                if area < 0 {
                    triangle.reverse();
                }
                if area != 0 && fits(&triangle, &corners, obstacles, &kept) {
                    kept.push(triangle);
                }
            }
        }
    }
    kept
}

fn fits(triangle: &[IVec2], corners: &[IVec2], obstacles: &[Polygon], kept: &[Vec<IVec2>]) -> bool {
    let is_on_a_side = |&at: &IVec2| sides(triangle).any(|(a, b)| is_between(a, b, at));
    let is_enclosed = |&at: &IVec2| sides(triangle).all(|(a, b)| turn(a, b, at) > 0);
    if corners.iter().any(is_on_a_side) || corners.iter().any(is_enclosed) {
        return false;
    }
    for outline in obstacles.iter().map(Polygon::int_points) {
        let is_the_obstacle = outline.len() == 3 && outline.iter().all(|it| triangle.contains(it));
        if is_the_obstacle || sides(triangle).any(|(a, b)| goes_into(a, b, outline)) {
            return false;
        }
    }
    kept.iter().all(|old| shuts_out(old, triangle) || shuts_out(triangle, old))
}

fn goes_into(a: IVec2, b: IVec2, outline: &[IVec2]) -> bool {
    let parts = |a, b, c, d| turn(a, b, c).signum() * turn(a, b, d).signum() < 0;
    let is_its_side = sides(outline).any(|side| side == (a, b) || side == (b, a));
    let doubled: Vec<IVec2> = outline.iter().map(|&corner| corner * 2).collect();
    let is_a_diagonal = !is_its_side && point_in_polygon(&doubled, a + b);
    is_a_diagonal || sides(outline).any(|(c, d)| parts(a, b, c, d) && parts(c, d, a, b))
}

fn shuts_out(one: &[IVec2], other: &[IVec2]) -> bool {
    sides(one).any(|(a, b)| other.iter().all(|&c| turn(a, b, c) <= 0))
}

pub fn create_polygons(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Vec<Vec<IVec2>> {
    let mut polygons = create_triangles(origin, width, height, obstacles, radius);
    while merge_one(&mut polygons) {}
    polygons
}

fn merge_one(polygons: &mut Vec<Vec<IVec2>>) -> bool {
    for side in table_of(polygons) {
        let [first, second] = side.polygons[..] else { continue };
        let merged = joined(&polygons[first], &polygons[second], side.from, side.to);
        if is_convex(&merged) {
            polygons[first] = merged;
            polygons.remove(second);
            return true;
        }
    }
    false
}

/// `first` runs from `a` to `b`, and `second` the other way.
fn joined(first: &[IVec2], second: &[IVec2], a: IVec2, b: IVec2) -> Vec<IVec2> {
    let mut merged = Vec::new();
    for (ring, start) in [(first, b), (second, a)] {
        let from = ring.iter().position(|&corner| corner == start).unwrap();
        merged.extend((0..ring.len() - 1).map(|step| ring[(from + step) % ring.len()]));
    }
    merged
}

fn is_convex(ring: &[IVec2]) -> bool {
    let count = ring.len();
    (0..count).all(|at| turn(ring[at], ring[(at + 1) % count], ring[(at + 2) % count]) >= 0)
}

pub fn create_side_table(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> SideTable {
    let polygons = create_polygons(origin, width, height, obstacles, radius);
    let sides = table_of(&polygons);
    SideTable { polygons, sides }
}

fn table_of(polygons: &[Vec<IVec2>]) -> Vec<Side> {
    let mut table: Vec<Side> = Vec::new();
    for (index, polygon) in polygons.iter().enumerate() {
        for (from, to) in sides(polygon) {
            match table.iter_mut().find(|side| side.from == to && side.to == from) {
                Some(side) => side.polygons.push(index),
                None => table.push(Side { from, to, polygons: vec![index] }),
            }
        }
    }
    table
}

pub fn create_graph(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Graph {
    let polygons = create_polygons(origin, width, height, obstacles, radius);
    let (mut nodes, mut doors) = (Vec::new(), vec![Vec::new(); polygons.len()]);
    for side in table_of(&polygons).iter().filter(|side| side.polygons.len() == 2) {
        side.polygons.iter().for_each(|&polygon| doors[polygon].push(nodes.len()));
        let middle = IVec2::new((side.from.x + side.to.x) / 2, (side.from.y + side.to.y) / 2);
        nodes.push(Vec2::new(middle.x as f32 / 1000.0, middle.y as f32 / 1000.0));
    }
    let mut links = vec![Vec::new(); nodes.len()];
    for own in &doors {
        for i in 0..own.len() {
            for j in i + 1..own.len() {
                links[own[i]].push(own[j]);
                links[own[j]].push(own[i]);
            }
        }
    }
    Graph { polygons, nodes, links }
}

fn sides(ring: &[IVec2]) -> impl Iterator<Item = (IVec2, IVec2)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

fn is_between(a: IVec2, b: IVec2, at: IVec2) -> bool {
    at != a && at != b && segments_intersect(a, b, at, at)
}

fn turn(a: IVec2, b: IVec2, c: IVec2) -> i64 {
    i64::from(b.x - a.x) * i64::from(c.y - a.y) - i64::from(b.y - a.y) * i64::from(c.x - a.x)
}
