//! What a search needs to know of the world.

use std::cmp::Ordering;
use std::convert::identity;
use std::ops::{Add, Neg, Not};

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

    /// What a heap keeps of an entry, in the form that `precedes` takes.
    #[doc(hidden)]
    fn key(total: Self, cost: Self) -> [Self; 2] {
        [cost, total]
    }

    /// Whether the first key has the lesser total, or an equal total and the greater cost.
    #[doc(hidden)]
    fn precedes([cost, total]: &[Self; 2], [other_cost, other_total]: &[Self; 2]) -> bool {
        total.compare(other_total).then_with(|| other_cost.compare(cost)).is_lt()
    }
}

/// A heap spends most of its time on comparing keys, so these numbers do that in one step: a key is
/// read as one `$wide` number. `$rank` gives a whole number of the same order as its argument, and
/// `$reverse` turns the order round.
macro_rules! cost {
    ($number:ty, $wide:ty, $rank:expr, $reverse:expr) => {
        impl Cost for $number {
            const ZERO: Self = 0 as $number;

            #[inline]
            fn compare(&self, other: &Self) -> Ordering {
                $rank(*self).cmp(&$rank(*other))
            }

            #[inline]
            fn key(total: Self, cost: Self) -> [Self; 2] {
                [$reverse(cost), total]
            }

            #[inline]
            fn precedes(one: &[Self; 2], other: &[Self; 2]) -> bool {
                let joined = |&[low, high]: &[Self; 2]| {
                    <$wide>::from($rank(high)) << (<$wide>::BITS / 2) | <$wide>::from($rank(low))
                };
                joined(one) < joined(other)
            }
        }
    };
}

cost!(u32, u64, identity, Not::not);
cost!(u64, u128, identity, Not::not);
// The order of `total_cmp`: a negative number has all its bits flipped, and any other only its sign.
cost!(f32, u64, |x: f32| x.to_bits() ^ ((x.to_bits() as i32 >> 31) as u32 | 1 << 31), Neg::neg);
cost!(f64, u128, |x: f64| x.to_bits() ^ ((x.to_bits() as i64 >> 63) as u64 | 1 << 63), Neg::neg);
