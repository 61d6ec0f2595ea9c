// HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.

#![allow(unused_variables)]

pub const AUTHOR: &str = "Your Name";

#[derive(Default)]
pub struct PriorityQueue {
    // Add the fields that you need.
}

impl PriorityQueue {
    /// Adds an item that is not in the queue.
    pub fn push(&mut self, item: u32, priority: i32) {
        todo!()
    }

    /// Removes an item of the least priority, and returns it.
    pub fn pop(&mut self) -> Option<u32> {
        todo!()
    }

    /// How many items it holds.
    pub fn size(&self) -> usize {
        todo!()
    }
}
