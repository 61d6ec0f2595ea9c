//! Two ways to see a map: one layer of chunks from above, and all of it from a corner.

use std::array;

use pathgrade_harness::{Figure, Role};

use crate::navtree::map::Map;
use crate::navtree::space::{AXES, tidy};
use crate::shared::{bounds, capsule};
use crate::terrain::{Point, Shape};

type Flat = [f32; 2];

const TILT_DEGREES: f32 = 25.0;
/// About the width of a label, as a share of the figure.
const LABEL_SHARE: f32 = 0.04;

pub(super) struct Camera<'a> {
    map: &'a Map,
    layer: usize,
    /// The directions that point right and up in the figure.
    axes: [Point; 2],
    sees_one_layer: bool,
}

impl<'a> Camera<'a> {
    pub(super) fn above(map: &'a Map, layer: usize) -> Self {
        Self { map, layer, axes: [[1.0, 0.0, 0.0], [0.0, 0.0, 1.0]], sees_one_layer: true }
    }

    pub(super) fn beside(map: &'a Map, layer: usize, degrees: usize) -> Self {
        let [(sin, cos), (rise, level)] =
            [degrees as f32, TILT_DEGREES].map(|angle| libm::sincosf(angle.to_radians()));
        let axes = [[cos, 0.0, sin], [-sin * rise, level, cos * rise]];
        Self { map, layer, axes, sees_one_layer: false }
    }

    pub(super) fn flat(&self, point: Point) -> Flat {
        self.axes.map(|axis| (0..3).map(|at| axis[at] * point[at]).sum())
    }

    /// Whether it shows anything that lies between these points' heights.
    pub(super) fn sees(&self, [a, b]: [Point; 2]) -> bool {
        let [a, b] = [a, b].map(|point| self.map.chunk_of(point)[1]);
        !self.sees_one_layer || (a.min(b)..=a.max(b)).contains(&self.layer)
    }

    /// With all that lies under the digs.
    pub(super) fn blank(&self) -> Figure {
        let [low, high] = bounds(self.outline(&Shape::Box(self.map.bounds)));
        if !self.sees_one_layer {
            return Figure::new("The whole map, in metres", low, high);
        }
        let title = format!("Layer {} from above: x across, z up, in metres", self.layer);
        let mut figure = Figure::new(title, low, high);
        figure.rectangle(Role::Solid, "soil", low, high);
        figure
    }

    /// The chunks' walls, or else the map's edges and the layer that the other view shows.
    pub(super) fn draw_walls(&self, figure: &mut Figure) {
        let [min, max] = self.map.bounds;
        let with = |point: Point, axis, at: f32| {
            array::from_fn(|it| if it == axis { at } else { point[it] })
        };
        if self.sees_one_layer {
            for (axis, other) in [(0, 2), (2, 0)] {
                for index in 0..=self.map.chunks[axis] {
                    let from = with(min, axis, self.map.wall(axis, index) as f32);
                    let ends = [from, with(from, other, max[other])];
                    figure.line(Role::Wall, "chunk wall", ends.map(|end| self.flat(end)));
                }
            }
        } else {
            let ring = |y| {
                [(min, min), (max, min), (max, max), (min, max), (min, min)]
                    .map(|(x, z)| [x[0], y, z[2]])
            };
            for (low, high) in ring(min[1]).into_iter().zip(ring(max[1])) {
                figure.line(Role::Guide, "", [low, high].map(|end| self.flat(end)));
            }
            for y in [min[1], max[1]] {
                figure.line(Role::Guide, "", ring(y).map(|corner| self.flat(corner)));
            }
            for y in [self.layer, self.layer + 1].map(|wall| self.map.wall(1, wall) as f32) {
                figure.line(
                    Role::Wall,
                    "the layer that you dig in",
                    ring(y).map(|it| self.flat(it)),
                );
            }
        }
        for axis in (0..3).filter(|&axis| axis != 1 || !self.sees_one_layer) {
            let words = format!("{} {}", AXES[axis], tidy(max[axis].into()));
            let [x, y] = self.flat(with(min, axis, max[axis]));
            // A label runs to the right, and must stay in the figure.
            let back = if axis == 0 { figure.longer_side() * LABEL_SHARE } else { 0.0 };
            figure.label([x - back, y - back], words);
        }
    }

    pub(super) fn outline(&self, shape: &Shape) -> Vec<Flat> {
        let [min, max] = match *shape {
            Shape::Tunnel { ends, radius } => {
                return capsule(ends.map(|end| self.flat(end)), radius);
            }
            Shape::Box(corners) => corners,
        };
        // A box's outline goes along each of its three edges, in the order of their slopes, and
        // then back along each.
        let mut edges: [Flat; 3] = array::from_fn(|axis| {
            let [x, y] = self.axes.map(|it| it[axis] * (max[axis] - min[axis]));
            if (y, x) < (0.0, 0.0) { [-x, -y] } else { [x, y] }
        });
        edges.sort_by(|a, b| {
            libm::atan2f(a[1].abs(), a[0]).total_cmp(&libm::atan2f(b[1].abs(), b[0]))
        });
        let centre = self.flat(array::from_fn(|axis| min[axis].midpoint(max[axis])));
        let mut at =
            [0, 1].map(|axis| centre[axis] - edges.iter().map(|it| it[axis]).sum::<f32>() / 2.0);
        let ways = edges.into_iter().chain(edges.map(|[x, y]| [-x, -y]));
        ways.map(|[x, y]| {
            at = [at[0] + x, at[1] + y];
            at
        })
        .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_boxs_outline_is_made_of_its_corners_and_spans_them_all() {
        let (map, corners) = (Map::default(), [[1.0, 2.0, 3.0], [5.0, 4.0, 9.0]]);
        let cameras = (0..360).step_by(15).map(|degrees| Camera::beside(&map, 0, degrees));
        for camera in cameras.chain([Camera::above(&map, 0)]) {
            let corner =
                |bits: usize| camera.flat(array::from_fn(|axis| corners[bits >> axis & 1][axis]));
            let (all, outline) =
                (Vec::from_iter((0..8).map(corner)), camera.outline(&Shape::Box(corners)));
            let is_near = |a: Flat, b: Flat| (a[0] - b[0]).hypot(a[1] - b[1]) < 1e-4;
            assert!(outline.iter().all(|&at| all.iter().any(|&it| is_near(at, it))), "{outline:?}");
            let [spanned, wanted] = [outline, all].map(bounds);
            assert!(is_near(spanned[0], wanted[0]) && is_near(spanned[1], wanted[1]));
        }
    }
}
