//! Inside the worker: calls the search until it ends, and notes whose neighbours it asks for.

use pathgrade_harness::{CallFailure, Host, Library};
use pathgrade_sdk::SearchGraph;
use serde::{Deserialize, Serialize};

use super::FIND_PATH;
use super::facts::Status;
use super::metric::Metric;
use super::task::{Request, Task};
use crate::polygon::Point;
use crate::shared::{callbacks, serve, vec2};

/// How often a search may ask about one node, for the node itself and for each of its edges.
/// Past that it is going round in circles, and is stopped long before its time limit.
const MOST_ASKS: usize = 100;

/// All that a search did. It comes from the worker, so it may be anything.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Transcript {
    /// For each call, the nodes whose neighbours it asked for, in order.
    pub calls: Vec<Vec<usize>>,
    /// The last call's. `None` if the search was stopped.
    pub reply: Option<Reply>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Reply {
    pub status: Status,
    #[serde(default)]
    pub path: Vec<i64>,
    #[serde(default)]
    pub cost_so_far: f64,
    #[serde(default)]
    pub estimated_total: f64,
}

pub(super) fn run(task: &Task, library: &mut dyn Library) -> Result<Transcript, CallFailure> {
    let mut is_first = true;
    if let Some(request) = task.earlier {
        let reply = SearchHost::new(task).call(library, request, true, true);
        if reply.map_err(|failure| failure.at("In the earlier search".to_owned()))?.is_none() {
            return Ok(Transcript { calls: Vec::new(), reply: None });
        }
        is_first = false;
    }
    let (mut session, mut calls) = (SearchHost::new(task), Vec::new());
    loop {
        let restart = calls.is_empty() && !task.resume;
        let reply = session.call(library, task.request, std::mem::take(&mut is_first), restart)?;
        calls.push(std::mem::take(&mut session.asked));
        // No search has pushed more than it was offered, so the judge allows no more calls either.
        let goes_on = usize::try_from(task.request.budget).is_ok_and(|budget| {
            budget > 0 && calls.len() <= (session.offered + 1).div_ceil(budget)
        });
        if !goes_on || reply.as_ref().is_none_or(|reply| reply.status != Status::InProgress) {
            return Ok(Transcript { calls, reply });
        }
    }
}

struct SearchHost<'a> {
    task: &'a Task,
    /// In this call.
    asked: Vec<usize>,
    /// By node, over all calls.
    times_asked: Vec<usize>,
    /// Neighbours handed out, over all calls.
    offered: usize,
    is_stopped: bool,
}

impl<'a> SearchHost<'a> {
    fn new(task: &'a Task) -> Self {
        let times_asked = vec![0; task.world.node_count()];
        Self { task, asked: Vec::new(), times_asked, offered: 0, is_stopped: false }
    }

    /// `None` if the search was stopped.
    fn call(
        &mut self,
        library: &mut dyn Library,
        Request { start, goal, budget }: Request,
        is_first: bool,
        restart: bool,
    ) -> Result<Option<Reply>, CallFailure> {
        let (count, h_is_null) = (self.task.world.node_count(), self.task.h == Metric::Null);
        let arguments = (is_first, count, start, goal, budget, restart, h_is_null);
        let reply = library.call_with(FIND_PATH, arguments, self);
        if self.is_stopped {
            return Ok(None);
        }
        let mut reply: Reply = reply?;
        // A longer path has already repeated a node, or left the graph.
        reply.path.truncate(count + 1);
        Ok(Some(reply))
    }

    fn node(&self, number: i64) -> Result<usize, String> {
        let (world, count) = (&self.task.world, self.task.world.node_count());
        world.node(number).ok_or_else(|| format!("there is no node {number} among {count} nodes"))
    }

    fn neighbours(&mut self, node: usize) -> Result<Vec<usize>, String> {
        let neighbours = self.task.world.neighbours(node);
        self.times_asked[node] += 1;
        self.is_stopped |= self.times_asked[node] > MOST_ASKS * (neighbours.len() + 2);
        if self.is_stopped {
            return Err("the search is going round in circles".to_owned());
        }
        if self.asked.last() != Some(&node) {
            self.asked.push(node);
            self.offered += neighbours.len();
        }
        Ok(neighbours)
    }
}

impl Host for SearchHost<'_> {
    fn serve(&mut self, name: &str, arguments: &[u8]) -> Result<Vec<u8>, String> {
        let task = self.task;
        match name {
            "position" => serve(arguments, |(node,)| Ok(task.world.point(self.node(node)?))),
            "neighbours" => serve(arguments, |(node,)| self.neighbours(self.node(node)?)),
            "g" => serve(arguments, |[a, b]: [Point; 2]| Ok(task.g.between(vec2(a), vec2(b)))),
            "h" => serve(arguments, |[a, b]: [Point; 2]| Ok(task.h_between(vec2(a), vec2(b)))),
            _ => callbacks::unknown(name),
        }
    }
}

impl Transcript {
    /// Every node that was asked about, in order.
    pub(super) fn expanded(&self, task: &Task) -> impl Iterator<Item = usize> {
        self.calls.iter().flatten().filter_map(|&node| task.world.node(node))
    }

    /// The path, as far as it stays in the graph.
    pub(super) fn path(&self, task: &Task) -> Vec<usize> {
        let path = self.reply.iter().flat_map(|reply| &reply.path);
        path.take(task.world.node_count() + 1).map_while(|&node| task.world.node(node)).collect()
    }
}
