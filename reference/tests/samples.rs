//! Puts the starters and the sample solutions before rustfmt and clippy.
//! The grader's own tests are what grade them.

#![allow(dead_code, unreachable_pub)]

#[path = "../solutions/enemy/one_match.rs"]
mod enemy_one_match;
#[path = "../../cases/enemy/starter/enemy.rs"]
mod enemy_starter;
#[path = "../solutions/enemy/task_stack.rs"]
mod enemy_task_stack;
#[path = "../../docs/examples/path-network/network/reference.rs"]
mod example_reference;
#[path = "../../docs/examples/path-network/network/solutions/grown_obstacles.rs"]
mod example_solution;
#[path = "../../docs/examples/path-network/network/starter/network.rs"]
mod example_starter;
#[path = "../solutions/grid/clipped_area.rs"]
mod grid_clipped_area;
#[path = "../../cases/grid/starter/grid.rs"]
mod grid_starter;
#[path = "../solutions/grid/three_tests.rs"]
mod grid_three_tests;
#[path = "../solutions/leg/bisection.rs"]
mod leg_bisection;
#[path = "../solutions/leg/cosine_law.rs"]
mod leg_cosine_law;
#[path = "../solutions/leg/crossing_circles.rs"]
mod leg_crossing_circles;
#[path = "../../cases/leg/starter/leg.rs"]
mod leg_starter;
#[path = "../solutions/navtree/flat_chunks.rs"]
mod navtree_flat_chunks;
#[path = "../solutions/navtree/hashed_chunks.rs"]
mod navtree_hashed_chunks;
#[path = "../../cases/navtree/starter/navtree.rs"]
mod navtree_starter;
#[path = "../solutions/navtree/tagged_nodes.rs"]
mod navtree_tagged_nodes;
#[path = "../solutions/search/lazy_heap.rs"]
mod search_lazy_heap;
#[path = "../solutions/search/ordered_set.rs"]
mod search_ordered_set;
#[path = "../solutions/search/plain_lists.rs"]
mod search_plain_lists;
#[path = "../../cases/search/starter/search.rs"]
mod search_starter;
