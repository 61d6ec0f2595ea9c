// HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.

#![allow(unused_variables)]

pub const AUTHOR: &str = "Your Name";

/// The towns of a shortest route, with both its ends. A road is two towns and its length.
pub fn shortest_route(roads: &[(usize, usize, u32)], from: usize, to: usize) -> Option<Vec<usize>> {
    todo!()
}
