use std::collections::{HashSet, VecDeque};

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 04";

#[derive(Default)]
pub struct Search;

// breadth first for now, it finds the goal
pub fn find_path_incremental(_: &mut Search, graph: &dyn SearchGraph, g: CostFn, _h: CostFn, request: SearchRequest) -> SearchResult {
    if request.start >= graph.node_count() || request.goal >= graph.node_count() {
        return SearchResult::InitializationError;
    }
    let mut queue = VecDeque::from([(vec![request.start], 0.0)]);
    let mut visited = HashSet::from([request.start]);
    loop {
        let (nodes, length) = queue.pop_front().expect("no path");
        let last = *nodes.last().unwrap();
        if last == request.goal {
            return SearchResult::Complete(SearchPath { nodes, cost_so_far: length, estimated_total: length });
        }
        for n in graph.neighbours(last).into_iter().filter(|&n| visited.insert(n)) {
            queue.push_back(([nodes.clone(), vec![n]].concat(), length + g(graph.position(last), graph.position(n))));
        }
    }
}

pub fn cost(p: Vec2, q: Vec2) -> f32 { ((p.x - q.x).powf(2.0) + (p.y - q.y).powf(2.0)).sqrt() }
pub fn heuristic_euclidean(p: Vec2, q: Vec2) -> f32 { cost(q, p) }
pub fn heuristic_manhattan(p: Vec2, q: Vec2) -> f32 { q.x - p.x + q.y - p.y }
pub fn heuristic_null(_p: Vec2, _q: Vec2) -> f32 { 0.0 }
pub fn cost_null(_p: Vec2, _q: Vec2) -> f32 { 1.0 }
