//! The `search` assignment: A*, step by step.
//!
//! A case file's [`problem`] becomes a [`task`] on a [`world`]. In the worker, [`session`] makes
//! the calls and notes whose neighbours are asked for. The [`judge`] has [`replay`] follow that
//! order, and holds the path to the [`facts`].

mod facts;
mod figure;
mod generate;
mod judge;
mod languages;
pub(crate) mod live;
mod maps;
mod measures;
mod metric;
mod moving_ai;
mod panels;
mod path;
pub(crate) mod problem;
mod replay;
mod rules;
mod scenario;
mod session;
mod shrink;
mod task;
#[cfg(test)]
mod tests;
mod world;

use std::sync::Arc;

use pathgrade_harness::{Assignment, Function, Optimisation, Reference};
pub use scenario::{is_moving_ai, solve_scenario};

const FIND_PATH: Function = Function {
    name: "find_path_incremental",
    rust_signature: "pub fn find_path_incremental(search: &mut Search, graph: &dyn SearchGraph, \
                     g: CostFn, h: CostFn, request: SearchRequest) -> SearchResult\n\
                     where Search is a type of your own, with #[derive(Default)]",
    rust_adapter: "glue::search::find_path_incremental(\
                   |a, b, c, d, e| student::find_path_incremental(a, b, c, d, e))",
};

macro_rules! measure {
    ($name:literal) => {
        Function {
            name: $name,
            rust_signature: concat!("pub fn ", $name, "(from: Vec2, to: Vec2) -> f32"),
            rust_adapter: concat!("glue::search::measure(student::", $name, ")"),
        }
    };
}

pub(crate) fn assignment() -> Assignment {
    Assignment {
        id: "search",
        kinds: vec![Arc::new(path::FindPath), Arc::new(measures::Measures)],
        functions: vec![
            FIND_PATH,
            measure!("cost"),
            measure!("cost_null"),
            measure!("heuristic_manhattan"),
            measure!("heuristic_euclidean"),
            measure!("heuristic_null"),
        ],
        bindings: languages::bindings(),
        // A search spends its time in the callbacks, which are always optimised.
        optimisation: Optimisation::None,
        reference: Reference::BuiltIn,
    }
}
