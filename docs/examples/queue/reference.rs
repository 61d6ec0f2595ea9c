use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub struct PriorityQueue {
    heap: BinaryHeap<Reverse<(i32, u32)>>,
}

impl PriorityQueue {
    pub fn push(&mut self, item: u32, priority: i32) {
        self.heap.push(Reverse((priority, item)));
    }

    pub fn pop(&mut self) -> Option<u32> {
        self.heap.pop().map(|Reverse((_, item))| item)
    }

    pub fn size(&self) -> usize {
        self.heap.len()
    }
}
