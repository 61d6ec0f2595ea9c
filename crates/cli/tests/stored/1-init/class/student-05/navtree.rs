use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 05";

pub struct NavTree {
    nodes: Vec<Vec3>,
}

pub fn new_nav_tree(_layout: NavLayout) -> NavTree {
    NavTree { nodes: Vec::new() }
}

pub fn add_node(tree: &NavTree, point: Vec3, _can_sweep: &dyn Fn(Vec3, Vec3) -> bool) -> bool {
    tree.nodes.push(point);
    true
}
