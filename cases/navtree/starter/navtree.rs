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

// `cargo test` runs these, and the grader does not. Add your own.
#[cfg(test)]
mod tests {
    use pathgrade_sdk::testing::TestTerrain;

    use super::*;

    #[test]
    fn a_wall_keeps_two_nodes_apart() {
        let (min, max) = (Vec3::new(0.0, 0.0, 0.0), Vec3::new(8.0, 4.0, 4.0));
        let mut tree = new_nav_tree(NavLayout { min, max, chunks: [2, 1, 1], spacing: 1.25 });
        let mut terrain = TestTerrain::open();
        terrain.add_soil(Vec3::new(4.0, 0.0, 0.0), Vec3::new(5.0, 4.0, 4.0));

        for x in [1.0, 3.0, 7.0] {
            assert!(add_node(&mut tree, Vec3::new(x, 2.0, 2.0), &|a, b| terrain.can_sweep(a, b)));
        }

        assert_eq!(links(&tree, 0), [NavLink { to: 1, length: 2.0 }]);
        assert_eq!(links(&tree, 2), []);
    }
}
