//! A navigation mesh: the free space in convex polygons, and a graph through the sides they share.

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "The reference";

/// A side of the mesh, which may run either way.
pub struct Side {
    pub from: IVec2,
    pub to: IVec2,
    /// The indices of the one or two polygons that have this side.
    pub polygons: Vec<usize>,
}

pub struct SideTable {
    pub polygons: Vec<Vec<IVec2>>,
    pub sides: Vec<Side>,
}

pub struct Graph {
    pub polygons: Vec<Vec<IVec2>>,
    /// One in the middle of each portal, in world units.
    pub nodes: Vec<Vec2>,
    /// For each node, the indices of those that it is linked to.
    pub links: Vec<Vec<usize>>,
}

/// Draws the shortest lines that fit between corners, until no more do. The gaps are then triangles.
pub fn create_triangles(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Vec<Vec<IVec2>> {
    let (left, bottom) = (convert(origin.x + radius), convert(origin.y + radius));
    let (right, top) = (convert(origin.x + width - radius), convert(origin.y + height - radius));
    let floor = [(left, bottom), (right, bottom), (right, top), (left, top)];
    let mut corners = Vec::from(floor.map(|(x, y)| IVec2::new(x, y)));
    corners.extend(obstacles.iter().flat_map(Polygon::int_points));
    corners.sort_by_key(|corner| (corner.x, corner.y));
    corners.dedup();

    // The obstacles' sides come first, so that no triangle is partly inside one.
    let mut lines: Vec<[IVec2; 2]> =
        obstacles.iter().flat_map(|it| sides_of(it.int_points())).collect();
    let mut pairs: Vec<[IVec2; 2]> = (0..corners.len())
        .flat_map(|to| corners[..to].iter().map(|&from| [from, corners[to]]).collect::<Vec<_>>())
        .collect();
    pairs.sort_by_key(|&[from, to]| dot(to - from, to - from));
    for [from, to] in pairs {
        let is_passed = |&at: &IVec2| turn(from, to, at) == 0 && dot(from - at, to - at) < 0;
        if !corners.iter().any(is_passed) && !lines.iter().any(|&line| cross(line, [from, to])) {
            lines.push([from, to]);
        }
    }

    let is_joined = |a, b| lines.contains(&[a, b]) || lines.contains(&[b, a]);
    let mut triangles: Vec<Vec<IVec2>> = Vec::new();
    for [a, b] in lines.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
        // Of the triangles to the left of a line, the least has nothing in it.
        let tips =
            corners.iter().filter(|&&c| turn(a, b, c) > 0 && is_joined(a, c) && is_joined(b, c));
        let Some(&c) = tips.min_by_key(|&&c| turn(a, b, c)) else { continue };
        let is_known = triangles.iter().any(|it| [a, b, c].iter().all(|at| it.contains(at)));
        if !is_known && !obstacles.iter().any(|it| is_inside([a, b, c], it)) {
            triangles.push(vec![a, b, c]);
        }
    }
    triangles
}

/// Removes each portal that leaves a convex polygon.
pub fn create_polygons(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Vec<Vec<IVec2>> {
    let mut polygons = create_triangles(origin, width, height, obstacles, radius);
    // Merging only widens angles, so a portal that has to stay now has to stay for good.
    for Side { from, to, .. } in side_table(&polygons) {
        let having = |side| polygons.iter().position(|it| sides_of(it).any(|own| own == side));
        let (Some(first), Some(second)) = (having([from, to]), having([to, from])) else {
            continue;
        };
        let merged =
            [all_but_the_last(&polygons[first], to), all_but_the_last(&polygons[second], from)]
                .concat();
        if sides_of(&merged).all(|[a, b]| merged.iter().all(|&c| turn(a, b, c) >= 0)) {
            polygons[first] = merged;
            polygons.remove(second);
        }
    }
    polygons
}

pub fn create_side_table(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> SideTable {
    let polygons = create_polygons(origin, width, height, obstacles, radius);
    SideTable { sides: side_table(&polygons), polygons }
}

pub fn create_graph(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
) -> Graph {
    let SideTable { polygons, sides } = create_side_table(origin, width, height, obstacles, radius);
    let portals: Vec<Side> = sides.into_iter().filter(|side| side.polygons.len() == 2).collect();
    let middle = |side: &Side| {
        let twice = side.from + side.to;
        Vec2::new(twice.x as f32 / 2000.0, twice.y as f32 / 2000.0)
    };
    let links_of = |node: usize| {
        let shares = |other: usize| {
            portals[other].polygons.iter().any(|it| portals[node].polygons.contains(it))
        };
        (0..portals.len()).filter(|&other| other != node && shares(other)).collect()
    };
    Graph {
        polygons,
        nodes: portals.iter().map(middle).collect(),
        links: (0..portals.len()).map(links_of).collect(),
    }
}

fn side_table(polygons: &[Vec<IVec2>]) -> Vec<Side> {
    let mut sides: Vec<Side> = Vec::new();
    for (index, polygon) in polygons.iter().enumerate() {
        for [from, to] in sides_of(polygon) {
            // A neighbour runs along a shared side the other way.
            match sides.iter_mut().find(|side| [side.to, side.from] == [from, to]) {
                Some(side) => side.polygons.push(index),
                None => sides.push(Side { from, to, polygons: vec![index] }),
            }
        }
    }
    sides
}

/// The corners from `first` on, without the one before it.
fn all_but_the_last(corners: &[IVec2], first: IVec2) -> Vec<IVec2> {
    let from_first = corners.iter().cycle().skip_while(|&&corner| corner != first);
    from_first.take(corners.len() - 1).copied().collect()
}

/// It goes by the triangle's centre. All is made three times as large, so that this is a whole number.
fn is_inside([a, b, c]: [IVec2; 3], obstacle: &Polygon) -> bool {
    let tripled: Vec<IVec2> = obstacle.int_points().iter().map(|&corner| corner * 3).collect();
    point_in_polygon(&tripled, a + b + c)
}

fn sides_of(corners: &[IVec2]) -> impl Iterator<Item = [IVec2; 2]> {
    (0..corners.len()).map(|at| [corners[at], corners[(at + 1) % corners.len()]])
}

/// A touch does not count.
fn cross([a, b]: [IVec2; 2], [c, d]: [IVec2; 2]) -> bool {
    turn(a, b, c).signum() * turn(a, b, d).signum() < 0
        && turn(c, d, a).signum() * turn(c, d, b).signum() < 0
}

/// Twice the triangle's area: positive if it runs counter-clockwise.
fn turn(a: IVec2, b: IVec2, c: IVec2) -> i64 {
    dot(IVec2::new(a.y - b.y, b.x - a.x), c - a)
}

fn dot(a: IVec2, b: IVec2) -> i64 {
    i64::from(a.x) * i64::from(b.x) + i64::from(a.y) * i64::from(b.y)
}
