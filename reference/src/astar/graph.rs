//! What a search needs to know of the world.

use std::cmp::Ordering;
use std::ops::Add;

/// Nodes numbered from 0, joined by one-way edges.
pub trait Graph {
    type Cost: Cost;

    /// Under 2³².
    fn node_count(&self) -> usize;

    /// Where each edge from `node` leads, and its cost, which is never negative. A search asks
    /// once each time it expands `node`.
    fn edges(&self, node: usize) -> impl Iterator<Item = (usize, Self::Cost)>;

    /// A guess at the cost from `node` to `goal`. If it is never too high, paths are cheapest.
    fn estimate(&self, _node: usize, _goal: usize) -> Self::Cost {
        Self::Cost::ZERO
    }
}

/// A number that adds up along a path.
pub trait Cost: Copy + PartialOrd + Add<Output = Self> {
    const ZERO: Self;

    /// A total order, which floats lack under `<`.
    fn compare(&self, other: &Self) -> Ordering;
}

macro_rules! cost {
    ($($number:ty),+ => $zero:literal, $compare:ident) => {$(
        impl Cost for $number {
            const ZERO: Self = $zero;

            #[inline]
            fn compare(&self, other: &Self) -> Ordering {
                self.$compare(other)
            }
        }
    )+};
}

cost!(u32, u64 => 0, cmp);
cost!(f32, f64 => 0.0, total_cmp);
