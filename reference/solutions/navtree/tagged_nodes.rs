//! No list of chunks at all: each node is tagged with its own. Distances are compared squared, and
//! paths come from relaxing links through a first-in, first-out queue.

use std::collections::VecDeque;

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Tagged nodes";

struct Node {
    point: Vec3,
    tag: [usize; 3],
    links: Vec<NavLink>,
}

pub struct Graph {
    layout: NavLayout,
    nodes: Vec<Node>,
    /// Kept between searches: by node, its cost and its parent.
    routes: Vec<Option<(f32, usize)>>,
}

pub fn new_nav_tree(layout: NavLayout) -> Graph {
    Graph { layout, nodes: Vec::new(), routes: Vec::new() }
}

fn squared(Vec3 { x, y, z }: Vec3) -> f32 {
    x.mul_add(x, y.mul_add(y, z * z))
}

/// Counts the walls at or below a coordinate.
fn slot(at: f32, min: f32, max: f32, count: usize) -> Option<usize> {
    let width = (max - min) / count as f32;
    let walls = (0..=count).filter(|&wall| min + wall as f32 * width <= at).count();
    (1..=count).contains(&walls).then(|| walls - 1)
}

pub fn add_node(graph: &mut Graph, point: Vec3, can_sweep: &dyn Fn(Vec3, Vec3) -> bool) -> bool {
    let Graph { layout: NavLayout { min, max, chunks, spacing }, ref mut nodes, .. } = *graph;
    let (Some(x), Some(y), Some(z)) = (
        slot(point.x, min.x, max.x, chunks[0]),
        slot(point.y, min.y, max.y, chunks[1]),
        slot(point.z, min.z, max.z, chunks[2]),
    ) else {
        return false;
    };
    if nodes.iter().any(|node| squared(node.point - point) < spacing * spacing) {
        return false;
    }
    let tag = [x, y, z];
    nodes.push(Node { point, tag, links: Vec::new() });

    let is_near = |&node: &usize| (0..3).all(|i| nodes[node].tag[i].abs_diff(tag[i]) < 2);
    let near: Vec<usize> = (0..nodes.len()).filter(is_near).collect();
    for (place, &a) in near.iter().enumerate() {
        for &b in &near[..place] {
            if (nodes[a].tag == tag || nodes[b].tag == tag)
                && !nodes[a].links.iter().any(|link| link.to == b)
                && can_sweep(nodes[a].point, nodes[b].point)
            {
                let length = squared(nodes[a].point - nodes[b].point).sqrt();
                nodes[a].links.push(NavLink { to: b, length });
                nodes[b].links.push(NavLink { to: a, length });
            }
        }
    }
    true
}

pub fn links(graph: &Graph, node: usize) -> &[NavLink] {
    &graph.nodes[node].links
}

pub fn nearest(graph: &Graph, point: Vec3) -> Option<usize> {
    let ranked = graph.nodes.iter().map(|node| (squared(node.point - point), -node.point.z));
    let best = ranked.enumerate().reduce(|best, next| if next.1 < best.1 { next } else { best });
    best.map(|(node, _)| node)
}

pub fn find_path(graph: &mut Graph, start: Vec3, goal: Vec3) -> Option<Vec<usize>> {
    let (first, last) = (nearest(graph, start)?, nearest(graph, goal)?);
    let Graph { nodes, routes, .. } = graph;
    routes.clear();
    routes.resize(nodes.len(), None);
    routes[first] = Some((0.0, first));
    let mut queue = VecDeque::from([first]);
    while let Some(node) = queue.pop_front() {
        let (so_far, _) = routes[node]?;
        for &NavLink { to, length } in &nodes[node].links {
            if routes[to].is_none_or(|(known, _)| so_far + length < known) {
                routes[to] = Some((so_far + length, node));
                if !queue.contains(&to) {
                    queue.push_back(to);
                }
            }
        }
    }
    let mut path = VecDeque::from([last]);
    while path[0] != first {
        path.push_front(routes[path[0]]?.1);
    }
    Some(path.into())
}
