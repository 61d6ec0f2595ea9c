//! Ready-made graphs, terrain and searches for your unit tests.
//!
//! The grader gives some of your functions a thing to ask, such as a graph. In a test, give them one
//! of these:
//!
//! | Assignment | Your function takes | Give it |
//! |---|---|---|
//! | `search` | `&dyn SearchGraph` | [`TestGraph`] |
//! | `navtree` | `can_sweep` | [`TestTerrain::can_sweep`] |
//! | `leg` | `&dyn CellSearch` | [`TestSearch`] |
//! | `enemy` | `&dyn EnemyWorld` | [`TestWorld`] |
//!
//! Each also remembers what it was asked, so a test can check how your code got its answer.
//!
//! This module is there only under `cargo test`. Use it inside `#[cfg(test)] mod tests`, as the
//! starter does: anywhere else your code will not build.

mod graph;
mod routes;
mod search;
mod terrain;
mod world;

pub use graph::TestGraph;
pub use search::TestSearch;
pub use terrain::TestTerrain;
pub use world::TestWorld;

/// Panics unless `node` is one of `count`.
#[track_caller]
fn check_node(node: usize, count: usize) {
    assert!(node < count, "there is no node {node} among {count}");
}
