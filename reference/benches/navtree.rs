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
/// How many points follow each other a stride apart. Scattered points are the worst for the cache.
const ORDERS: [(&str, usize); 2] = [("in burrows", 10), ("scattered", 1)];
const STRIDE: f32 = 1.5;
const ROUNDS: u64 = 9;
/// Nodes that are timed together: few enough that the scheduler seldom interrupts.
const BATCH: usize = 50;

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
    let mut batches: [[Vec<Cost>; 2]; 2] = Default::default();
    for (seed, size) in (0..ROUNDS).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let mut world = World::new(MAPS[size], seed);
        world.grow(NODES[size], 1, 0.0);
        // Each grows by the same share, so that the densities stay equal. The outer chunks are
        // left out: they have fewer neighbours, and are a larger part of the small map.
        for _ in 0..NODES[size] / 40 / BATCH {
            for (order, (_, run)) in ORDERS.into_iter().enumerate() {
                batches[order][size].push(world.grow(BATCH, run, 1.0));
            }
        }
    }

    println!("median for a node   among 10,000 nodes      among 100,000 nodes   ratio");
    for ((name, _), batches) in ORDERS.into_iter().zip(batches) {
        let [small, large] = batches.map(|costs| Cost {
            microseconds: median(costs.iter().map(|cost| cost.microseconds)),
            sweeps: median(costs.iter().map(|cost| cost.sweeps)),
        });
        assert!((0.9..1.1).contains(&(large.sweeps / small.sweeps)), "the work is not local");
        let ratio = large.microseconds / small.microseconds;
        let [small, large] = [small, large]
            .map(|cost| format!("{:.1} us, {:.0} sweeps", cost.microseconds, cost.sweeps));
        println!("{name:16} {small:>21} {large:>24} {ratio:>7.2}");
    }
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

impl World {
    fn new(chunks: [usize; 3], seed: u64) -> Self {
        let [x, y, z] = chunks.map(|count| count as f32);
        let max = Vec3::new(CHUNK.x * x, CHUNK.y * y, CHUNK.z * z);
        let layout = NavLayout { min: Vec3::new(0.0, 0.0, 0.0), max, chunks, spacing: SPACING };
        Self { tree: new_nav_tree(layout), max, random: fastrand::Rng::with_seed(seed) }
    }

    /// Offers straight runs of `run` points, which keep `margin` chunks clear of each face.
    fn grow(&mut self, nodes: usize, run: usize, margin: f32) -> Cost {
        let (low, size) = (CHUNK * margin, (self.max - CHUNK * (2.0 * margin)).to_array());
        let sweeps = Cell::new(0_u32);
        let can_sweep = |a: Vec3, b: Vec3| {
            sweeps.set(sweeps.get() + 1);
            // One pair in four is clear: the same pairs each time, and from either end.
            (a.x.to_bits() ^ b.x.to_bits()) & 0b11_0000_0000 == 0
        };
        let (started, mut added) = (Instant::now(), 0);
        while added < nodes {
            let mut at = size.map(|length| length * self.random.f32());
            let axis = self.random.usize(..3);
            for _ in 0..run.min(nodes - added) {
                added += usize::from(add_node(&mut self.tree, low + at.into(), &can_sweep));
                at[axis] = (at[axis] + STRIDE) % size[axis];
            }
        }
        Cost {
            microseconds: started.elapsed().as_secs_f64() * 1e6 / nodes as f64,
            sweeps: f64::from(sweeps.get()) / nodes as f64,
        }
    }
}
