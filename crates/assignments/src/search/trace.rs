//! A search as it went, for other crates to show step by step.

use std::cell::RefCell;

use pathgrade_harness::{Figure, Flaw, data};
use pathgrade_sdk::{SearchGraph, Vec2};

use super::facts::{Facts, Status};
use super::metric::shown;
use super::problem::Problem;
use super::session::{Reply, Transcript};
use super::task::Task;
use super::world::World;
use super::{figure, judge};

/// The graph of a problem's `map` or `nodes`. Cell (x, y) of a map is at (x, y).
pub fn graph_of(problem: &Problem) -> Result<impl SearchGraph + use<>, Flaw> {
    World::new(problem)
}

/// One search of a problem, which must be in normal form.
pub struct Trace {
    task: Task,
    transcript: Transcript,
    pub is_wrong: bool,
    /// The node at which it broke a rule.
    pub culprit: Option<usize>,
}

impl Trace {
    /// `None` if the bytes are no answer to `search.path`.
    pub fn of_answer(problem: &Problem, answer: &[u8]) -> Option<Self> {
        let (transcript, task) = (data::decode(answer).ok()?, problem.task());
        let facts = Facts::of(&task);
        let is_wrong = judge::judge(&task, &facts, &transcript).is_err();
        let culprit = is_wrong.then(|| judge::culprit(&task, &facts, &transcript)).flatten();
        Some(Self { task, transcript, is_wrong, culprit })
    }

    pub fn of_reference(problem: &Problem) -> Self {
        let task = problem.task();
        Self { transcript: reference_transcript(&task), task, is_wrong: false, culprit: None }
    }

    pub fn graph(&self) -> &dyn SearchGraph {
        &self.task.world
    }

    /// The graph alone, with its start and goal labelled.
    pub fn draw_graph(&self, title: &str) -> Figure {
        figure::graph(title, &self.task, &[])
    }

    /// What a message calls `node`.
    pub fn name(&self, node: usize) -> String {
        self.task.world.name(node)
    }

    /// The start and the goal, where they are in the graph.
    pub fn ends(&self) -> [Option<usize>; 2] {
        self.task.nodes(self.task.request)
    }

    /// In order.
    pub fn expanded(&self) -> Vec<usize> {
        self.transcript.expanded(&self.task).collect()
    }

    /// As far as it stays in the graph.
    pub fn path(&self) -> Vec<usize> {
        self.transcript.path(&self.task)
    }

    pub fn reference_path(&self) -> Vec<usize> {
        self.task.reference_path()
    }

    /// How it ended, as a sentence.
    pub fn summary(&self) -> String {
        let Some(reply) = &self.transcript.reply else { return "It was stopped.".to_owned() };
        match reply.status {
            Status::Complete | Status::Partial => {
                // A greedy search counts no cost, so only its length compares with another's.
                let path = self.path();
                let ends =
                    path.windows(2).map(|pair| [0, 1].map(|end| self.task.world.point(pair[end])));
                let length: f64 =
                    ends.map(|[a, b]| f64::from((a[0] - b[0]).hypot(a[1] - b[1]))).sum();
                // Adding 0 turns -0, which is the sum of no steps, into 0.
                let [length, cost] = [length, reply.cost_so_far].map(|it| shown(it + 0.0));
                let unit =
                    if matches!(self.task.world, World::Grid { .. }) { "cells" } else { "units" };
                format!("A {} path, {length} {unit} long, at a cost of {cost}.", reply.status)
            }
            status => format!("The result is {status}."),
        }
    }
}

fn reference_transcript(task: &Task) -> Transcript {
    let graph = RecordingGraph { world: &task.world, asked: RefCell::default() };
    let (status, path) = Status::split(task.solve_on(&graph));
    let reply = Reply {
        status,
        path: path.iter().flat_map(|path| &path.nodes).map(|&node| node as i64).collect(),
        cost_so_far: path.as_ref().map_or(0.0, |path| path.cost_so_far.into()),
        estimated_total: path.map_or(0.0, |path| path.estimated_total.into()),
    };
    Transcript { calls: vec![graph.asked.take()], reply: Some(reply) }
}

/// Notes whose neighbours are asked for.
struct RecordingGraph<'a> {
    world: &'a World,
    asked: RefCell<Vec<usize>>,
}

impl SearchGraph for RecordingGraph<'_> {
    fn node_count(&self) -> usize {
        self.world.node_count()
    }

    fn position(&self, node: usize) -> Vec2 {
        self.world.position(node)
    }

    fn neighbours(&self, node: usize) -> Vec<usize> {
        self.asked.borrow_mut().push(node);
        self.world.neighbours(node)
    }
}
