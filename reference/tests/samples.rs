//! Puts the starters and the example assignments before rustfmt and clippy.
//! The grader's own tests are what grade them. This has no harness, or else the starters' unit
//! tests would run here, and fail as they are meant to.

#![allow(dead_code, unreachable_pub, unused_imports)]

#[path = "../../cases/enemy/starter/enemy.rs"]
mod enemy_starter;
#[path = "../../cases/grid/starter/grid.rs"]
mod grid_starter;
#[path = "../../cases/leg/starter/leg.rs"]
mod leg_starter;
#[path = "../../cases/navmesh/starter/navmesh.rs"]
mod navmesh_starter;
#[path = "../../cases/navtree/starter/navtree.rs"]
mod navtree_starter;
#[path = "../../cases/network/starter/network.rs"]
mod network_starter;
#[path = "../../docs/examples/queue/checker.rs"]
mod queue_checker;
#[path = "../../docs/examples/queue/reference.rs"]
mod queue_reference;
#[path = "../../docs/examples/queue/solutions/newest_first.rs"]
mod queue_solution;
#[path = "../../docs/examples/queue/starter/queue.rs"]
mod queue_starter;
#[path = "../../docs/examples/route/checker.rs"]
mod route_checker;
#[path = "../../docs/examples/route/reference.rs"]
mod route_reference;
#[path = "../../docs/examples/route/solutions/bellman_ford.rs"]
mod route_solution;
#[path = "../../docs/examples/route/starter/route.rs"]
mod route_starter;
#[path = "../../cases/search/starter/search.rs"]
mod search_starter;
#[path = "../../crates/course/templates/assignment/checker.rs"]
mod template_checker;
#[path = "../../crates/course/templates/assignment/reference.rs"]
mod template_reference;
#[path = "../../crates/course/templates/assignment/starter/ASSIGNMENT.rs"]
mod template_starter;

fn main() {}

// The grader declares these two for the queue's checker.

pub enum Operation {
    Push(u32, i32),
    Pop,
    Size,
}

pub enum Reply {
    Push,
    Pop(Option<u32>),
    Size(usize),
}
