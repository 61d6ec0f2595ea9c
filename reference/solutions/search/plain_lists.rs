//! A* as a textbook has it: a record for each node, an open list and a closed list.
//! Of equal totals, the node that was opened first leaves first.

use std::collections::HashMap;

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Plain lists";

#[derive(Default)]
pub struct Search {
    records: HashMap<usize, Record>,
    /// Each node with its priority.
    open: Vec<(usize, f32)>,
    closed: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Record {
    from: Option<usize>,
    cost: f32,
    total: f32,
}

pub fn find_path_incremental(
    search: &mut Search,
    graph: &dyn SearchGraph,
    g: CostFn,
    h: CostFn,
    request: SearchRequest,
) -> SearchResult {
    let SearchRequest { start, goal, budget, restart, h_is_null } = request;
    let never_began = !restart && search.records.is_empty();
    if start >= graph.node_count() || goal >= graph.node_count() || budget < 1 || never_began {
        return SearchResult::InitializationError;
    }
    let target = graph.position(goal);
    if restart {
        search.records.clear();
        search.open.clear();
        search.closed.clear();
        let first = Record { from: None, cost: 0.0, total: h(graph.position(start), target) };
        search.records.insert(start, first);
        search.open.push((start, first.total));
    }

    for _ in 0..budget {
        let Some(node) = search.take_best() else {
            let nearness = if h_is_null { &heuristic_euclidean } else { h };
            let end = search.nearest(|node| nearness(graph.position(node), target));
            return SearchResult::Partial(search.path_to(end));
        };
        if node == goal {
            return SearchResult::Complete(search.path_to(goal));
        }
        search.closed.push(node);
        let (here, so_far) = (graph.position(node), search.records[&node].cost);
        for next in graph.neighbours(node) {
            let there = graph.position(next);
            let cost = so_far + g(here, there);
            let total = cost + h(there, target);
            search.offer(next, Record { from: Some(node), cost, total });
        }
    }
    SearchResult::InProgress
}

impl Search {
    fn take_best(&mut self) -> Option<usize> {
        let entries = self.open.iter().enumerate();
        let (index, &(best, _)) = entries.min_by(|(_, a), (_, b)| a.1.total_cmp(&b.1))?;
        self.open.remove(index);
        Some(best)
    }

    fn offer(&mut self, node: usize, route: Record) {
        if let Some(old) = self.records.get(&node) {
            if route.cost >= old.cost {
                return;
            }
            self.closed.retain(|&other| other != node);
        }
        self.records.insert(node, route);
        match self.open.iter_mut().find(|entry| entry.0 == node) {
            Some(entry) => entry.1 = route.total,
            None => self.open.push((node, route.total)),
        }
    }

    fn nearest(&self, estimate: impl Fn(usize) -> f32) -> usize {
        let rank = |&node: &usize| (estimate(node), self.records[&node].cost);
        *self.closed.iter().min_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap()).unwrap()
    }

    fn path_to(&self, end: usize) -> SearchPath {
        let mut nodes = vec![end];
        while let Some(from) = self.records[&nodes[nodes.len() - 1]].from {
            nodes.push(from);
        }
        nodes.reverse();
        let last = self.records[&end];
        SearchPath { nodes, cost_so_far: last.cost, estimated_total: last.total }
    }
}

pub fn cost(from: Vec2, to: Vec2) -> f32 {
    heuristic_euclidean(from, to)
}

pub fn cost_null(_from: Vec2, _to: Vec2) -> f32 {
    0.0
}

pub fn heuristic_manhattan(from: Vec2, to: Vec2) -> f32 {
    (from.x - to.x).abs() + (from.y - to.y).abs()
}

pub fn heuristic_euclidean(from: Vec2, to: Vec2) -> f32 {
    ((from.x - to.x).powi(2) + (from.y - to.y).powi(2)).sqrt()
}

pub fn heuristic_null(_: Vec2, _: Vec2) -> f32 {
    0.0
}
