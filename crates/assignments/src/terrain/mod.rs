//! A world of solid voxels, from which shapes are dug. Nothing is ever filled in.
//!
//! Every length is rounded to whole millimetres on the way in, and all that follows is exact. So
//! no sweep is borderline: it has one answer, from either end and on any machine.

mod dig;
mod sweep;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub(crate) use dig::Shape;
use pathgrade_sdk::convert;

/// In metres. y points up.
pub(crate) type Point = [f32; 3];

const WORD_BITS: i64 = u64::BITS as i64;

/// A bit for each voxel, so 180 x 200 x 180 of them take 864 kB. All around the map is soil.
#[derive(Clone)]
pub(crate) struct Terrain {
    /// The lowest corner, in millimetres.
    origin: [i64; 3],
    /// The width of a voxel, in millimetres.
    voxel: i64,
    counts: [i64; 3],
    words_a_row: usize,
    /// Set where the soil has gone. A row runs along x.
    dug: Vec<u64>,
}

impl Terrain {
    /// Coordinates must be within ±1000, and `voxel` at least a millimetre.
    pub(crate) fn solid(bounds: [Point; 2], voxel: f32) -> Self {
        let counts = Self::voxel_counts(bounds, voxel);
        let words_a_row = (counts[0] as usize).div_ceil(WORD_BITS as usize);
        let dug = vec![0; words_a_row * (counts[1] * counts[2]) as usize];
        let origin = bounds[0].map(millimetres);
        Self { origin, voxel: millimetres(voxel), counts, words_a_row, dug }
    }

    /// Along each axis. The last voxel may stick out of the bounds.
    pub(crate) fn voxel_counts([min, max]: [Point; 2], voxel: f32) -> [i64; 3] {
        let extent = |axis: usize| millimetres(max[axis]) - millimetres(min[axis]);
        [0, 1, 2].map(|axis| divide_up(extent(axis), millimetres(voxel)))
    }

    pub(crate) fn is_soil(&self, point: Point) -> bool {
        let at = self.local(point).map(|length| length.div_euclid(self.voxel));
        let is_inside = (0..3).all(|axis| (0..self.counts[axis]).contains(&at[axis]));
        !is_inside || !self.is_dug(at[0]..at[0] + 1, at[1], at[2])
    }

    /// Millimetres from the lowest corner.
    fn local(&self, [x, y, z]: Point) -> [i64; 3] {
        let origin = self.origin;
        [millimetres(x) - origin[0], millimetres(y) - origin[1], millimetres(z) - origin[2]]
    }

    fn is_dug(&self, xs: Range<i64>, y: i64, z: i64) -> bool {
        let row = self.row(y, z);
        masks(xs).all(|(word, mask)| self.dug[row + word] & mask == mask)
    }

    fn remove(&mut self, xs: Range<i64>, y: i64, z: i64) {
        let row = self.row(y, z);
        masks(xs).for_each(|(word, mask)| self.dug[row + word] |= mask);
    }

    fn row(&self, y: i64, z: i64) -> usize {
        (y * self.counts[2] + z) as usize * self.words_a_row
    }
}

/// The words of a row that hold the voxels `xs`, each with those voxels' bits.
#[inline]
fn masks(xs: Range<i64>) -> impl Iterator<Item = (usize, u64)> {
    let end = if xs.is_empty() { 0 } else { (xs.end + WORD_BITS - 1) / WORD_BITS };
    (xs.start / WORD_BITS..end).map(move |word| {
        let before = (xs.start - word * WORD_BITS).max(0);
        let after = ((word + 1) * WORD_BITS - xs.end).max(0);
        (word as usize, u64::MAX << before & u64::MAX >> after)
    })
}

pub(crate) fn millimetres(metres: f32) -> i64 {
    convert(metres).into()
}

#[inline]
fn divide_up(number: i64, divisor: i64) -> i64 {
    -(-number).div_euclid(divisor)
}
