//! The plain way: a flat list of chunks, every due pair swept each time, and A* on a heap.
//! Ties go to the older node.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Flat chunks";

pub struct NavTree {
    layout: NavLayout,
    points: Vec<Vec3>,
    links: Vec<Vec<NavLink>>,
    chunks: Vec<Vec<usize>>,
}

pub fn new_nav_tree(layout: NavLayout) -> NavTree {
    let chunks = vec![Vec::new(); layout.chunks.iter().product()];
    NavTree { layout, points: Vec::new(), links: Vec::new(), chunks }
}

impl NavTree {
    fn chunk_of(&self, point: Vec3) -> [i32; 3] {
        let extent = (self.layout.max - self.layout.min).to_array();
        let offset = (point - self.layout.min).to_array();
        let width = |axis: usize| extent[axis] / self.layout.chunks[axis] as f32;
        [0, 1, 2].map(|axis| (offset[axis] / width(axis)).floor() as i32)
    }

    /// `None` for a chunk that is off the map.
    fn index(&self, [x, y, z]: [i32; 3]) -> Option<usize> {
        let [nx, ny, nz] = self.layout.chunks.map(|count| count as i32);
        let index = x + nx * (y + ny * z);
        let exists = (0..nx).contains(&x) && (0..ny).contains(&y) && (0..nz).contains(&z);
        exists.then_some(index as usize)
    }

    fn nodes_in(&self, chunk: [i32; 3]) -> Vec<usize> {
        self.index(chunk).map_or(Vec::new(), |index| self.chunks[index].clone())
    }

    fn nodes_around(&self, [x, y, z]: [i32; 3]) -> Vec<usize> {
        let mut nodes = Vec::new();
        for step in 0..27 {
            let [dx, dy, dz] = [step % 3 - 1, step / 3 % 3 - 1, step / 9 - 1];
            nodes.extend(self.nodes_in([x + dx, y + dy, z + dz]));
        }
        nodes
    }

    fn link(&mut self, from: usize, to: usize) {
        let length = self.points[from].distance(self.points[to]);
        if self.links[from].iter().all(|link| link.to != to) {
            self.links[from].push(NavLink { to, length });
        }
    }
}

pub fn add_node(tree: &mut NavTree, point: Vec3, can_sweep: &dyn Fn(Vec3, Vec3) -> bool) -> bool {
    let NavLayout { min, max, spacing, .. } = tree.layout;
    let (min, max, at) = (min.to_array(), max.to_array(), point.to_array());
    if !(0..3).all(|axis| min[axis] <= at[axis] && at[axis] < max[axis]) {
        return false;
    }
    let home = tree.chunk_of(point);
    let mut rivals = 0..tree.points.len();
    if rivals.any(|other| tree.points[other].distance(point) < spacing) {
        return false;
    }
    let (node, index) = (tree.points.len(), tree.index(home).unwrap());
    tree.points.push(point);
    tree.links.push(Vec::new());
    tree.chunks[index].push(node);

    let others = tree.nodes_around(home);
    for a in tree.nodes_in(home) {
        for &b in &others {
            if a != b && can_sweep(tree.points[a], tree.points[b]) {
                tree.link(a, b);
                tree.link(b, a);
            }
        }
    }
    true
}

pub fn links(tree: &NavTree, node: usize) -> Vec<NavLink> {
    tree.links[node].clone()
}

pub fn nearest(tree: &NavTree, point: Vec3) -> Option<usize> {
    let away = |node: usize| point.distance(tree.points[node]);
    let candidates = 0..tree.points.len();
    candidates.min_by(|&a, &b| away(a).total_cmp(&away(b)))
}

pub fn find_path(tree: &NavTree, start: Vec3, goal: Vec3) -> Option<Vec<usize>> {
    let (first, last) = (nearest(tree, start)?, nearest(tree, goal)?);
    let estimate = |node: usize| tree.points[node].distance(tree.points[last]);
    let mut costs = vec![f32::INFINITY; tree.points.len()];
    let mut parents = vec![first; tree.points.len()];
    costs[first] = 0.0;
    // The bits of floats that are not negative sort as the floats do.
    let mut open = BinaryHeap::from([Reverse((0, first))]);
    while let Some(Reverse((_, node))) = open.pop() {
        if node == last {
            return Some(trace(&parents, first, last));
        }
        for link in &tree.links[node] {
            let cost = costs[node] + link.length;
            if cost < costs[link.to] {
                (costs[link.to], parents[link.to]) = (cost, node);
                open.push(Reverse(((cost + estimate(link.to)).to_bits(), link.to)));
            }
        }
    }
    None
}

fn trace(parents: &[usize], first: usize, last: usize) -> Vec<usize> {
    let (mut path, mut node) = (Vec::new(), last);
    while node != first {
        path.push(node);
        node = parents[node];
    }
    path.push(first);
    path.reverse();
    path
}
