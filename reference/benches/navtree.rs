//! The cost of adding a node to a tree of 10,000 nodes and to one of 100,000, at equal density.
//!
//! Sweeps are nearly free here, so the tree's own work is all that is timed.

use std::cell::Cell;
use std::time::Instant;

use pathgrade_reference::navtree::{NavTree, add_node, new_nav_tree};
use pathgrade_sdk::prelude::*;

/// The full map's chunks and spacing, in metres.
const CHUNK: Vec3 = Vec3::new(3.6, 4.0, 3.6);
const SPACING: f32 = 1.25;
/// Chunks along each axis. The larger map has ten times the volume.
const MAPS: [[usize; 3]; 2] = [[16, 16, 16], [32, 32, 40]];
const NODES: [usize; 2] = [10_000, 100_000];
const ROUNDS: usize = 15;
const MOST_RATIO: f64 = 1.5;

struct World {
    tree: NavTree,
    max: Vec3,
    random: fastrand::Rng,
}

/// Of one node that is accepted, with the refusals that came before it.
struct Cost {
    microseconds: f64,
    sweeps: f64,
}

fn main() {
    // The sizes take turns, so that a busy spell of the machine slows both.
    let mut rounds: Vec<[Cost; 2]> = (0..ROUNDS as u64)
        .map(|seed| {
            [0, 1].map(|size| {
                let mut world = World::new(MAPS[size], seed);
                world.grow(NODES[size]);
                // A share and not a count, so that the densities stay equal.
                world.grow(NODES[size] / 20)
            })
        })
        .collect();

    println!("{:>8} {:>12} {:>14}", "nodes", "us a node", "sweeps a node");
    let [small, large] = [0, 1].map(|size| {
        rounds.sort_by(|a, b| a[size].microseconds.total_cmp(&b[size].microseconds));
        let Cost { microseconds, sweeps } = rounds[ROUNDS / 2][size];
        println!("{:>8} {microseconds:>12.2} {sweeps:>14.1}", NODES[size]);
        microseconds
    });
    println!("ratio of the medians: {:.2}", large / small);
    assert!(large / small <= MOST_RATIO, "the ratio should be at most {MOST_RATIO}");
}

impl World {
    fn new(chunks: [usize; 3], seed: u64) -> Self {
        let max = scaled(CHUNK, chunks.map(|count| count as f32));
        let layout = NavLayout { min: Vec3::new(0.0, 0.0, 0.0), max, chunks, spacing: SPACING };
        Self { tree: new_nav_tree(layout), max, random: fastrand::Rng::with_seed(seed) }
    }

    /// Offers points from all over the map, which is the worst order for the processor's cache.
    fn grow(&mut self, nodes: usize) -> Cost {
        let sweeps = Cell::new(0_u32);
        let can_sweep = |a: Vec3, b: Vec3| {
            sweeps.set(sweeps.get() + 1);
            // One pair in four is clear: the same pairs each time, and from either end.
            (a.x.to_bits() ^ b.x.to_bits()) & 0b11_0000_0000 == 0
        };
        let (started, mut added) = (Instant::now(), 0);
        while added < nodes {
            let point = scaled(self.max, [(); 3].map(|()| self.random.f32()));
            added += usize::from(add_node(&mut self.tree, point, &can_sweep));
        }
        Cost {
            microseconds: started.elapsed().as_secs_f64() * 1e6 / nodes as f64,
            sweeps: f64::from(sweeps.get()) / nodes as f64,
        }
    }
}

fn scaled(size: Vec3, [x, y, z]: [f32; 3]) -> Vec3 {
    Vec3::new(size.x * x, size.y * y, size.z * z)
}
