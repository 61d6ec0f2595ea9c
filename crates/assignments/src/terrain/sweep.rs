//! The swept-box query.
//!
//! The box is in a layer of voxels during one span of time, and likewise in a slice along z. Where
//! two such spans overlap it is in their common row, and covers one stretch of it. So a sweep
//! costs a test of a word or two for each row that it meets.

use std::ops::Range;

use super::{Point, Terrain, divide_up, millimetres};

/// The box loses this many millimetres on each side, so that touching soil is clear.
const SKIN: i64 = 1;

/// In millimetres from the lowest corner of the map.
struct Sweep {
    from: [i64; 3],
    by: [i64; 3],
    /// Half the width of the box.
    reach: i64,
    voxel: i64,
}

/// The box's time in one layer or slice.
struct Stay {
    index: i64,
    /// On a clock that y and z share.
    time: Range<i64>,
    /// The voxels along x that the box covers meanwhile.
    xs: Range<i64>,
}

impl Terrain {
    /// Whether a cube `agent` wide can move straight between two centres without overlapping soil.
    pub(crate) fn can_sweep(&self, from: Point, to: Point, agent: f32) -> bool {
        let (from, to) = (self.local(from), self.local(to));
        let by = [0, 1, 2].map(|axis| to[axis] - from[axis]);
        let sweep = Sweep { from, by, reach: millimetres(agent / 2.0) - SKIN, voxel: self.voxel };
        let leaves_the_map = |axis: usize| {
            from[axis].min(to[axis]) - sweep.reach < 0
                || from[axis].max(to[axis]) + sweep.reach > self.counts[axis] * self.voxel
        };
        if (0..3).any(leaves_the_map) {
            return false;
        }
        // Most blocked sweeps run through solid ground, which one voxel can show.
        let [x, y, z] = [0, 1, 2].map(|axis| (from[axis] + to[axis]) / (2 * self.voxel));
        if !self.is_dug(x..x + 1, y, z) {
            return false;
        }

        let slices: Vec<Stay> = sweep.stays(2).collect();
        let mut met = 0..0;
        sweep.stays(1).all(|layer| {
            // Both come in order of time, so the slices that a layer meets are a moving window.
            while slices.get(met.end).is_some_and(|slice| slice.time.start < layer.time.end) {
                met.end += 1;
            }
            while met.start < met.end && slices[met.start].time.end <= layer.time.start {
                met.start += 1;
            }
            slices[met.clone()].iter().all(|slice| {
                let xs = layer.xs.start.max(slice.xs.start)..layer.xs.end.min(slice.xs.end);
                self.is_dug(xs, layer.index, slice.index)
            })
        })
    }
}

impl Sweep {
    /// The voxels that the whole sweep covers along an axis.
    fn voxels(&self, axis: usize) -> Range<i64> {
        self.covered([self.from[axis], self.from[axis] + self.by[axis]], 1)
    }

    /// The voxels covered while the centre moves between two places, each over `denominator`.
    #[inline]
    fn covered(&self, [a, b]: [i64; 2], denominator: i64) -> Range<i64> {
        let (reach, voxel) = (self.reach * denominator, self.voxel * denominator);
        (a.min(b) - reach).div_euclid(voxel)..divide_up(a.max(b) + reach, voxel)
    }

    /// In order of time, for the axis y (1) or z (2).
    fn stays(&self, axis: usize) -> impl Iterator<Item = Stay> {
        let (from, by, voxels) = (self.from[axis], self.by[axis], self.voxels(axis));
        let (duration, other_duration) = (by.abs().max(1), self.by[3 - axis].abs().max(1));
        (0..voxels.end - voxels.start).map(move |count| {
            let index = if by < 0 { voxels.end - 1 - count } else { voxels.start + count };
            let low = index * self.voxel - self.reach - from;
            let high = low + self.voxel + 2 * self.reach;
            let (enters, leaves) = match by {
                0 => (0, 1),
                1.. => (low.max(0), high.min(duration)),
                _ => ((-high).max(0), (-low).min(duration)),
            };
            let x_at = |time| self.from[0] * duration + self.by[0] * time;
            let xs = self.covered([x_at(enters), x_at(leaves)], duration);
            Stay { index, time: enters * other_duration..leaves * other_duration, xs }
        })
    }
}
