//! Digging. A voxel goes when its centre is in or on the shape.

use std::ops::Range;

use super::{Point, Terrain, divide_up, millimetres};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    /// Its lowest and highest corners.
    Box([Point; 2]),
    /// All within `radius` of a segment. With both ends the same, it is a sphere.
    Tunnel { ends: [Point; 2], radius: f32 },
}

impl Shape {
    /// The lowest and highest corners of a box around it.
    pub(crate) fn bounds(&self) -> [Point; 2] {
        match *self {
            Self::Box(corners) => corners,
            Self::Tunnel { ends: [a, b], radius } => [
                [0, 1, 2].map(|axis| a[axis].min(b[axis]) - radius),
                [0, 1, 2].map(|axis| a[axis].max(b[axis]) + radius),
            ],
        }
    }
}

impl Terrain {
    /// Any part of the shape outside the map is ignored.
    pub(crate) fn dig(&mut self, shape: &Shape) {
        let (ends, radius) = match *shape {
            Shape::Box(corners) => (corners, None),
            Shape::Tunnel { ends, radius } => (ends, Some(millimetres(radius))),
        };
        let [a, b] = ends.map(|end| self.local(end));
        let reach = radius.unwrap_or(0);
        let around = |terrain: &Self, [a, b]: [[i64; 3]; 2], axis: usize| {
            terrain.centres_between(
                axis,
                a[axis].min(b[axis]) - reach,
                a[axis].max(b[axis]) + reach,
            )
        };
        let tunnel = radius.map(|radius| Tunnel::new(a, b, radius));
        let voxel = self.voxel;
        let centre = |index: i64| (2 * index + 1) * voxel;
        for y in around(self, [a, b], 1) {
            // A slanting tunnel meets little of its box in any one layer.
            let near =
                if tunnel.is_some() { part_near([a, b], centre(y) / 2, reach + 1) } else { [a, b] };
            let [xs, zs] = [0, 2].map(|axis| around(self, near, axis));
            for z in zs {
                let row = match &tunnel {
                    None => xs.clone(),
                    Some(tunnel) => {
                        let excess = tunnel.excess_along(centre(y), centre(z));
                        where_not_positive(xs.clone(), |x| excess(centre(x)))
                    }
                };
                self.remove(row, y, z);
            }
        }
    }

    fn centres_between(&self, axis: usize, low: i64, high: i64) -> Range<i64> {
        let first = divide_up(2 * low - self.voxel, 2 * self.voxel);
        let last = (2 * high - self.voxel).div_euclid(2 * self.voxel);
        first.max(0)..(last + 1).min(self.counts[axis])
    }
}

/// Opposite corners of a box around the part of a segment that is within `reach` of the height `y`.
fn part_near([a, b]: [[i64; 3]; 2], y: i64, reach: i64) -> [[i64; 3]; 2] {
    let rise = b[1] - a[1];
    if rise == 0 {
        return [a, b];
    }
    let at = |height: i64, axis: usize| {
        let height = height.clamp(a[1].min(b[1]), a[1].max(b[1]));
        a[axis] + (b[axis] - a[axis]) * (height - a[1]) / rise
    };
    // The division may be a millimetre off.
    let ends = |axis| [at(y - reach, axis), at(y + reach, axis)];
    [
        [0, 1, 2].map(|axis| ends(axis)[0].min(ends(axis)[1]) - 1),
        [0, 1, 2].map(|axis| ends(axis)[0].max(ends(axis)[1]) + 1),
    ]
}

/// In half millimetres, which makes every voxel's centre a whole number.
struct Tunnel {
    start: [i64; 3],
    direction: [i64; 3],
    radius: i64,
}

impl Tunnel {
    fn new(a: [i64; 3], b: [i64; 3], radius: i64) -> Self {
        let direction = [0, 1, 2].map(|axis| 2 * (b[axis] - a[axis]));
        Self { start: a.map(|length| 2 * length), direction, radius: 2 * radius }
    }

    /// For the points of one row, by their x: a fixed multiple of the squared distance from the
    /// segment, less the squared radius. What the row's points share is worked out once.
    fn excess_along(&self, y: i64, z: i64) -> impl Fn(i64) -> i128 {
        let Self { start, direction: [dx, dy, dz], radius } = *self;
        let (y, z) = (y - start[1], z - start[2]);
        let scale = (dx * dx + dy * dy + dz * dz).max(1);
        let (row_excess, row_along) = (y * y + z * z - radius * radius, y * dy + z * dz);
        move |x| {
            let x = x - start[0];
            let along = row_along + x * dx;
            let nearest = along.clamp(0, scale);
            i128::from(row_excess + x * x) * i128::from(scale)
                - i128::from(nearest) * i128::from(2 * along - nearest)
        }
    }
}

/// A convex function is at most 0 on one stretch, which halving finds without visiting it.
fn where_not_positive(range: Range<i64>, convex: impl Fn(i64) -> i128) -> Range<i64> {
    let lowest = first(range.start..range.end - 1, |x| convex(x + 1) >= convex(x));
    if range.is_empty() || convex(lowest) > 0 {
        return 0..0;
    }
    first(range.start..lowest, |x| convex(x) <= 0)..first(lowest..range.end, |x| convex(x) > 0)
}

/// Where `test` turns true, or else the end of the range.
fn first(mut range: Range<i64>, test: impl Fn(i64) -> bool) -> i64 {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        if test(middle) { range.end = middle } else { range.start = middle + 1 }
    }
    range.start
}
