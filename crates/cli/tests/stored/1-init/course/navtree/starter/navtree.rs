//! The navtree assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
//!
//! Replace each `todo!()`, from the top down. Keep the functions' names and types; add whatever
//! else you like.

// Delete this line when you are done: until then it hides the warnings about unused arguments.
#![allow(unused_variables)]

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Your Name";

/// Yours to design. The grader only hands it back to your functions.
pub struct NavTree {
    // You will want the layout, each node's point and links, and the nodes of each chunk.
}

/// A tree without nodes.
pub fn new_nav_tree(layout: NavLayout) -> NavTree {
    todo!()
}

/// Accepts or refuses `point`. Once it is accepted, links the nodes of the chunk that holds it.
pub fn add_node(tree: &mut NavTree, point: Vec3, can_sweep: &dyn Fn(Vec3, Vec3) -> bool) -> bool {
    // `can_sweep(a, b)` tells whether an agent can go straight from a to b, as the soil is now.
    todo!()
}

/// The links of a node, in any order. Nodes are numbered from 0 as they are accepted.
pub fn links(tree: &NavTree, node: usize) -> Vec<NavLink> {
    todo!()
}

/// The node nearest to `point`, or `None` if the tree is empty.
pub fn nearest(tree: &NavTree, point: Vec3) -> Option<usize> {
    todo!()
}

/// A shortest path from the node nearest `start` to the node nearest `goal`, with both of them.
pub fn find_path(tree: &NavTree, start: Vec3, goal: Vec3) -> Option<Vec<usize>> {
    todo!()
}
