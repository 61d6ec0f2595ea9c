//! What more than one assignment needs. Nothing here knows any assignment.

mod batch;
mod breach;
pub(crate) mod callbacks;
mod checks;
mod graph;
mod numbers;
mod pictures;
mod points;
mod shrink;
mod steps;
mod text;

pub(crate) use self::batch::{Batch, MOST_CALLS};
pub(crate) use self::breach::Breach;
pub(crate) use self::callbacks::serve;
pub(crate) use self::checks::{Under, check_count, check_each, refuse, within};
pub(crate) use self::graph::{NO_GOAL, a_star, dijkstra};
pub(crate) use self::numbers::{index_among, is_binary, to_decimals, to_fraction, to_multiple};
pub(crate) use self::pictures::{
    Canvas, Look, capsule, fill_cells, last_digit, lines_with_key, numbered_rows, with_key,
};
pub(crate) use self::points::{bits, bounds, pair, vec2};
pub(crate) use self::shrink::{
    Candidates, all_then_each, edited, one_simpler, replaced, shorter, shorter_among,
};
pub(crate) use self::steps::{check_limits, check_steps, expanded, in_step, miscounted};
pub(crate) use self::text::{all_wrong_cells, joined, solution_of_lines, solution_of_value, tuple};
