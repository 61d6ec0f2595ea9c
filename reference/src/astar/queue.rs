//! The open list.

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
// Entries that tie in both leave in the order that `std`'s `BinaryHeap` gives them. Keep that: it
// picks among equally short paths, and courses' snapshots hold those.
#[derive(Clone, Debug)]
pub struct Heap<C> {
    /// The children of place `i` are at `2i + 1` and `2i + 2`. The keys are apart from the nodes, so
    /// that two children lie side by side, which makes a pop much quicker.
    keys: Vec<[C; 2]>,
    nodes: Vec<u32>,
}

impl<C: Cost> Default for Heap<C> {
    fn default() -> Self {
        Self { keys: Vec::new(), nodes: Vec::new() }
    }
}

impl<C: Cost> Queue<C> for Heap<C> {
    fn clear(&mut self) {
        self.keys.clear();
        self.nodes.clear();
    }

    #[inline]
    fn push(&mut self, node: u32, total: C, cost: C) {
        let key = C::key(total, cost);
        self.keys.push(key);
        self.nodes.push(node);
        self.rise(self.keys.len() - 1, key, node);
    }

    /// The hole at the top sinks to the bottom, and the last entry rises from there. That entry
    /// seldom rises far, so this takes one comparison for each level, and no branch on it.
    #[inline]
    fn pop(&mut self) -> Option<u32> {
        let (key, node) = (self.keys.pop()?, self.nodes.pop()?);
        let (keys, nodes) = self.columns();
        let Some(&best) = nodes.first() else { return Some(node) };
        let (mut hole, mut left) = (0, 1);
        while let Some([one, other]) = keys.get(left..left + 2) {
            let child = left + usize::from(!C::precedes(one, other));
            (keys[hole], nodes[hole]) = (keys[child], nodes[child]);
            (hole, left) = (child, 2 * child + 1);
        }
        if left < keys.len() {
            (keys[hole], nodes[hole]) = (keys[left], nodes[left]);
            hole = left;
        }
        self.rise(hole, key, node);
        Some(best)
    }
}

impl<C: Cost> Heap<C> {
    /// Puts an entry in `hole`, or above the parents that it precedes.
    #[inline(always)]
    fn rise(&mut self, mut hole: usize, key: [C; 2], node: u32) {
        let (keys, nodes) = self.columns();
        while hole > 0 {
            let parent = (hole - 1) / 2;
            if !C::precedes(&key, &keys[parent]) {
                break;
            }
            (keys[hole], nodes[hole]) = (keys[parent], nodes[parent]);
            hole = parent;
        }
        (keys[hole], nodes[hole]) = (key, node);
    }

    /// Plainly of one length, so that one check of an index serves both.
    #[inline(always)]
    fn columns(&mut self) -> (&mut [[C; 2]], &mut [u32]) {
        let count = self.keys.len();
        (&mut self.keys, &mut self.nodes[..count])
    }
}
