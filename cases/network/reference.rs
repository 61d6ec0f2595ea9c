//! The path network: two nodes are linked when a disc can slide from one to the other.

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "The reference";

pub fn create_network(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
    nodes: &[Vec2],
) -> Vec<Vec<usize>> {
    let sides: Vec<[Vec2; 2]> = obstacles.iter().flat_map(sides_of).collect();
    // The canvas is convex, so a disc that fits at both ends is clear of the walls all the way.
    let has_room = |&node: &Vec2| {
        let Vec2 { x, y } = node - origin;
        [x, y, width - x, height - y].iter().all(|&gap| gap >= radius)
            && !obstacles.iter().any(|it| point_in_polygon(it.int_points(), whole(node)))
            && sides.iter().all(|&side| distance(node, side) >= radius)
    };
    // Segments that do not meet are nearest at an end of one. `has_room` has measured the nodes.
    let is_clear = |from: Vec2, to: Vec2| {
        sides.iter().all(|&[start, end]| {
            distance(start, [from, to]) >= radius
                && !segments_intersect(whole(from), whole(to), whole(start), whole(end))
        })
    };

    let usable: Vec<usize> = (0..nodes.len()).filter(|&node| has_room(&nodes[node])).collect();
    let mut links = vec![Vec::new(); nodes.len()];
    for (place, &from) in usable.iter().enumerate() {
        for &to in usable[place + 1..].iter().filter(|&&to| is_clear(nodes[from], nodes[to])) {
            links[from].push(to);
            links[to].push(from);
        }
    }
    links
}

fn sides_of(obstacle: &Polygon) -> impl Iterator<Item = [Vec2; 2]> {
    let corners = obstacle.points();
    (0..corners.len()).map(|at| [corners[at], corners[(at + 1) % corners.len()]])
}

fn distance(point: Vec2, [start, end]: [Vec2; 2]) -> f32 {
    let dot = |a: Vec2, b: Vec2| a.x * b.x + a.y * b.y;
    let (along, offset) = (end - start, point - start);
    let share = if start == end { 0.0 } else { dot(offset, along) / dot(along, along) };
    let gap = offset - along * share.clamp(0.0, 1.0);
    dot(gap, gap).sqrt()
}

fn whole(point: Vec2) -> IVec2 {
    IVec2::new(convert(point.x), convert(point.y))
}
