use std::collections::HashMap;

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 01";

type Key = (i32, i32, i32);

pub struct NavTree {
    layout: NavLayout,
    points: Vec<Vec3>,
    edges: Vec<HashMap<usize, f32>>,
    chunks: HashMap<Key, Vec<usize>>,
}

pub fn new_nav_tree(layout: NavLayout) -> NavTree {
    NavTree { layout, points: vec![], edges: vec![], chunks: HashMap::new() }
}

fn key(layout: &NavLayout, p: Vec3) -> Option<Key> {
    let part = |v: f32, lo: f32, hi: f32, n: usize| (v >= lo && v < hi).then(|| ((v - lo) * n as f32 / (hi - lo)) as i32);
    let NavLayout { min, max, chunks: [nx, ny, nz], .. } = *layout;
    Some((part(p.x, min.x, max.x, nx)?, part(p.y, min.y, max.y, ny)?, part(p.z, min.z, max.z, nz)?))
}

pub fn add_node(tree: &mut NavTree, point: Vec3, can_sweep: &dyn Fn(Vec3, Vec3) -> bool) -> bool {
    let Some(home) = key(&tree.layout, point) else { return false };
    if nearest(tree, point).is_some_and(|n| tree.points[n].distance(point) < tree.layout.spacing) {
        return false;
    }
    tree.chunks.entry(home).or_default().push(tree.points.len());
    tree.points.push(point);
    tree.edges.push(HashMap::new());
    for (k, members) in &tree.chunks {
        if (k.0 - home.0).abs() > 1 || (k.1 - home.1).abs() > 1 || (k.2 - home.2).abs() > 1 {
            continue;
        }
        for &a in &tree.chunks[&home] {
            for &b in members {
                let (p, q) = (tree.points[a], tree.points[b]);
                if a != b && !tree.edges[a].contains_key(&b) && can_sweep(p, q) {
                    tree.edges[a].insert(b, p.distance(q));
                    tree.edges[b].insert(a, p.distance(q));
                }
            }
        }
    }
    true
}

pub fn links(tree: &NavTree, node: usize) -> Vec<NavLink> {
    tree.edges[node].iter().map(|(&to, &length)| NavLink { to, length }).collect()
}

pub fn nearest(tree: &NavTree, point: Vec3) -> Option<usize> {
    let mut best = (f32::MAX, None);
    for (i, p) in tree.points.iter().enumerate() {
        if p.distance(point) < best.0 {
            best = (p.distance(point), Some(i));
        }
    }
    best.1
}

// Dijkstra. The open list is short, so a Vec will do.
pub fn find_path(tree: &NavTree, start: Vec3, goal: Vec3) -> Option<Vec<usize>> {
    let (from, to) = (nearest(tree, start)?, nearest(tree, goal)?);
    let mut best: HashMap<usize, (f32, Vec<usize>)> = HashMap::from([(from, (0.0, vec![from]))]);
    let mut open = vec![(0.0_f32, from)];
    loop {
        open.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (_, current) = open.pop()?;
        let (cost, way) = best[&current].clone();
        if current == to {
            return Some(way);
        }
        for (&next, length) in &tree.edges[current] {
            if best.get(&next).is_none_or(|known| cost + length < known.0) {
                best.insert(next, (cost + length, [&way[..], &[next]].concat()));
                open.push((cost + length, next));
            }
        }
    }
}
