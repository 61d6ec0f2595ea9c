use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 03";

#[derive(Clone, Copy, PartialEq)]
enum Mark { New, Open, Closed }

#[derive(Default)]
pub struct Search { mark: Vec<Mark>, dist: Vec<f32>, prev: Vec<Option<usize>> }

pub fn find_path_incremental(search: &mut Search, graph: &dyn SearchGraph, g: CostFn, h: CostFn, request: SearchRequest) -> SearchResult {
    let count = graph.node_count();
    if request.start >= count || request.goal >= count || request.budget < 1 {
        return SearchResult::InitializationError;
    }
    if request.restart {
        *search = Search { mark: vec![Mark::New; count], dist: vec![0.0; count], prev: vec![None; count] };
        search.mark[request.start] = Mark::Open;
    } else if search.mark.is_empty() {
        return SearchResult::InitializationError;
    }
    let Search { mark, dist, prev } = search;
    let goal = graph.position(request.goal);
    let least = |mark: &[Mark], wanted: Mark, key: &dyn Fn(usize) -> f32| {
        (0..count).filter(|&i| mark[i] == wanted).min_by(|&a, &b| key(a).total_cmp(&key(b)))
    };
    for _ in 0..request.budget {
        let current = least(mark, Mark::Open, &|i| dist[i] + h(graph.position(i), goal));
        let Some(current) = current.filter(|&i| i != request.goal) else {
            let end = current.or_else(|| least(mark, Mark::Closed, &|i| cost(graph.position(i), goal))).unwrap();
            let mut nodes: Vec<usize> = std::iter::successors(Some(end), |&i| prev[i]).collect();
            nodes.reverse();
            let path = SearchPath { nodes, cost_so_far: dist[end], estimated_total: dist[end] + h(graph.position(end), goal) };
            return if end == request.goal { SearchResult::Complete(path) } else { SearchResult::Partial(path) };
        };
        mark[current] = Mark::Closed;
        for other in graph.neighbours(current) {
            let d = dist[current] + g(graph.position(current), graph.position(other));
            // closed nodes are done
            if mark[other] == Mark::New || (mark[other] == Mark::Open && d < dist[other]) {
                (mark[other], dist[other], prev[other]) = (Mark::Open, d, Some(current));
            }
        }
    }
    SearchResult::InProgress
}

pub fn cost(from: Vec2, to: Vec2) -> f32 {
    let d = to - from;
    f32::sqrt(d.x * d.x + d.y * d.y)
}
pub fn heuristic_euclidean(from: Vec2, to: Vec2) -> f32 { cost(from, to) }
pub fn heuristic_manhattan(from: Vec2, to: Vec2) -> f32 { f32::abs(to.x - from.x) + f32::abs(to.y - from.y) }
pub fn cost_null(_from: Vec2, _to: Vec2) -> f32 { 0. }
pub fn heuristic_null(_from: Vec2, _to: Vec2) -> f32 { 0. }
