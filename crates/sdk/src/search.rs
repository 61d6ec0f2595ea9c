//! What a search is given, and what it gives back.

use crate::Vec2;

/// The graph to search. Its nodes are numbered from 0.
pub trait SearchGraph {
    fn node_count(&self) -> usize;

    /// Panics if there is no such node.
    #[track_caller]
    fn position(&self, node: usize) -> Vec2;

    /// The nodes that an edge leads to from `node`. Panics if there is no such node.
    ///
    /// This is how the grader follows a search: ask each time you expand `node`, and only then.
    #[track_caller]
    fn neighbours(&self, node: usize) -> Vec<usize>;
}

/// G or H: the cost, or the estimate, from one position to another. Call it as `g(from, to)`.
pub type CostFn<'a> = &'a dyn Fn(Vec2, Vec2) -> f32;

/// What one call is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchRequest {
    pub start: usize,
    pub goal: usize,
    /// How many nodes this call may expand.
    pub budget: usize,
    /// True to start afresh, and false to go on where the last call stopped.
    pub restart: bool,
    /// Whether H is the null heuristic, which is 0 everywhere.
    pub h_is_null: bool,
}

/// How a call ends.
#[derive(Clone, Debug, PartialEq)]
pub enum SearchResult {
    /// The goal was taken off the open list.
    Complete(SearchPath),
    /// The open list ran dry. The path leads as near to the goal as one can get.
    Partial(SearchPath),
    /// The budget is spent.
    InProgress,
    /// The request cannot be served.
    InitializationError,
}

/// A route from the start.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchPath {
    /// In order, with both ends.
    pub nodes: Vec<usize>,
    /// The sum of G from the start to the last node.
    pub cost_so_far: f32,
    /// `cost_so_far` plus H from the last node to the goal.
    pub estimated_total: f32,
}
