//! An ordered set for the open list, and the whole route kept with each node.
//!
//! It takes the liberties that the handout allows: totals are rounded, so near-ties go to the
//! higher node; trifling gains are ignored; H is recovered as total minus cost; and a call ends as
//! soon as the outcome is plain, even with the budget spent.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Ordered set";

#[derive(Default)]
pub struct Search {
    routes: BTreeMap<usize, SearchPath>,
    open: BTreeSet<(u32, Reverse<usize>)>,
}

impl Search {
    fn store(&mut self, node: usize, route: SearchPath) {
        // Dropping 6 of a float's 23 bits rounds it by under 1 part in 100,000.
        let key = |route: &SearchPath| (route.estimated_total.to_bits() >> 6, Reverse(node));
        if let Some(old) = self.routes.get(&node) {
            if route.cost_so_far >= old.cost_so_far * 0.999_995 {
                return;
            }
            self.open.remove(&key(old));
        }
        self.open.insert(key(&route));
        self.routes.insert(node, route);
    }
}

pub fn find_path_incremental(
    search: &mut Search,
    graph: &dyn SearchGraph,
    g: CostFn,
    h: CostFn,
    SearchRequest { start, goal, mut budget, restart, h_is_null }: SearchRequest,
) -> SearchResult {
    let nodes = 0..graph.node_count();
    let can_go_on = restart || search.routes.contains_key(&start);
    if !(nodes.contains(&start) && nodes.contains(&goal) && budget > 0 && can_go_on) {
        return SearchResult::InitializationError;
    }
    let at = |node| graph.position(node);
    let route = |nodes: Vec<usize>, cost_so_far: f32| SearchPath {
        estimated_total: cost_so_far + h(at(nodes[nodes.len() - 1]), at(goal)),
        nodes,
        cost_so_far,
    };
    if restart {
        *search = Search::default();
        search.store(start, route(vec![start], 0.0));
    }
    while let Some(&(_, Reverse(node))) = search.open.first() {
        let so_far = search.routes[&node].clone();
        if node == goal {
            return SearchResult::Complete(so_far);
        }
        let Some(left) = budget.checked_sub(1) else { return SearchResult::InProgress };
        budget = left;
        search.open.pop_first();
        for index in (0..graph.neighbours(node).len()).rev() {
            let next = graph.neighbours(node)[index];
            let longer = [&so_far.nodes[..], &[next]].concat();
            search.store(next, route(longer, so_far.cost_so_far + g(at(node), at(next))));
        }
    }
    let rank = |&(&node, route): &(&usize, &SearchPath)| match h_is_null {
        true => [cost(at(node), at(goal)), route.cost_so_far].map(f32::to_bits),
        false => [route.estimated_total - route.cost_so_far, route.cost_so_far].map(f32::to_bits),
    };
    SearchResult::Partial(search.routes.iter().min_by_key(rank).unwrap().1.clone())
}

fn norm(from: Vec2, to: Vec2, power: f32) -> f32 {
    let sum: f32 = [from.x - to.x, from.y - to.y].iter().map(|side| side.abs().powf(power)).sum();
    sum.powf(power.recip())
}

pub fn cost(from: Vec2, to: Vec2) -> f32 {
    norm(from, to, 2.0)
}

pub fn heuristic_euclidean(from: Vec2, to: Vec2) -> f32 {
    norm(from, to, 2.0)
}

pub fn heuristic_manhattan(from: Vec2, to: Vec2) -> f32 {
    norm(from, to, 1.0)
}

pub fn heuristic_null(from: Vec2, _: Vec2) -> f32 {
    norm(from, from, 1.0)
}

pub fn cost_null(_: Vec2, to: Vec2) -> f32 {
    norm(to, to, 2.0)
}
