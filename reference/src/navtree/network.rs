//! The nodes and their links, as A* sees them.

use pathgrade_sdk::prelude::*;

use super::chunks::Resident;
use crate::astar::Graph;

#[derive(Clone, Debug, Default)]
pub(super) struct Network {
    points: Vec<Vec3>,
    /// By node, the other ends of its links, in ascending order. Lengths are not stored, which
    /// keeps a large tree small enough for the processor's cache.
    others: Vec<Vec<u32>>,
}

impl Network {
    pub(super) fn add(&mut self, point: Vec3) -> Resident {
        self.points.push(point);
        self.others.push(Vec::new());
        Resident { node: self.points.len() - 1, point }
    }

    /// Soil is never filled in, so a link stays for good and its pair needs no second sweep.
    pub(super) fn link_if_clear(
        &mut self,
        [a, b]: [Resident; 2],
        can_sweep: &dyn Fn(Vec3, Vec3) -> bool,
    ) {
        if let Err(place) = self.others[a.node].binary_search(&(b.node as u32))
            && can_sweep(a.point, b.point)
        {
            self.others[a.node].insert(place, b.node as u32);
            let back = &mut self.others[b.node];
            back.insert(back.partition_point(|&other| other < a.node as u32), a.node as u32);
        }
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
