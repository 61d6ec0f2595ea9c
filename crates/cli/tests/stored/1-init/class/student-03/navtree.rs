use std::collections::VecDeque;

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 03";

pub struct NavTree {
    bounds: NavLayout,
    // The point, its chunk and its links.
    nodes: Vec<(Vec3, [f32; 3], Vec<NavLink>)>,
}

pub fn new_nav_tree(layout: NavLayout) -> NavTree {
    NavTree { bounds: layout, nodes: Vec::new() }
}

// Only the new node needs links: the others got theirs when they were added.
pub fn add_node(tree: &mut NavTree, point: Vec3, can_sweep: &dyn Fn(Vec3, Vec3) -> bool) -> bool {
    let b = tree.bounds;
    let (offset, size) = ((point - b.min).to_array(), (b.max - b.min).to_array());
    if (0..3).any(|i| offset[i] < 0.0 || offset[i] > size[i]) || tree.nodes.iter().any(|n| n.0.distance(point) < b.spacing) {
        return false;
    }
    let chunk = [0, 1, 2].map(|i| (offset[i] / size[i] * b.chunks[i] as f32).floor());
    let (id, mut mine) = (tree.nodes.len(), Vec::new());
    for (to, other) in tree.nodes.iter_mut().enumerate() {
        if (0..3).all(|i| (other.1[i] - chunk[i]).abs() < 1.5) && can_sweep(point, other.0) {
            let length = point.distance(other.0);
            other.2.push(NavLink { to: id, length });
            mine.push(NavLink { to, length });
        }
    }
    tree.nodes.push((point, chunk, mine));
    true
}

pub fn links(tree: &NavTree, node: usize) -> Vec<NavLink> {
    tree.nodes[node].2.clone()
}

pub fn nearest(tree: &NavTree, point: Vec3) -> Option<usize> {
    (0..tree.nodes.len()).min_by_key(|&i| (tree.nodes[i].0.distance(point) * 10000.0) as u32)
}

// Breadth first.
pub fn find_path(tree: &NavTree, start: Vec3, goal: Vec3) -> Option<Vec<usize>> {
    let (s, g) = (nearest(tree, start)?, nearest(tree, goal)?);
    let mut seen = vec![false; tree.nodes.len()];
    seen[s] = true;
    let mut ways = VecDeque::from([vec![s]]);
    while let Some(way) = ways.pop_front() {
        if way.ends_with(&[g]) {
            return Some(way);
        }
        for link in &tree.nodes[way[way.len() - 1]].2 {
            if !std::mem::replace(&mut seen[link.to], true) {
                ways.push_back(way.iter().copied().chain([link.to]).collect());
            }
        }
    }
    None
}
