//! The nodes and their links, as A* sees them.

use pathgrade_sdk::prelude::*;

use super::chunks::Resident;
use super::short_list::ShortList;
use crate::astar::Graph;

/// With its length, a list of so many fills two cache lines.
const USUAL_LINKS: usize = 31;

#[derive(Clone, Debug, Default)]
pub(super) struct Network {
    points: Vec<Vec3>,
    /// By node, the other ends of its links. Lengths are not stored, which keeps
    /// a large tree small enough for the processor's cache.
    others: Vec<ShortList<u32, USUAL_LINKS>>,
}

impl Network {
    pub(super) fn add(&mut self, point: Vec3) -> Resident {
        self.points.push(point);
        self.others.push(ShortList::new());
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
        let others = self.others.get(node).map_or(&[][..], |others| others);
        let others = others.iter().map(|&other| other as usize);
        others.map(move |other| (other, self.points[node].distance(self.points[other])))
    }

    fn estimate(&self, node: usize, goal: usize) -> f32 {
        self.points[node].distance(self.points[goal])
    }
}
