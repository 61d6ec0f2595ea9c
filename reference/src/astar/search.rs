//! The loop.

use super::{Cost, Graph, Heap, Queue};

/// One search at a time. Keep it for the next, which then allocates nothing and costs only as
/// much as the nodes that it reaches.
#[derive(Clone, Debug)]
pub struct Search<C, Q = Heap<C>> {
    open: Q,
    /// By node.
    records: Vec<Record<C>>,
    /// By node. They are read the most, and apart from the records more of them fit the cache.
    states: Vec<State>,
    /// The nodes that are not `Unseen`, in the order they were first reached.
    reached: Vec<u32>,
    goal: usize,
    progress: Progress,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The goal was taken off the open list.
    Found,
    /// The open list ran dry, so the goal cannot be reached.
    Exhausted,
    /// The budget is spent.
    Paused,
}

#[derive(Clone, Copy, Debug)]
struct Record<C> {
    /// Of the cheapest route so far.
    cost: C,
    /// The node before this one on that route. The start is its own parent.
    parent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unseen,
    Open,
    Closed,
}

impl<C, Q: Default> Default for Search<C, Q> {
    fn default() -> Self {
        let (records, states, reached) = Default::default();
        Self {
            open: Q::default(),
            records,
            states,
            reached,
            goal: 0,
            progress: Progress::Exhausted,
        }
    }
}

impl<C: Cost, Q: Queue<C>> Search<C, Q> {
    /// Runs a whole search, and gives the cost of the path that it finds.
    pub fn find(&mut self, graph: &impl Graph<Cost = C>, start: usize, goal: usize) -> Option<C> {
        self.begin(graph, start, goal);
        self.advance(graph, usize::MAX);
        self.cost_to(goal)
    }

    /// Forgets the last search, and opens `start`.
    ///
    /// # Panics
    /// If `start` is not a node of the graph.
    pub fn begin(&mut self, graph: &impl Graph<Cost = C>, start: usize, goal: usize) {
        let count = graph.node_count();
        assert!(start < count && u32::try_from(count).is_ok(), "no node {start} among {count}");
        for node in self.reached.drain(..) {
            self.states[node as usize] = State::Unseen;
        }
        self.records.resize(count, Record { cost: C::ZERO, parent: 0 });
        self.states.resize(count, State::Unseen);
        self.open.clear();
        (self.goal, self.progress) = (goal, Progress::Paused);
        self.offer(graph, start, start, C::ZERO);
    }

    /// Takes up to `budget` nodes off the open list, in the graph that [`begin`](Self::begin) was
    /// given. A search that has ended stays as it is.
    pub fn advance(&mut self, graph: &impl Graph<Cost = C>, budget: usize) -> Progress {
        if self.progress != Progress::Paused {
            return self.progress;
        }
        for _ in 0..budget {
            let Some(node) = self.close_best() else {
                self.progress = Progress::Exhausted;
                break;
            };
            // Not when the goal is first seen: a cheaper route to it may still be waiting.
            if node == self.goal {
                self.progress = Progress::Found;
                break;
            }
            let cost = self.records[node].cost;
            for (next, step) in graph.edges(node) {
                self.offer(graph, next, node, cost + step);
            }
        }
        self.progress
    }

    /// The cost of the cheapest route to `node` so far, if there is one.
    pub fn cost_to(&self, node: usize) -> Option<C> {
        (*self.states.get(node)? != State::Unseen).then(|| self.records[node].cost)
    }

    /// That route, with both its ends. Empty if there is none.
    pub fn path_to(&self, node: usize) -> Vec<usize> {
        let parent =
            |&node: &usize| Some(self.records[node].parent as usize).filter(|&p| p != node);
        let mut path: Vec<usize> =
            std::iter::successors(self.cost_to(node).map(|_| node), parent).collect();
        path.reverse();
        path
    }

    /// The nodes that were taken off the open list, and not reopened since.
    pub fn closed(&self) -> impl Iterator<Item = usize> {
        let reached = self.reached.iter().map(|&node| node as usize);
        reached.filter(|&node| self.states[node] == State::Closed)
    }

    /// Opens `node`, even if it is closed, when this route is the cheapest to it yet.
    #[inline(always)]
    fn offer(&mut self, graph: &impl Graph<Cost = C>, node: usize, parent: usize, cost: C) {
        let (record, state) = (&mut self.records[node], &mut self.states[node]);
        let is_new = *state == State::Unseen;
        if is_new || cost < record.cost {
            (*record, *state) = (Record { cost, parent: parent as u32 }, State::Open);
            if is_new {
                self.reached.push(node as u32);
            }
            self.open.push(node as u32, cost + graph.estimate(node, self.goal), cost);
        }
    }

    /// A node's newest entry is its best and leaves first, so any entry of a closed node is stale.
    #[inline]
    fn close_best(&mut self) -> Option<usize> {
        loop {
            let node = self.open.pop()? as usize;
            let state = &mut self.states[node];
            if *state == State::Open {
                *state = State::Closed;
                return Some(node);
            }
        }
    }
}
