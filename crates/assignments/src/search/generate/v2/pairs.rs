//! Pairs of positions for the costs and heuristics.

use pathgrade_harness::Random;

use crate::polygon::Point;

/// A step in each of the eight directions and none, at each of four scales.
pub(crate) fn pairs(random: &mut Random) -> Vec<[Point; 2]> {
    // The unit of length, and the most of them from the origin and in one step.
    let scales: [(f32, i32, i32); 4] = [
        (0.25, 2000, 2000),
        (1.0 / 64.0, 300, 300),
        (1.0 / 16384.0, 16_000_000, random.pick(&[10, 10_000])),
        (1.0 / 524_288.0, 100, random.pick(&[3, 300])),
    ];
    let mut pairs = Vec::new();
    for (unit, far, long) in scales {
        for way in (-1..=1).flat_map(|x| (-1..=1).map(move |y| [x, y])) {
            let from = [(); 2].map(|()| random.within(-far..=far));
            // One side is often far shorter than the other.
            let sides = [(); 2].map(|()| random.pick(&[long, long, 1 + long / 200]));
            let to = [0, 1].map(|axis| from[axis] + way[axis] * random.within(1..=sides[axis]));
            pairs.push([from, to].map(|at| at.map(|it| it as f32 * unit)));
        }
    }
    pairs
}
