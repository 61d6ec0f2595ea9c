//! Right solutions pass searches that no suite holds, and the facts are Dijkstra's.

use std::cell::RefCell;

use pathfinding::prelude::dijkstra;
use pathgrade_harness::{Host, Kind, Library, data, random_from, yaml};
use pathgrade_reference::search as reference;
use pathgrade_sdk::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::grid::cells::{Cell, CellGrid};
use crate::search::facts::Status;
use crate::search::metric::{Metric, is_close};
use crate::search::path::FindPath;
use crate::search::problem::{End, Problem};
use crate::tests::{generated, normalise};

#[allow(dead_code, unreachable_pub)]
#[path = "../../../../../reference/solutions/search"]
mod solutions {
    pub(super) mod lazy_heap;
    pub(super) mod ordered_set;
    pub(super) mod plain_lists;
}

type Solution<S> =
    fn(&mut S, &dyn SearchGraph, CostFn<'_>, CostFn<'_>, SearchRequest) -> SearchResult;

/// A solution that is linked into the test, in place of a library.
struct Linked<S> {
    solution: Solution<S>,
    state: S,
    reply: Vec<u8>,
}

struct Callbacks<'a>(RefCell<&'a mut dyn Host>, usize);

impl Callbacks<'_> {
    fn ask<T: DeserializeOwned>(&self, name: &str, arguments: impl Serialize) -> T {
        data::decode(&self.0.borrow_mut().serve(name, &data::encode(&arguments)).unwrap()).unwrap()
    }
}

impl SearchGraph for Callbacks<'_> {
    fn node_count(&self) -> usize {
        self.1
    }

    fn position(&self, node: usize) -> Vec2 {
        let (x, y) = self.ask("position", [node]);
        Vec2::new(x, y)
    }

    fn neighbours(&self, node: usize) -> Vec<usize> {
        self.ask("neighbours", [node])
    }
}

impl<S> Library for Linked<S> {
    fn exchange(&mut self, _: &str, arguments: &[u8], host: &mut dyn Host) -> &[u8] {
        let (_, count, start, goal, budget, restart, h_is_null): (bool, _, _, _, _, _, _) =
            data::decode(arguments).unwrap();
        let graph = &Callbacks(RefCell::new(host), count);
        let measure = |name| move |a: Vec2, b: Vec2| graph.ask(name, [[a.x, a.y], [b.x, b.y]]);
        // As the SDK's glue does.
        let [start, goal, budget] = [start, goal, i32::max(budget, 0)].map(|it| it as usize);
        let request = SearchRequest { start, goal, budget, restart, h_is_null };
        let result = (self.solution)(&mut self.state, graph, &measure("g"), &measure("h"), request);
        let (status, path) = match result {
            SearchResult::Complete(path) => ("complete", Some(path)),
            SearchResult::Partial(path) => ("partial", Some(path)),
            SearchResult::InProgress => ("in_progress", None),
            SearchResult::InitializationError => ("initialization_error", None),
        };
        let mut answer = path.map_or(json!({}), |SearchPath { nodes, cost_so_far, estimated_total }| {
            json!({ "path": nodes, "cost_so_far": cost_so_far, "estimated_total": estimated_total })
        });
        answer["status"] = status.into();
        self.reply = data::encode(&json!({ "ok": answer }));
        &self.reply
    }
}

fn all_pass(problem: &Problem) {
    fn linked<S: Default + 'static>(solution: Solution<S>) -> Box<dyn Library> {
        Box::new(Linked { solution, state: S::default(), reply: Vec::new() })
    }
    let facts = FindPath.facts(problem);
    for (name, mut library) in [
        ("reference", linked(reference::find_path_incremental)),
        ("lazy_heap", linked(solutions::lazy_heap::find_path_incremental)),
        ("ordered_set", linked(solutions::ordered_set::find_path_incremental)),
        ("plain_lists", linked(solutions::plain_lists::find_path_incremental)),
    ] {
        let transcript = FindPath.ask(problem, &mut *library).unwrap();
        if let Err(mistake) = FindPath.judge(problem, &facts, transcript) {
            panic!("{name}: {}\n{}", mistake.message, yaml::to_text(problem));
        }
    }
}

#[test]
fn right_solutions_pass_generated_searches() {
    assert!(generated(&FindPath, 1500).inspect(all_pass).count() > 2800);
}

/// Long sums of 1 and √2 are where `f32` sees gains that are not there.
#[test]
fn right_solutions_pass_wide_grids() {
    for seed in 0..24 {
        let random = &mut random_from(&seed);
        let (columns, rows, rarity) = (60, 16, random.pick(&[5, 12, 200]));
        let is_wall = |x| seed % 2 == 0 && x == columns - 2;
        let cell = |(x, _)| Cell::of(x == 0 || !is_wall(x) && !random.one_in(rarity));
        let problem = Problem {
            map: Some(CellGrid::from_fn(columns, rows, cell).into()),
            cut_corners: random.one_in(2),
            start: Some(End::Cell([0, random.below(rows)])),
            goal: Some(End::Cell([columns - 1, random.below(rows)])),
            h: [Metric::Euclidean, Metric::Manhattan, Metric::Null][seed % 3].clone(),
            budget: random.pick(&[Some(1), Some(1), Some(30)]),
            ..Problem::default()
        };
        all_pass(&normalise(&FindPath, problem).unwrap());
    }
}

#[test]
fn right_solutions_pass_what_shrinking_offers() {
    let mut tried = 0;
    for problem in generated(&FindPath, 30) {
        let candidates = FindPath.simpler(&problem).filter_map(|it| normalise(&FindPath, it).ok());
        tried += candidates.inspect(all_pass).count();
    }
    assert!(tried > 1000, "{tried}");
}

#[test]
fn the_facts_are_dijkstras() {
    const SCALE: f32 = (1_u64 << 40) as f32;
    let mut costs = 0;
    for problem in generated(&FindPath, 1500) {
        let (task, facts) = (problem.task(), FindPath.facts(&problem));
        let Ok([start, goal]) = task.ends() else { continue };
        let edges = |&from: &usize| {
            let edge = |to| (to, (task.step(from, to) * SCALE) as u64);
            task.world.neighbours(from).into_iter().map(edge).collect::<Vec<_>>()
        };
        let least = |end| dijkstra(&start, edges, |&node| node == end).map(|(_, cost)| cost);
        assert_eq!(facts.status == Status::Complete, least(goal).is_some());
        for (node, cost) in facts.ends.iter().filter_map(|end| Some((end.node, end.cost?))) {
            assert!(is_close(cost.into(), least(node).unwrap() as f64 / f64::from(SCALE)));
            costs += 1;
        }
    }
    assert!(costs > 1500, "{costs}");
}
