//! Chunks in a hash map, arithmetic in `f64`, and Dijkstra's algorithm from the goal on an ordered
//! set. Ties go to the younger node.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Hashed chunks";

pub struct NavTree {
    layout: NavLayout,
    nodes: Vec<(Vec3, BTreeSet<usize>)>,
    chunks: HashMap<[i64; 3], Vec<usize>>,
}

pub fn new_nav_tree(layout: NavLayout) -> NavTree {
    NavTree { layout, nodes: Vec::new(), chunks: HashMap::new() }
}

fn wide(point: Vec3) -> [f64; 3] {
    point.to_array().map(f64::from)
}

fn gap(a: Vec3, b: Vec3) -> f64 {
    let (a, b) = (wide(a), wide(b));
    (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2])
}

pub fn add_node(tree: &mut NavTree, point: Vec3, can_sweep: impl Fn(Vec3, Vec3) -> bool) -> bool {
    let NavTree { layout, nodes, chunks } = tree;
    let (min, max, at) = (wide(layout.min), wide(layout.max), wide(point));
    let shares = [0, 1, 2].map(|axis| (at[axis] - min[axis]) / (max[axis] - min[axis]));
    let is_too_near = |other: Vec3| {
        (other.x - point.x).abs() <= layout.spacing && gap(other, point) < layout.spacing.into()
    };
    if shares.iter().any(|share| !(0.0..1.0).contains(share))
        || nodes.iter().any(|&(other, _)| is_too_near(other))
    {
        return false;
    }
    let home @ [x, y, z] = [0, 1, 2].map(|axis| (shares[axis] * layout.chunks[axis] as f64) as i64);
    chunks.entry(home).or_default().push(nodes.len());
    nodes.push((point, BTreeSet::new()));

    let rows = (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| (x, y)));
    let around = rows.flat_map(|(x, y)| (z - 1..=z + 1).map(move |z| [x, y, z]));
    for &far in around.filter_map(|chunk| chunks.get(&chunk)).flatten() {
        for &near in chunks[&home].iter().filter(|&&near| near != far) {
            if !nodes[near].1.contains(&far) && can_sweep(nodes[far].0, nodes[near].0) {
                nodes[near].1.insert(far);
                nodes[far].1.insert(near);
            }
        }
    }
    true
}

pub fn links(tree: &NavTree, node: usize) -> Vec<NavLink> {
    let (point, others) = &tree.nodes[node];
    let link = |&to: &usize| NavLink { to, length: gap(*point, tree.nodes[to].0) as f32 };
    others.iter().rev().map(link).collect()
}

pub fn nearest(tree: &NavTree, point: Vec3) -> Option<usize> {
    (0..tree.nodes.len()).rev().min_by_key(|&node| gap(tree.nodes[node].0, point).to_bits())
}

pub fn find_path(tree: &NavTree, start: Vec3, goal: Vec3) -> Option<Vec<usize>> {
    let (first, last) = (nearest(tree, start)?, nearest(tree, goal)?);
    // For each node that is settled, the next one on the way to the goal.
    let mut onward = HashMap::new();
    let mut waiting = BTreeSet::from([(0, Reverse(last), None)]);
    while !onward.contains_key(&first) {
        let (micrometres, Reverse(node), next) = waiting.pop_first()?;
        if onward.contains_key(&node) {
            continue;
        }
        onward.insert(node, next);
        for link in links(tree, node) {
            let further = micrometres + (f64::from(link.length) * 1e6).round() as u64;
            waiting.insert((further, Reverse(link.to), Some(node)));
        }
    }
    Some(std::iter::successors(Some(first), |node| onward[node]).collect())
}
