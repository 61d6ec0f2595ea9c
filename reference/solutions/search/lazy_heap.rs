//! A binary heap whose stale entries stay until they surface, and then cost a unit of the budget.
//! Costs are summed in `f64`, and of equal totals the newest leaves first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Lazy heap";

#[derive(Default)]
pub struct Search {
    costs: Vec<f64>,
    parents: Vec<usize>,
    /// The number of each node's newest entry.
    newest: Vec<usize>,
    /// The bits of a total, which sort as it does; the entry's number; the node.
    heap: BinaryHeap<(Reverse<u64>, usize, usize)>,
    entries: usize,
}

pub fn find_path_incremental(
    search: &mut Search,
    graph: &dyn SearchGraph,
    g: CostFn,
    h: CostFn,
    request: SearchRequest,
) -> SearchResult {
    let (count, start, goal) = (graph.node_count(), request.start, request.goal);
    if start.max(goal) >= count || request.budget == 0 || !request.restart && search.entries == 0 {
        return SearchResult::InitializationError;
    }
    let estimate = |node| f64::from(h(graph.position(node), graph.position(goal)));
    let reach = |search: &mut Search, node: usize, parent: usize, cost: f64| {
        search.entries += 1;
        (search.costs[node], search.parents[node]) = (cost, parent);
        search.newest[node] = search.entries;
        search.heap.push((Reverse((cost + estimate(node)).to_bits()), search.entries, node));
    };
    let path = |search: &Search, end: usize| {
        let back = |&node: &usize| (node != start).then(|| search.parents[node]);
        let mut nodes: Vec<usize> = std::iter::successors(Some(end), back).collect();
        nodes.reverse();
        let steps =
            nodes.windows(2).map(|pair| g(graph.position(pair[0]), graph.position(pair[1])));
        let cost_so_far: f32 = steps.sum();
        SearchPath { nodes, cost_so_far, estimated_total: cost_so_far + estimate(end) as f32 }
    };
    if request.restart {
        let (costs, zeros) = (vec![f64::INFINITY; count], vec![0; count]);
        *search = Search { costs, parents: zeros.clone(), newest: zeros, ..Search::default() };
        reach(search, start, start, 0.0);
    }

    for _ in 0..request.budget {
        let Some((_, entry, node)) = search.heap.pop() else {
            let rank = |&node: &usize| {
                let straight = || f64::from(cost(graph.position(node), graph.position(goal)));
                let nearness = if request.h_is_null { straight() } else { estimate(node) };
                (nearness.to_bits(), search.costs[node].to_bits(), Reverse(node))
            };
            let reached = (0..count).filter(|&node| search.costs[node].is_finite());
            return SearchResult::Partial(path(search, reached.min_by_key(rank).unwrap_or(start)));
        };
        if entry != search.newest[node] {
            continue;
        }
        let neighbours = graph.neighbours(node);
        if node == goal {
            return SearchResult::Complete(path(search, goal));
        }
        for next in neighbours {
            let through = search.costs[node] + g(graph.position(node), graph.position(next)) as f64;
            if through < search.costs[next] {
                reach(search, next, node, through);
            }
        }
    }
    SearchResult::InProgress
}

pub fn cost(from: Vec2, to: Vec2) -> f32 {
    let offset = to - from;
    f64::hypot(offset.x.into(), offset.y.into()) as f32
}

pub fn heuristic_manhattan(from: Vec2, to: Vec2) -> f32 {
    cost(from, Vec2::new(to.x, from.y)) + cost(Vec2::new(to.x, from.y), to)
}

pub fn cost_null(_: Vec2, _: Vec2) -> f32 {
    0.0
}

pub fn heuristic_euclidean(from: Vec2, to: Vec2) -> f32 {
    cost(to, from)
}

pub fn heuristic_null(from: Vec2, to: Vec2) -> f32 {
    cost_null(from, to)
}
