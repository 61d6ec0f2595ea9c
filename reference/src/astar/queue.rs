//! The open list.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::Cost;

/// Hands back nodes in order of their estimated totals.
///
/// A node that is reached more cheaply is simply pushed again. The search skips its old entry.
pub trait Queue<C> {
    fn clear(&mut self);

    /// `cost` is the part of `total` that is already spent. It may settle ties.
    fn push(&mut self, node: u32, total: C, cost: C);

    /// Removes an entry of least total.
    fn pop(&mut self) -> Option<u32>;
}

/// A binary heap, for any cost. Of equal totals, the node that has come further leaves first,
/// since it is likely the nearer to the goal.
#[derive(Clone, Debug)]
pub struct Heap<C>(BinaryHeap<Entry<C>>);

impl<C: Cost> Default for Heap<C> {
    fn default() -> Self {
        Self(BinaryHeap::new())
    }
}

impl<C: Cost> Queue<C> for Heap<C> {
    fn clear(&mut self) {
        self.0.clear();
    }

    fn push(&mut self, node: u32, total: C, cost: C) {
        self.0.push(Entry { total, cost, node });
    }

    fn pop(&mut self) -> Option<u32> {
        self.0.pop().map(|entry| entry.node)
    }
}

/// The greatest entry is the one to leave first.
#[derive(Clone, Debug)]
struct Entry<C> {
    total: C,
    cost: C,
    node: u32,
}

impl<C: Cost> Ord for Entry<C> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.total.compare(&self.total).then_with(|| self.cost.compare(&other.cost))
    }
}

impl<C: Cost> PartialOrd for Entry<C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Cost> PartialEq for Entry<C> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<C: Cost> Eq for Entry<C> {}
