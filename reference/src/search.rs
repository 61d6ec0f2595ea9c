//! A* a few nodes at a time, on a graph that is known only through callbacks.
//!
//! The loop itself is [`astar::Search`]. This module adds the assignment's rules round it: which
//! requests are refused, and where a partial path ends.

use pathgrade_sdk::prelude::*;

use crate::astar::{self, Progress};

pub const AUTHOR: &str = "The pathgrade reference";

/// What is kept between calls.
#[derive(Clone, Debug, Default)]
pub struct Search {
    astar: astar::Search<f32>,
    has_begun: bool,
}

/// Expands up to `request.budget` nodes, and says how the search stands.
pub fn find_path_incremental(
    search: &mut Search,
    graph: &dyn SearchGraph,
    g: CostFn<'_>,
    h: CostFn<'_>,
    request: SearchRequest,
) -> SearchResult {
    let SearchRequest { start, goal, budget, restart, h_is_null } = request;
    if start.max(goal) >= graph.node_count() || budget == 0 || !(restart || search.has_begun) {
        return SearchResult::InitializationError;
    }
    let (astar, target) = (&mut search.astar, graph.position(goal));
    let weighted = Weighted { graph, g, h, target };
    if restart {
        astar.begin(&weighted, start, goal);
        search.has_begun = true;
    }
    let progress = astar.advance(&weighted, budget);

    let cost = |node| astar.cost_to(node).unwrap_or(f32::INFINITY);
    let path_to = |end| SearchPath {
        nodes: astar.path_to(end),
        cost_so_far: cost(end),
        estimated_total: cost(end) + h(graph.position(end), target),
    };
    match progress {
        Progress::Paused => SearchResult::InProgress,
        Progress::Found => SearchResult::Complete(path_to(goal)),
        Progress::Exhausted => {
            // A null H would call every node as near as any other.
            let nearness = if h_is_null { &heuristic_euclidean } else { h };
            let ranked = astar.closed().map(|n| (nearness(graph.position(n), target), cost(n), n));
            let nearest = ranked.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
            SearchResult::Partial(path_to(nearest.map_or(start, |(_, _, node)| node)))
        }
    }
}

/// The length of the straight line.
pub fn cost(from: Vec2, to: Vec2) -> f32 {
    let Vec2 { x, y } = to - from;
    (x * x + y * y).sqrt()
}

/// As G, this makes the search greedy best-first.
pub fn cost_null(_from: Vec2, _to: Vec2) -> f32 {
    0.0
}

/// Never too high where every step is along an axis.
pub fn heuristic_manhattan(from: Vec2, to: Vec2) -> f32 {
    (to.x - from.x).abs() + (to.y - from.y).abs()
}

/// Never too high where a step costs at least its length.
pub fn heuristic_euclidean(from: Vec2, to: Vec2) -> f32 {
    cost(from, to)
}

/// As H, this makes the search Dijkstra's.
pub fn heuristic_null(_from: Vec2, _to: Vec2) -> f32 {
    0.0
}

/// The callbacks as one graph with costs.
struct Weighted<'a> {
    graph: &'a dyn SearchGraph,
    g: CostFn<'a>,
    h: CostFn<'a>,
    /// The goal's position.
    target: Vec2,
}

impl astar::Graph for Weighted<'_> {
    type Cost = f32;

    fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    fn edges(&self, node: usize) -> impl Iterator<Item = (usize, f32)> {
        let here = self.graph.position(node);
        let edge = move |next| (next, (self.g)(here, self.graph.position(next)));
        self.graph.neighbours(node).into_iter().map(edge)
    }

    fn estimate(&self, node: usize, _goal: usize) -> f32 {
        (self.h)(self.graph.position(node), self.target)
    }
}
