//! The `search` assignment: A*, step by step.
//!
//! A case file's [`problem`] becomes a [`task`] on a [`world`]. In the worker, [`session`] makes
//! the calls and notes whose neighbours are asked for. The [`judge`] has [`replay`] follow that
//! order, and holds the path to the [`facts`].

mod facts;
mod figure;
mod generate;
mod judge;
mod maps;
mod measures;
mod metric;
mod moving_ai;
mod panels;
mod path;
mod problem;
mod replay;
mod rules;
mod scenario;
mod session;
mod shrink;
mod task;
#[cfg(test)]
mod tests;
mod trace;
mod world;

use std::sync::Arc;

use pathgrade_harness::AnyKind;

pub use self::problem::{End, Problem};
pub use self::scenario::{is_moving_ai, solve_scenario};
pub use self::trace::{Trace, graph_of};

const FIND_PATH: &str = "find_path_incremental";

pub(crate) fn kinds() -> Vec<Arc<dyn AnyKind>> {
    vec![Arc::new(path::FindPath), Arc::new(measures::kind())]
}
