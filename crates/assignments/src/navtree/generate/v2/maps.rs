//! Random maps, with chunks from a few centimetres wide to as wide as the coordinates allow.

use pathgrade_harness::Random;

use crate::navtree::map::Map;
use crate::shared::to_decimals;

/// Of a coordinate, in metres.
pub(super) const LIMIT: f64 = 1000.0;
/// The least spacing or agent that a case may have.
pub(super) const LEAST: f32 = 0.01;

/// Few along most axes, and sometimes as many as are allowed along one or all of them.
pub(super) fn chunks(random: &mut Random) -> [usize; 3] {
    match random.below(6) {
        0 => [(); 3].map(|()| random.pick(&[7, 12, 17, 33, 50])),
        1 | 2 => {
            let length = random.pick(&[11, 18, 35, 50]);
            row(random, length, 3)
        }
        _ => {
            let length = 3 + random.below(4);
            row(random, length, 4)
        }
    }
}

/// `length` chunks along one axis, and at most `breadth` along each other.
pub(super) fn row(random: &mut Random, length: usize, breadth: usize) -> [usize; 3] {
    let mut chunks = [(); 3].map(|()| 1 + random.below(breadth));
    chunks[random.below(3)] = length;
    chunks
}

/// Of any size, and often far longer one way than another.
pub(super) fn any(random: &mut Random, chunks: [usize; 3]) -> Map {
    let narrowest = random.pick(&[0.11, 0.125, 0.25, 1.0, 2.0, 3.6, 4.0, 4.0, 32.0, 75.0, 400.0]);
    let ratios = random.pick(&[&[1.0][..], &[1.0, 1.5, 2.0], &[1.0, 4.0], &[1.0, 2.0, 16.0]]);
    let widths = [(); 3].map(|()| narrowest * random.pick(ratios));
    with_widths(random, chunks, widths)
}

/// Chunks are narrower than `widths` where the coordinates would not reach. The spacing and the
/// agent are the least, so that they hide nothing, and the voxels are few, so that sweeps are quick.
pub(super) fn with_widths(random: &mut Random, chunks: [usize; 3], widths: [f64; 3]) -> Map {
    let extents = [0, 1, 2].map(|axis| {
        // A little more does not divide into round numbers.
        let extent = widths[axis] * chunks[axis] as f64 + random.pick(&[0.0, 0.0, 0.0, 0.077]);
        extent.min(2.0 * LIMIT)
    });
    let min = extents.map(|extent| {
        let min = random.pick(&[0.0, 0.0, -extent / 2.0, -extent, 1.5, -20.3, -LIMIT, LIMIT]);
        min.min(LIMIT - extent).max(-LIMIT)
    });
    let max = [0, 1, 2].map(|axis| min[axis] + extents[axis]);
    let widest = (0..3).map(|axis| extents[axis] / chunks[axis] as f64).fold(0.0, f64::max);
    let longest = extents.into_iter().fold(0.0, f64::max);
    let voxel = extents.into_iter().fold((widest / 12.0).max(longest / 80.0), f64::min);
    Map {
        bounds: [min, max].map(|corner| corner.map(|at| to_decimals(at, 4) as f32)),
        chunks,
        spacing: LEAST,
        voxel: length(voxel),
        agent: LEAST,
    }
}

pub(super) fn narrowest_width(map: &Map) -> f64 {
    (0..3).map(|axis| map.chunk_width(axis)).fold(f64::INFINITY, f64::min)
}

pub(super) fn longest_axis(map: &Map) -> usize {
    (0..3).max_by_key(|&axis| map.chunks[axis]).unwrap_or(0)
}

/// The nearest that a spacing, a voxel or a radius may be.
pub(super) fn length(metres: f64) -> f32 {
    (to_decimals(metres, 4) as f32).clamp(LEAST, 50.0)
}
