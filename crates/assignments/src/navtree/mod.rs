//! The `navtree` assignment: a navigation graph that grows as the player digs.

mod ask;
mod facts;
mod fairness;
mod generate;
mod judge;
mod junk;
mod kind;
mod map;
mod model;
mod picture;
mod script;
mod shrink;
mod solution;
mod space;
mod tally;
#[cfg(test)]
mod tests;
mod validate;

use std::sync::Arc;

use pathgrade_harness::{Assignment, Function, Optimisation, Reference};

pub(crate) use self::map::Map;
pub(crate) use self::picture::film::film;
pub(crate) use self::space::triple;
pub(crate) use self::validate::within;

pub(crate) fn assignment() -> Assignment {
    Assignment {
        id: "navtree",
        kinds: vec![Arc::new(kind::Scripted)],
        functions: FUNCTIONS.to_vec(),
        bindings: Vec::new(),
        optimisation: Optimisation::Basic,
        reference: Reference::BuiltIn,
    }
}

const FUNCTIONS: [Function; 5] = [
    Function {
        name: "new_nav_tree",
        rust_signature: "pub fn new_nav_tree(layout: NavLayout) -> NavTree",
        rust_adapter: "glue::navtree::new_nav_tree(student::new_nav_tree)",
    },
    Function {
        name: "add_node",
        rust_signature: "pub fn add_node(tree: &mut NavTree, point: Vec3, \
                         can_sweep: &dyn Fn(Vec3, Vec3) -> bool) -> bool",
        rust_adapter: "glue::navtree::add_node(student::new_nav_tree, |a, b, c| student::add_node(a, b, c))",
    },
    Function {
        name: "links",
        rust_signature: "pub fn links(tree: &NavTree, node: usize) -> Vec<NavLink>",
        rust_adapter: "glue::navtree::links(student::new_nav_tree, |a, b| student::links(a, b).to_vec())",
    },
    Function {
        name: "nearest",
        rust_signature: "pub fn nearest(tree: &NavTree, point: Vec3) -> Option<usize>",
        rust_adapter: "glue::navtree::nearest(student::new_nav_tree, |a, b| student::nearest(a, b))",
    },
    Function {
        name: "find_path",
        rust_signature: "pub fn find_path(tree: &NavTree, start: Vec3, goal: Vec3) -> Option<Vec<usize>>",
        rust_adapter: "glue::navtree::find_path(student::new_nav_tree, |a, b, c| student::find_path(a, b, c))",
    },
];
