//! A problem made ready to search: its graph, its G and H, and the calls to make.

use std::collections::HashMap;

use pathgrade_harness::Flaw;
use pathgrade_reference::search as reference;
use pathgrade_sdk::prelude::*;

use super::metric::Metric;
use super::problem::{End, Problem};
use super::world::World;
use crate::shared::{Under, bits, pair, refuse};

/// The budget of a case that gives none.
pub(super) const NO_LIMIT: i32 = i32::MAX;
const MAX_ESTIMATE: f32 = 1e6;

pub(super) struct Task {
    pub world: World,
    pub g: Metric,
    pub h: Metric,
    pub request: Request,
    pub earlier: Option<Request>,
    pub resume: bool,
    pub exact_ties: bool,
    /// Where H is a table: its entries, by the bits of their nodes' positions.
    table: HashMap<[u32; 2], f32>,
}

/// As the ABI has it, where any of these may be negative.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub start: i32,
    pub goal: i32,
    pub budget: i32,
}

impl Problem {
    /// For a problem in normal form.
    pub(super) fn task(&self) -> Task {
        Task::new(self).expect("the problem was checked when it was normalised")
    }
}

impl Task {
    pub(super) fn new(problem: &Problem) -> Result<Self, Flaw> {
        let world = World::new(problem)?;
        let number = |end: Option<End>, key: &str| {
            let missing = || Flaw::new(format!("the key `{key}` is missing"));
            world.number(end.ok_or_else(missing)?).under(key)
        };
        let read = |start, goal, budget: Option<i32>| {
            let (start, goal) = (number(start, "start")?, number(goal, "goal")?);
            Ok::<_, Flaw>(Request { start, goal, budget: budget.unwrap_or(NO_LIMIT) })
        };
        let request = read(problem.start, problem.goal, problem.budget)?;
        let earlier = problem.earlier.map(|it| read(Some(it.start), Some(it.goal), it.budget));
        let earlier = earlier.transpose().under("earlier")?;
        if earlier.is_some() && problem.resume {
            let cause = "`resume` is for a search that never began, so it cannot have an `earlier`";
            return refuse("resume", cause);
        }
        if matches!(problem.g, Metric::Table(_)) {
            return refuse("g", "only `h` may be a list");
        }
        let table = table(&world, &problem.h, request.goal).under("h")?;
        let Problem { resume, exact_ties, .. } = *problem;
        let (g, h) = (problem.g.clone(), problem.h.clone());
        Ok(Self { world, g, h, request, earlier, resume, exact_ties, table })
    }

    /// The start and the goal, or why the request must be refused.
    pub(super) fn ends(&self) -> Result<[usize; 2], String> {
        let Request { start, goal, budget } = self.request;
        let node = |number: i32, end: &str| {
            let count = self.world.node_count();
            let why = || format!("the {end} is {number}, and the node count is {count}");
            self.world.node(number).ok_or_else(why)
        };
        let ends = [node(start, "start")?, node(goal, "goal")?];
        if budget < 1 {
            Err(format!("the budget is {budget}"))
        } else if self.resume {
            Err("the first call asks to go on with a search, and none has begun".to_owned())
        } else {
            Ok(ends)
        }
    }

    /// A request's start and goal, where they are in the graph.
    pub(super) fn nodes(&self, request: Request) -> [Option<usize>; 2] {
        [request.start, request.goal].map(|end| self.world.node(end))
    }

    /// H as the submission has it. A table counts only towards the goal, in either order.
    pub(super) fn h_between(&self, from: Vec2, to: Vec2) -> f32 {
        let Metric::Table(_) = self.h else { return self.h.between(from, to) };
        let target = self.world.node(self.request.goal).map(|goal| self.world.position(goal));
        let other = [(from, to), (to, from)].into_iter().find(|&(_, end)| Some(end) == target);
        other.and_then(|(at, _)| self.table.get(&bits(pair(at)))).copied().unwrap_or(0.0)
    }

    /// G of an edge.
    pub(super) fn step(&self, from: usize, to: usize) -> f32 {
        self.g.between(self.world.position(from), self.world.position(to))
    }

    pub(super) fn estimate(&self, node: usize, goal: usize) -> f32 {
        self.h_between(self.world.position(node), self.world.position(goal))
    }

    /// What a partial path's end has least of.
    pub(super) fn nearness(&self, node: usize, goal: usize) -> f32 {
        match self.h {
            Metric::Null => reference::cost(self.world.position(node), self.world.position(goal)),
            _ => self.estimate(node, goal),
        }
    }

    /// The reference's answer, in one call.
    pub(super) fn solve(&self) -> SearchResult {
        self.solve_on(&self.world)
    }

    /// `graph` stands for the task's own, and may watch what is asked of it.
    pub(super) fn solve_on(&self, graph: &dyn SearchGraph) -> SearchResult {
        let Ok([start, goal]) = self.ends() else { return SearchResult::InitializationError };
        let h_is_null = self.h == Metric::Null;
        reference::find_path_incremental(
            &mut reference::Search::default(),
            graph,
            &|from, to| self.g.between(from, to),
            &|from, to| self.h_between(from, to),
            SearchRequest { start, goal, budget: usize::MAX, restart: true, h_is_null },
        )
    }

    /// The nodes of the reference's path, if it has one.
    pub(super) fn reference_path(&self) -> Vec<usize> {
        match self.solve() {
            SearchResult::Complete(path) | SearchResult::Partial(path) => path.nodes,
            _ => Vec::new(),
        }
    }
}

fn table(world: &World, h: &Metric, goal: i32) -> Result<HashMap<[u32; 2], f32>, Flaw> {
    let mut table = HashMap::new();
    let Metric::Table(estimates) = h else { return Ok(table) };
    let count = world.node_count();
    if matches!(world, World::Grid { .. }) || estimates.len() != count {
        return Err(Flaw::new("a list for `h` goes with `nodes`, and has a number for each"));
    }
    for (node, &estimate) in estimates.iter().enumerate() {
        let cause = if !(0.0..=MAX_ESTIMATE).contains(&estimate) {
            format!("an estimate is from 0 to {MAX_ESTIMATE}, and this is {estimate}")
        } else if world.node(goal) == Some(node) && estimate != 0.0 {
            "the goal's estimate must be 0".to_owned()
        } else if table.insert(bits(world.point(node)), estimate).is_some() {
            format!("node {node} shares its position, so H cannot tell it from the other")
        } else {
            continue;
        };
        return Err(Flaw::new(cause).within(node));
    }
    Ok(table)
}
