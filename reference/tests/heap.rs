//! Holds the heap to the standard library's, down to the order of ties.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::ops::Add;

use fastrand::Rng;
use pathgrade_reference::astar::{Cost, Heap, Queue};

/// The greatest leaves first. Its node is no part of its order.
struct Entry<C> {
    total: C,
    cost: C,
    node: u32,
    compare: fn(&C, &C) -> Ordering,
}

impl<C> Ord for Entry<C> {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.compare)(&other.total, &self.total).then((self.compare)(&self.cost, &other.cost))
    }
}

impl<C> PartialOrd for Entry<C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C> PartialEq for Entry<C> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<C> Eq for Entry<C> {}

/// A user's own cost, which has only the methods that it must.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Minutes(i8);

impl Add for Minutes {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Cost for Minutes {
    const ZERO: Self = Self(0);

    fn compare(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

fn assert_same_order<C: Cost>(numbers: &[C], compare: fn(&C, &C) -> Ordering) {
    let (mut random, mut ours) = (Rng::with_seed(3), Heap::default());
    for pushes_in_ten in (3..9).cycle().take(60) {
        ours.clear();
        let mut theirs = BinaryHeap::new();
        for node in 0..500 {
            if random.u8(..10) < pushes_in_ten {
                let [total, cost] = [(); 2].map(|()| *random.choice(numbers).unwrap());
                assert_eq!(total.compare(&cost), compare(&total, &cost));
                ours.push(node, total, cost);
                theirs.push(Entry { total, cost, node, compare });
            } else {
                assert_eq!(ours.pop(), theirs.pop().map(|entry| entry.node));
            }
        }
    }
}

#[test]
fn entries_leave_as_they_would_leave_a_binary_heap() {
    assert_same_order(&[0, 1, 2, 1 << 31, u32::MAX], u32::cmp);
    assert_same_order(&[0, 1, 1 << 32, 1 << 63, u64::MAX], u64::cmp);
    let floats = [-f32::NAN, -2.5, -1.0, -0.0, 0.0, 1e-40, 1.0, 2.5, f32::INFINITY, f32::NAN];
    assert_same_order(&floats, f32::total_cmp);
    assert_same_order(&floats.map(f64::from), f64::total_cmp);
    assert_same_order(&[-1, 0, 1, 2].map(Minutes), Minutes::compare);
}
