//! A script in the making, on a random map. Lengths are in whole millimetres, which every machine
//! turns into the same floats.

use pathgrade_harness::Random;

use crate::navtree::map::Map;
use crate::navtree::script::{Script, Step};
use crate::terrain::Point;

type Place = [i32; 3];

/// Of a metre. Its multiples are exact in binary.
pub(super) const EIGHTH: i32 = 125;

pub(super) struct Builder<'a> {
    pub random: &'a mut Random,
    min: Place,
    widths: Place,
    chunks: Place,
    pub spacing: i32,
    voxel: i32,
    agent: i32,
    /// Those offered so far, accepted or not.
    pub places: Vec<Place>,
    pub steps: Vec<Step>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(random: &'a mut Random) -> Self {
        let widths = [(); 3].map(|()| random.pick(&[2000, 2500, 3000, 3600, 4000, 4000]));
        let mut chunks = [(); 3].map(|()| random.within(1..=4));
        chunks[random.below(3)] = random.within(3..=5);
        let min = [0, 1, 2].map(|axis| {
            random.pick(&[0, -widths[axis] * chunks[axis] / 2, -20_000, 1500, -widths[axis]])
        });
        let spacing = random.pick(&[1250, 1250, 1250, 625, 2500]);
        let (voxel, agent) = random.pick(&[(200, 1000), (200, 500), (250, 500), (125, 250)]);
        let (places, steps) = (Vec::new(), Vec::new());
        Self { random, min, widths, chunks, spacing, voxel, agent, places, steps }
    }

    pub(super) fn finish(self) -> Script {
        let map = Map {
            bounds: [self.min, self.max()].map(point),
            chunks: self.chunks.map(|count| count as usize),
            spacing: metres(self.spacing),
            voxel: metres(self.voxel),
            agent: metres(self.agent),
        };
        Script { map, steps: self.steps }
    }

    fn max(&self) -> Place {
        [0, 1, 2].map(|axis| self.min[axis] + self.widths[axis] * self.chunks[axis])
    }

    /// On each axis: on a wall, just beside one, or anywhere. It may be outside the bounds.
    pub(super) fn near_walls(&mut self) -> Place {
        [0, 1, 2].map(|axis| {
            let (width, count) = (self.widths[axis], self.chunks[axis]);
            self.min[axis]
                + match self.random.one_in(2) {
                    true => self.random.within(0..=width * count / EIGHTH) * EIGHTH,
                    false => {
                        self.random.within(0..=count) * width
                            + self.random.pick(&[0, 0, 10, -10, EIGHTH, -EIGHTH])
                    }
                }
        })
    }

    /// On a lower or an upper face of the bounds, and otherwise inside them.
    pub(super) fn on_a_face(&mut self) -> Place {
        let (place, axis) = (self.near_walls(), self.random.below(3));
        let mut place = self.inside(place);
        place[axis] = self.random.pick(&[self.min, self.max()])[axis];
        place
    }

    /// Up to a chunk from an earlier place, and often on a wall.
    pub(super) fn beside_another(&mut self) -> Place {
        let from = self.random.pick(&self.places);
        [0, 1, 2].map(|axis| {
            let (min, width) = (self.min[axis], self.widths[axis]);
            let at = from[axis] + self.random.within(-width / EIGHTH..=width / EIGHTH) * EIGHTH;
            if self.random.one_in(5) { at - (at - min).rem_euclid(width) } else { at }
        })
    }

    /// Far enough inside for the agent to stand there.
    pub(super) fn inside(&self, place: Place) -> Place {
        let (max, room) = (self.max(), self.agent / 2);
        [0, 1, 2].map(|axis| place[axis].clamp(self.min[axis] + room, max[axis] - room))
    }

    /// A point stays on a wall only where that is exact in binary.
    pub(super) fn add(&mut self, place: Place) {
        let place = [0, 1, 2].map(|axis| {
            let (at, width) = (place[axis], self.widths[axis]);
            let is_unfair = width % EIGHTH != 0 && (at - self.min[axis]) % width == 0;
            if is_unfair { at + 10 } else { at }
        });
        self.places.push(place);
        self.steps.push(Step::Add(point(place)));
    }

    /// Just wide enough for the agent, at any slant.
    pub(super) fn tunnel(&mut self, from: Place, to: Place) {
        let radius = metres((self.agent + self.voxel) * 9 / 10);
        self.steps.push(Step::Tunnel { from: point(from), to: point(to), radius });
    }
}

fn metres(millimetres: i32) -> f32 {
    millimetres as f32 / 1000.0
}

pub(super) fn point(place: Place) -> Point {
    place.map(metres)
}
