//! The search assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
//!
//! Replace each `todo!()`. Keep the names and the types; add whatever else you like.

// Delete this line when you are done: until then it hides the warnings about unused arguments.
#![allow(unused_variables)]

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Your Name";

/// What your search remembers between calls. A case begins with `Search::default()`.
#[derive(Default)]
pub struct Search {
    // Add your fields: an open list, and for each node its cost so far and where it came from.
}

/// Expands up to `request.budget` nodes, and says how the search stands.
pub fn find_path_incremental(
    search: &mut Search,
    graph: &dyn SearchGraph,
    g: CostFn,
    h: CostFn,
    request: SearchRequest,
) -> SearchResult {
    // Use the `g` and `h` that you are given, not the functions below. Call
    // `graph.neighbours(node)` each time you expand a node: that is how the grader follows you.
    todo!()
}

/// The length of the straight line.
pub fn cost(from: Vec2, to: Vec2) -> f32 {
    todo!()
}

/// The cost that makes A* a greedy best-first search.
pub fn cost_null(from: Vec2, to: Vec2) -> f32 {
    todo!()
}

/// The distance along the axes.
pub fn heuristic_manhattan(from: Vec2, to: Vec2) -> f32 {
    todo!()
}

/// The length of the straight line.
pub fn heuristic_euclidean(from: Vec2, to: Vec2) -> f32 {
    todo!()
}

/// The heuristic that makes A* Dijkstra's algorithm.
pub fn heuristic_null(from: Vec2, to: Vec2) -> f32 {
    todo!()
}

// `cargo test` runs these, and the grader does not. Add your own.
#[cfg(test)]
mod tests {
    use pathgrade_sdk::testing::TestGraph;

    use super::*;

    #[test]
    fn the_path_goes_round_a_wall() {
        let graph = TestGraph::from_map(&[
            "...", // nodes 3, 4 and 5
            ".#.", // nodes 0, 1 and 2
        ]);
        let request =
            SearchRequest { start: 0, goal: 2, budget: 100, restart: true, h_is_null: false };
        let mut search = Search::default();

        let result =
            find_path_incremental(&mut search, &graph, &cost, &heuristic_manhattan, request);

        let nodes = vec![0, 3, 4, 5, 2];
        let path = SearchPath { nodes, cost_so_far: 4.0, estimated_total: 4.0 };
        assert_eq!(result, SearchResult::Complete(path));
    }
}
