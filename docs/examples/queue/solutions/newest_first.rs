//! Of items that tie, it gives the newest.

#[derive(Default)]
pub struct PriorityQueue {
    /// The least priority is last.
    entries: Vec<(i32, u32)>,
}

impl PriorityQueue {
    pub fn push(&mut self, item: u32, priority: i32) {
        let place = self.entries.partition_point(|entry| entry.0 >= priority);
        self.entries.insert(place, (priority, item));
    }

    pub fn pop(&mut self) -> Option<u32> {
        self.entries.pop().map(|(_, item)| item)
    }

    pub fn size(&self) -> usize {
        self.entries.len()
    }
}
