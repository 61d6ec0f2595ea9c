//! What all right answers to a search share, and whether a search can be judged fairly.

use std::cell::RefCell;
use std::fmt;

use pathgrade_harness::Flaw;
use pathgrade_reference::astar::{Cost, Search};
use pathgrade_sdk::{SearchGraph, SearchPath, SearchResult};
use serde::{Deserialize, Serialize};

use super::metric::{Metric, NOISE, is_close};
use super::task::Task;
use crate::shared::{NO_GOAL, a_star, dijkstra, refuse};

/// Of one node, by the reference. A submission is stopped only after many times this.
const MOST_EXPANSIONS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    Complete,
    Partial,
    InProgress,
    InitializationError,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Facts {
    pub status: Status,
    /// Where the path may end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ends: Vec<Ending>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ending {
    pub node: usize,
    /// Of the path, unless right searches may differ on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<f32>,
}

impl Facts {
    pub(super) fn of(task: &Task) -> Self {
        let Ok([start, goal]) = task.ends() else {
            return Self { status: Status::InitializationError, ends: Vec::new() };
        };
        let ending = |node, cost: Option<f64>| Ending {
            node,
            cost: cost.filter(|_| task.g != Metric::Null).map(|cost| cost as f32),
        };
        let to_goal = flood::<f64>(task, goal, &|node| task.world.predecessors(node));
        if let Some(cost) = to_goal.cost_to(start) {
            let overestimates = |node| {
                let limit = to_goal.cost_to(node).map(|cost| cost * (1.0 + NOISE));
                Some(f64::from(task.estimate(node, goal))) > limit
            };
            let cost = Some(cost).filter(|_| !to_goal.closed().any(overestimates));
            return Self { status: Status::Complete, ends: vec![ending(goal, cost)] };
        }
        // A search that runs dry has the least cost of every node, whatever its H.
        let mut ends = nearest(task, start, goal);
        if task.exact_ties {
            let least = least_cost(&ends);
            ends.retain(|end| is_close(end.cost, least));
        }
        let ends = ends.iter().map(|end| ending(end.node, Some(end.cost))).collect();
        Self { status: Status::Partial, ends }
    }

    /// Where right searches differ in cost, the reference's path is only one of theirs.
    pub(super) fn reference_title(&self) -> &'static str {
        match self.ends.first() {
            Some(ending) if ending.cost.is_some() => "A best path",
            Some(_) => "A right path",
            None => "The graph",
        }
    }
}

/// Refuses a search that a right solution could fail.
pub(super) fn check_fairness(task: &Task) -> Result<(), Flaw> {
    let earlier = task.earlier.map(|request| task.nodes(request));
    let earlier = earlier.and_then(|[start, goal]| Some([start?, goal?]));
    if task.ends().into_iter().chain(earlier).any(|ends| reopens_too_often(task, ends)) {
        let cause = format!("this H makes A* expand a node over {MOST_EXPANSIONS} times");
        return refuse("h", cause);
    }
    let (Ok([start, goal]), true) = (task.ends(), task.exact_ties) else { return Ok(()) };
    let ends = nearest(task, start, goal);
    let ways_to_get_h: [fn(&Candidate) -> f64; 3] = [
        |end| end.nearness,
        |end| (end.cost + end.nearness) - end.cost,
        |end| f64::from((end.cost_in_f32 + end.nearness as f32) - end.cost_in_f32),
    ];
    let picks_the_cheapest = |h: &fn(&Candidate) -> f64| {
        let pick = ends.iter().min_by(|a, b| h(a).total_cmp(&h(b)).then(a.cost.total_cmp(&b.cost)));
        pick.is_none_or(|pick| is_close(pick.cost, least_cost(&ends)))
    };
    if ways_to_get_h.iter().all(picks_the_cheapest) {
        return Ok(());
    }
    let cause = "the tie is not exact: rounding could lead a right search to the dearer end";
    refuse("exact_ties", cause)
}

struct Candidate {
    node: usize,
    nearness: f64,
    cost: f64,
    /// Summed step by step.
    cost_in_f32: f32,
}

/// The nodes within reach that are nearest the goal, or within noise of it.
fn nearest(task: &Task, start: usize, goal: usize) -> Vec<Candidate> {
    let reach = flood::<f64>(task, start, &|node| task.world.neighbours(node));
    let rounded = flood::<f32>(task, start, &|node| task.world.neighbours(node));
    let candidate = |node| {
        let (cost, cost_in_f32) = (reach.cost_to(node)?, rounded.cost_to(node)?);
        Some(Candidate { node, nearness: task.nearness(node, goal).into(), cost, cost_in_f32 })
    };
    let mut ends: Vec<Candidate> = (0..task.world.node_count()).filter_map(candidate).collect();
    // H may be recovered as total minus cost, so its noise is that of a total.
    let noise = |end: &Candidate| NOISE * (end.cost + end.nearness);
    let bar = ends.iter().map(|end| end.nearness + noise(end)).fold(f64::INFINITY, f64::min);
    ends.retain(|end| end.nearness - noise(end) <= bar);
    ends
}

fn least_cost(ends: &[Candidate]) -> f64 {
    ends.iter().map(|end| end.cost).fold(f64::INFINITY, f64::min)
}

fn reopens_too_often(task: &Task, [start, goal]: [usize; 2]) -> bool {
    let expansions = RefCell::new(vec![0; task.world.node_count()]);
    let neighbours = |node: usize| {
        let count = &mut expansions.borrow_mut()[node];
        *count += 1;
        if *count > MOST_EXPANSIONS { Vec::new() } else { task.world.neighbours(node) }
    };
    let edges = |node| costed::<f64>(task, node, neighbours(node));
    a_star(task.world.node_count(), [start, goal], edges, |node| task.estimate(node, goal).into());
    expansions.take().into_iter().any(|count| count > MOST_EXPANSIONS)
}

/// The least cost from `source` to every node within reach.
fn flood<C: Cost + From<f32>>(
    task: &Task,
    source: usize,
    neighbours: &dyn Fn(usize) -> Vec<usize>,
) -> Search<C> {
    dijkstra(task.world.node_count(), [source, NO_GOAL], |node| {
        costed(task, node, neighbours(node))
    })
}

/// Gives G in `C`, to be summed in it. Facts use `f64`, which adds next to no rounding of its own.
fn costed<C: From<f32>>(
    task: &Task,
    from: usize,
    neighbours: Vec<usize>,
) -> impl Iterator<Item = (usize, C)> {
    neighbours.into_iter().map(move |to| (to, task.step(from, to).into()))
}

impl Status {
    /// Takes apart the result of a search that had no budget.
    pub(super) fn split(result: SearchResult) -> (Self, Option<SearchPath>) {
        match result {
            SearchResult::Complete(path) => (Self::Complete, Some(path)),
            SearchResult::Partial(path) => (Self::Partial, Some(path)),
            _ => (Self::InitializationError, None),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Complete => "complete",
            Self::Partial => "partial",
            Self::InProgress => "in progress",
            Self::InitializationError => "an initialization error",
        })
    }
}
