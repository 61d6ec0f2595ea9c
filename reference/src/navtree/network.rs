//! The nodes and their links, as A* sees them.

use pathgrade_sdk::prelude::*;

use super::chunks::Resident;
use crate::astar::Graph;

/// Room is made for so many at once, since moving a list that is not in the cache is slow.
const USUAL_LINKS: usize = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Network {
    points: Vec<Vec3>,
    /// By node, the other ends of its links. Lengths are not stored, which keeps
    /// a large tree small enough for the processor's cache.
    others: Vec<Vec<u32>>,
}

impl Network {
    pub(super) fn add(&mut self, point: Vec3) -> Resident {
        self.points.push(point);
        self.others.push(Vec::with_capacity(USUAL_LINKS));
        Resident { node: self.points.len() as u32 - 1, point }
    }

    pub(super) fn is_linked(&self, a: u32, b: u32) -> bool {
        self.others[a as usize].contains(&b)
    }

    pub(super) fn link(&mut self, a: u32, b: u32) {
        self.others[a as usize].push(b);
        self.others[b as usize].push(a);
    }
}

impl Graph for Network {
    type Cost = f32;

    fn node_count(&self) -> usize {
        self.points.len()
    }

    fn edges(&self, node: usize) -> impl Iterator<Item = (usize, f32)> {
        let others = self.others.get(node).into_iter().flatten().map(|&other| other as usize);
        others.map(move |other| (other, self.points[node].distance(self.points[other])))
    }

    fn estimate(&self, node: usize, goal: usize) -> f32 {
        self.points[node].distance(self.points[goal])
    }
}
