//! A*, once: steppable, and generic over the graph, the cost and the queue.
//!
//! Dijkstra's algorithm is A* on a [`Graph`] that estimates nothing, and greedy best-first search
//! is A* on one whose edges cost nothing.
//!
//! ```
//! use pathgrade_reference::astar::{Graph, Progress, Search};
//!
//! /// The numbers under 100. Adding 1 costs 1, and doubling costs 2.
//! struct Numbers;
//!
//! impl Graph for Numbers {
//!     type Cost = u32;
//!
//!     fn node_count(&self) -> usize {
//!         100
//!     }
//!
//!     fn edges(&self, node: usize) -> impl Iterator<Item = (usize, u32)> {
//!         [(node + 1, 1), (node * 2, 2)].into_iter().filter(|&(next, _)| next < 100)
//!     }
//! }
//!
//! let mut search: Search<u32> = Search::default();
//! assert_eq!(search.find(&Numbers, 3, 13), Some(5));
//! assert_eq!(search.path_to(13), [3, 6, 12, 13]);
//!
//! // The same, a few nodes at a time.
//! search.begin(&Numbers, 3, 13);
//! while search.advance(&Numbers, 2) == Progress::Paused {}
//! assert_eq!(search.cost_to(13), Some(5));
//! ```

mod graph;
mod queue;
mod search;

pub use graph::{Cost, Graph};
pub use queue::{Heap, Queue};
pub use search::{Progress, Search};
