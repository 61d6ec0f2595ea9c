//! A script in the making. It knows which points became nodes, and leaves out any addition that
//! rounding could decide.

use pathgrade_harness::Random;

use super::maps::{self, LIMIT};
use crate::navtree::fairness;
use crate::navtree::map::{Chunk, Map, are_neighbours};
use crate::navtree::script::{Script, Step};
use crate::shared::to_decimals;
use crate::terrain::Point;

/// A point before it is rounded.
pub(super) type Place = [f64; 3];

pub(super) struct Draft<'a> {
    pub random: &'a mut Random,
    pub map: Map,
    pub nodes: Vec<Point>,
    pub steps: Vec<Step>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(random: &'a mut Random, map: Map) -> Self {
        Self { random, map, nodes: Vec::new(), steps: Vec::new() }
    }

    pub(super) fn on_any_map(random: &'a mut Random, chunks: [usize; 3]) -> Self {
        let map = maps::any(random, chunks);
        Self::new(random, map)
    }

    pub(super) fn finish(self) -> Script {
        Script { map: self.map, steps: self.steps }
    }

    /// Whether it became a node.
    pub(super) fn add(&mut self, place: Place) -> bool {
        let point = point(place);
        if fairness::check_walls(&self.map, point).is_err() || self.is_on_an_odd_wall(point) {
            return false;
        }
        let Ok(has_room) = fairness::has_room(&self.map, &self.nodes, point) else { return false };
        self.steps.push(Step::Add(point));
        let is_accepted = has_room && self.map.contains(point);
        self.nodes.extend(is_accepted.then_some(point));
        is_accepted
    }

    /// Stricter than `fairness`, since these maps have stranger figures than anyone would write.
    /// An inner wall is met only where the width is a power of two, and where its share of the
    /// bounds leads back to it.
    fn is_on_an_odd_wall(&self, point: Point) -> bool {
        (0..3).any(|axis| {
            let (index, count) = (self.map.chunks_along(axis, point[axis]), self.map.chunks[axis]);
            let is_plain = ((self.map.chunk_width(axis) * 64.0) as u32).is_power_of_two()
                && index / count as f64 * count as f64 == index
                && index as f32 / count as f32 * count as f32 == index as f32;
            index.fract() == 0.0 && (1..count).contains(&(index as usize)) && !is_plain
        })
    }

    /// Wide enough for the agent, at any slant.
    pub(super) fn tunnel(&mut self, from: Point, to: Point) {
        let radius = maps::length(f64::from(self.map.agent + self.map.voxel) * 0.9);
        self.steps.push(Step::Tunnel { from, to, radius });
    }

    /// From 0 to 1.
    pub(super) fn share(&mut self) -> f64 {
        f64::from(self.random.within(1..=999)) / 1000.0
    }

    pub(super) fn sign(&mut self) -> f64 {
        self.random.pick(&[1.0, -1.0])
    }

    /// From a wall or from the spacing limit. It is mostly as small as a case may have it.
    pub(super) fn gap(&mut self) -> f64 {
        self.random.pick(&[0.0017, 0.0017, 0.002, 0.008])
    }

    /// One metre long: along an axis, along a diagonal, or any way.
    pub(super) fn direction(&mut self) -> Place {
        let most = self.random.pick(&[0, 1, 9]);
        let mut by = [(); 3].map(|()| f64::from(self.random.within(-most..=most)));
        by[self.random.below(3)] = self.sign() * f64::from(most.max(1));
        let length = by.iter().map(|part| part * part).sum::<f64>().sqrt();
        by.map(|part| part / length)
    }

    /// The middle of the map, while there is none.
    pub(super) fn node(&mut self) -> Point {
        let [min, max] = self.map.bounds;
        match self.nodes.is_empty() {
            true => point(between(place(min), place(max), 0.5)),
            false => self.random.pick(&self.nodes),
        }
    }

    /// In or beside a chunk, or else anywhere.
    pub(super) fn node_near(&mut self, chunk: Chunk) -> Point {
        let mut near = self.nodes.clone();
        near.retain(|&node| are_neighbours(chunk, self.map.chunk_of(node)));
        if near.is_empty() { self.node() } else { self.random.pick(&near) }
    }

    /// Those at the borders come more often.
    pub(super) fn chunk(&mut self) -> Chunk {
        self.map.chunks.map(|count| match self.random.one_in(4) {
            true => self.random.pick(&[0, count - 1]),
            false => self.random.below(count),
        })
    }

    /// At most `reach` chunks away along each axis.
    pub(super) fn chunk_near(&mut self, chunk: Chunk, reach: usize) -> Chunk {
        [0, 1, 2].map(|axis| {
            let first = chunk[axis].saturating_sub(reach);
            let last = (chunk[axis] + reach).min(self.map.chunks[axis] - 1);
            first + self.random.below(last - first + 1)
        })
    }

    pub(super) fn within(&mut self, chunk: Chunk) -> Place {
        [0, 1, 2].map(|axis| {
            let share = 0.05 + 0.9 * self.share();
            self.map.wall(axis, chunk[axis]) + share * self.map.chunk_width(axis)
        })
    }

    pub(super) fn anywhere(&mut self) -> Place {
        let chunk = self.chunk();
        self.within(chunk)
    }

    /// On each axis: on an inner wall of the chunk, just inside one, or anywhere between.
    pub(super) fn beside_walls(&mut self, chunk: Chunk) -> Place {
        let mut place = self.within(chunk);
        for (axis, index) in chunk.into_iter().enumerate() {
            let (wall, offset) = match self.random.below(7) {
                0 => (index, 0.0),
                1 => (index, self.gap()),
                2 | 3 => (index + 1, -self.gap()),
                _ => continue,
            };
            if (1..self.map.chunks[axis]).contains(&wall) {
                place[axis] = self.map.wall(axis, wall) + offset;
            }
        }
        place
    }
}

/// To a tenth of a millimetre, so that it reads well in a failure.
pub(super) fn point(place: Place) -> Point {
    place.map(|at| to_decimals(at.clamp(-LIMIT, LIMIT), 4) as f32)
}

pub(super) fn place(point: Point) -> Place {
    point.map(f64::from)
}

pub(super) fn moved(from: Place, direction: Place, length: f64) -> Place {
    [0, 1, 2].map(|axis| from[axis] + direction[axis] * length)
}

pub(super) fn between(from: Place, to: Place, share: f64) -> Place {
    [0, 1, 2].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}
