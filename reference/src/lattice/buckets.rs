//! An open list that never compares two entries.

use crate::astar::Queue;

/// More than a lattice's total can grow in one step, which is two diagonals.
const SPAN: usize = 2048;
const WORDS: usize = SPAN / 64;

/// The queue for a [`Lattice`](super::Lattice): a ring with a bucket for each total.
///
/// There the totals on the open list never fall and always lie close together, so a short ring
/// holds them in exact order. Of equal totals, the newest leaves first.
///
/// # Panics
/// A push panics if its total is below the last to leave, or 2048 or more above it.
#[derive(Clone, Debug)]
pub struct Buckets {
    ring: Box<[Vec<u32>; SPAN]>,
    /// A bit for each bucket that holds a node, to skip the empty ones 64 at a time.
    filled: [u64; WORDS],
    /// No entry has a lower total. `None` until the first push.
    floor: Option<usize>,
}

impl Default for Buckets {
    fn default() -> Self {
        Self { ring: Box::new([const { Vec::new() }; SPAN]), filled: [0; WORDS], floor: None }
    }
}

impl Queue<u32> for Buckets {
    fn clear(&mut self) {
        for (word, buckets) in self.filled.iter_mut().zip(self.ring.chunks_mut(64)) {
            if std::mem::take(word) != 0 {
                buckets.iter_mut().for_each(Vec::clear);
            }
        }
        self.floor = None;
    }

    #[inline]
    fn push(&mut self, node: u32, total: u32, _cost: u32) {
        let total = total as usize;
        let floor = *self.floor.get_or_insert(total);
        assert!(total.wrapping_sub(floor) < SPAN, "a total is outside the ring");
        let bucket = total % SPAN;
        self.ring[bucket].push(node);
        self.filled[bucket / 64] |= 1 << (bucket % 64);
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        let mut total = self.floor?;
        // The first word is seen twice: its upper bits now, and its lower ones after a whole turn.
        for _ in 0..=WORDS {
            let ahead = self.filled[total / 64 % WORDS] >> (total % 64);
            if ahead == 0 {
                total += 64 - total % 64;
                continue;
            }
            total += ahead.trailing_zeros() as usize;
            self.floor = Some(total);
            let bucket = total % SPAN;
            let node = self.ring[bucket].pop();
            self.filled[bucket / 64] ^= u64::from(self.ring[bucket].is_empty()) << (bucket % 64);
            return node;
        }
        None
    }
}
