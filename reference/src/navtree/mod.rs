//! The `navtree` assignment: a navigation graph that grows as the player digs.
//!
//! The bounds are divided into chunks, and an addition looks only at the chunks around it. Its
//! cost therefore follows the density of the nodes, and not their number.
//!
//! ```
//! use pathgrade_reference::navtree::{add_node, find_path, new_nav_tree};
//! use pathgrade_sdk::prelude::*;
//!
//! let (min, max) = (Vec3::new(0.0, 0.0, 0.0), Vec3::new(12.0, 4.0, 4.0));
//! let mut tree = new_nav_tree(NavLayout { min, max, chunks: [3, 1, 1], spacing: 1.25 });
//! for x in [2.0, 10.0, 6.0] {
//!     assert!(add_node(&mut tree, Vec3::new(x, 2.0, 2.0), &|_, _| true));
//! }
//! // The outer chunks are not neighbours, so the way leads through the middle one.
//! assert_eq!(find_path(&tree, min, max), Some(vec![0, 2, 1]));
//! ```

mod chunks;
mod network;
mod short_list;

use pathgrade_sdk::prelude::*;

use self::chunks::Chunks;
use self::network::Network;
use crate::astar::{Graph, Search};

pub const AUTHOR: &str = "The pathgrade reference";

/// Nodes, numbered from 0 in the order that they were accepted, and their links.
#[derive(Clone, Debug)]
pub struct NavTree {
    spacing: f32,
    chunks: Chunks,
    network: Network,
}

/// A tree without nodes.
pub fn new_nav_tree(layout: NavLayout) -> NavTree {
    NavTree { spacing: layout.spacing, chunks: Chunks::new(layout), network: Network::default() }
}

/// Adds a node, unless `point` is outside the bounds or nearer than the spacing to another.
///
/// Every node of its chunk, old or new, is then linked to each node of that chunk and of the
/// neighbouring ones to which `can_sweep` finds the way clear.
pub fn add_node(tree: &mut NavTree, point: Vec3, can_sweep: &dyn Fn(Vec3, Vec3) -> bool) -> bool {
    let NavTree { spacing, chunks, network } = tree;
    if !chunks.contains(point)
        || chunks.around(point, *spacing).iter().any(|other| other.point.distance(point) < *spacing)
    {
        return false;
    }
    let home = chunks.locate(point);
    chunks.insert(home, network.add(point));

    let residents = chunks.residents(home);
    let neighbours = chunks.neighbours(home);
    let mut clear = Vec::new();
    for (index, a) in residents.iter().enumerate() {
        for b in residents[..index].iter().chain(&neighbours) {
            // Soil is never filled in, so a pair that is linked needs no second sweep.
            if !network.is_linked(a.node, b.node) && can_sweep(a.point, b.point) {
                clear.push((a.node, b.node));
            }
        }
    }
    // In a loop of their own, the far ends' lists are fetched from memory side by side.
    clear.into_iter().for_each(|(a, b)| network.link(a, b));
    true
}

/// The links of a node. There are none if there is no such node.
pub fn links(tree: &NavTree, node: usize) -> Vec<NavLink> {
    tree.network.edges(node).map(|(to, length)| NavLink { to, length }).collect()
}

/// The node nearest to `point`, which may be outside the bounds. `None` if the tree is empty.
pub fn nearest(tree: &NavTree, point: Vec3) -> Option<usize> {
    let mut reach = tree.chunks.narrowest_width().max(f32::EPSILON);
    while tree.network.node_count() > 0 && reach.is_finite() {
        let near = tree.chunks.around(point, reach);
        let found = near.iter().map(|at| (at.point.distance(point), at.node));
        match found.min_by(|a, b| a.0.total_cmp(&b.0)) {
            // Beyond `reach`, a chunk that was not searched could hold a nearer node.
            Some((distance, node)) if distance <= reach => return Some(node as usize),
            Some((distance, _)) => reach = distance,
            None => reach *= 2.0,
        }
    }
    None
}

/// A shortest path from the node nearest `start` to the node nearest `goal`, with both of them.
pub fn find_path(tree: &NavTree, start: Vec3, goal: Vec3) -> Option<Vec<usize>> {
    let (first, last) = (nearest(tree, start)?, nearest(tree, goal)?);
    let mut search: Search<f32> = Search::default();
    search.find(&tree.network, first, last).map(|_| search.path_to(last))
}
