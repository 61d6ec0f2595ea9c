use std::collections::{BTreeSet, HashMap};

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 01";

#[derive(Default)]
pub struct Search {
    // node -> (previous node, g, f)
    seen: HashMap<usize, (usize, f32, f32)>,
    // f is never negative, so its bits sort the same way
    frontier: BTreeSet<(u32, usize)>,
}

impl Search {
    fn route(&self, mut at: usize) -> SearchPath {
        let (_, cost_so_far, estimated_total) = self.seen[&at];
        let mut nodes = vec![at];
        while self.seen[&at].0 != at {
            at = self.seen[&at].0;
            nodes.insert(0, at);
        }
        SearchPath { nodes, cost_so_far, estimated_total }
    }
}

pub fn find_path_incremental(s: &mut Search, graph: &dyn SearchGraph, g: CostFn, h: CostFn, r: SearchRequest) -> SearchResult {
    let n = graph.node_count();
    if r.start >= n || r.goal >= n || r.budget == 0 || (!r.restart && s.seen.is_empty()) {
        return SearchResult::InitializationError;
    }
    let pos = |i| graph.position(i);
    if r.restart {
        let f = h(pos(r.start), pos(r.goal));
        s.seen = HashMap::from([(r.start, (r.start, 0.0, f))]);
        s.frontier = BTreeSet::from([(f.to_bits(), r.start)]);
    }
    for _ in 0..r.budget {
        match s.frontier.pop_first() {
            Some((_, u)) if u == r.goal => return SearchResult::Complete(s.route(u)),
            Some((_, u)) => {
                for v in graph.neighbours(u) {
                    let new_g = s.seen[&u].1 + g(pos(u), pos(v));
                    if s.seen.get(&v).is_none_or(|old| new_g < old.1) {
                        let f = new_g + h(pos(v), pos(r.goal));
                        if let Some(old) = s.seen.insert(v, (u, new_g, f)) {
                            s.frontier.remove(&(old.2.to_bits(), v));
                        }
                        s.frontier.insert((f.to_bits(), v));
                    }
                }
            }
            None => {
                let left = |i| if r.h_is_null { cost(pos(i), pos(r.goal)) } else { h(pos(i), pos(r.goal)) };
                let closest = s.seen.iter().map(|(&i, seen)| (left(i).to_bits(), seen.1.to_bits(), i)).min();
                return SearchResult::Partial(s.route(closest.unwrap().2));
            }
        }
    }
    SearchResult::InProgress
}

pub fn cost(a: Vec2, b: Vec2) -> f32 { (a.x - b.x).hypot(a.y - b.y) }
pub fn cost_null(_: Vec2, _: Vec2) -> f32 { 0.0 }
pub fn heuristic_manhattan(a: Vec2, b: Vec2) -> f32 { (a.x - b.x).abs() + (a.y - b.y).abs() }
pub fn heuristic_euclidean(a: Vec2, b: Vec2) -> f32 { cost(a, b) }
pub fn heuristic_null(_: Vec2, _: Vec2) -> f32 { 0.0 }
