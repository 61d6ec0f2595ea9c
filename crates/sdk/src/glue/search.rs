//! Adapters for the `search` assignment.

use super::{Function, Host};
use crate::data::{IntoValue, Value};
use crate::{CostFn, SearchGraph, SearchRequest, SearchResult, Vec2};

type Student<S> =
    fn(&mut S, &dyn SearchGraph, CostFn<'_>, CostFn<'_>, SearchRequest) -> SearchResult;

/// `S` is whatever the student keeps between calls. Each case begins with a new one.
pub fn find_path_incremental<S: Default + 'static>(student: Student<S>) -> Function {
    Function::new(move |(is_first, node_count, start, goal, budget, restart, h_is_null), call| {
        if is_first {
            call.state.set(S::default());
        }
        // Other languages are given negative numbers as they are. Here they stay just as invalid.
        let [start, goal] = [start, goal].map(|node: i32| node as usize);
        let budget = i32::max(budget, 0) as usize;
        let host = call.host;
        let mut result = student(
            call.state.get().expect("a case's first call says so"),
            &HostGraph { host, node_count },
            &|from, to| host.ask("g", (from, to)),
            &|from, to| host.ask("h", (from, to)),
            SearchRequest { start, goal, budget, restart, h_is_null },
        );
        if let SearchResult::Complete(path) | SearchResult::Partial(path) = &mut result {
            // This much of an enormous path is enough to show what is wrong with it.
            path.nodes.truncate(node_count + 1);
        }
        result
    })
}

/// A cost or a heuristic.
pub fn measure(student: fn(Vec2, Vec2) -> f32) -> Function {
    Function::new(move |(from, to), _| student(from, to))
}

struct HostGraph<'a> {
    host: Host<'a>,
    node_count: usize,
}

impl SearchGraph for HostGraph<'_> {
    fn node_count(&self) -> usize {
        self.node_count
    }

    fn position(&self, node: usize) -> Vec2 {
        self.host.ask("position", (node,))
    }

    fn neighbours(&self, node: usize) -> Vec<usize> {
        self.host.ask("neighbours", (node,))
    }
}

impl IntoValue for SearchResult {
    fn into_value(self) -> Value {
        let status = |word: &str| ("status", word.to_owned().into_value());
        let (word, path) = match self {
            Self::Complete(path) => ("complete", path),
            Self::Partial(path) => ("partial", path),
            Self::InProgress => return Value::map([status("in_progress")]),
            Self::InitializationError => return Value::map([status("initialization_error")]),
        };
        Value::map([
            status(word),
            ("path", path.nodes.into_value()),
            ("cost_so_far", path.cost_so_far.into_value()),
            ("estimated_total", path.estimated_total.into_value()),
        ])
    }
}
