//! Canvases of every scale, and the way back from integer units to floats.

use pathgrade_harness::Random;
use pathgrade_sdk::convert;

use crate::grid::axis::{Axis, Span};
use crate::grid::scene::Scene;
use crate::polygon;

/// In integer units, as all lengths here are.
pub(super) type Point = [i32; 2];
pub(super) type Outline = Vec<Point>;

/// The largest coordinate.
pub(super) const LIMIT: i32 = 1_000_000;
/// Of a vertex from the grid. A right solution may visit every cell under an obstacle's box.
pub(super) const MOST_CELLS_AWAY: i32 = 1000;

pub(super) struct Canvas {
    empty: Scene,
    /// The width of a cell.
    pub cell: i32,
    /// The columns and the rows.
    pub spans: [Vec<Span>; 2],
}

impl Canvas {
    /// With about so many columns and rows.
    pub(super) fn new(random: &mut Random, counts: [i32; 2]) -> Self {
        let widest = 2 * LIMIT / (counts[0].max(counts[1]) + 1);
        let cell = widest.min(match random.below(8) {
            0 => random.within(5..=9),
            1 => random.pick(&[10, 50, 100, 200, 300, 700, 1000]),
            // In `f32`, these times 1000 just miss a whole number.
            2 => random.pick(&[127, 251, 253, 254, 502, 1001, 1004, 2001]),
            3 => random.within(10..=200),
            4 | 5 => random.within(200..=5000),
            6 => random.within(3..=60) * 1000,
            _ => widest / random.within(1..=4),
        });
        let mut origin = counts.map(|count| world(start(random, (count + 1) * cell)));
        let mut width = world(cell);
        // Never both: rounding the origin and the offset apart could then miss the judge's band.
        match random.below(8) {
            0 if cell >= 200 => width -= random.within(1..=9) as f32 / 10_000.0,
            1 if cell >= 200 => origin = origin.map(|at| at + random.within(1..=9) as f32 / 1e4),
            _ => {}
        }
        let size = counts.map(|count| length(random, count, width));
        let empty = Scene { origin, size, cell: width, obstacles: Vec::new() };
        Self { spans: empty.axes().map(Axis::spans), empty, cell }
    }

    /// The scene, without any obstacle that is no simple polygon.
    pub(super) fn with(self, random: &mut Random, obstacles: Vec<Outline>) -> Scene {
        let place = |mut outline: Outline| {
            let first = random.below(outline.len());
            outline.rotate_left(first);
            let lean =
                if random.one_in(3) { [0; 2].map(|_| random.pick(&[-1, 1])) } else { [0; 2] };
            let to_world = |point: Point| [0, 1].map(|axis| leaning(point[axis], lean[axis]));
            let mut outline = outline.into_iter().map(to_world).collect();
            polygon::normalise(&mut outline).ok().map(|()| outline)
        };
        Scene { obstacles: obstacles.into_iter().filter_map(place).collect(), ..self.empty }
    }

    pub(super) fn any_cell(&self, random: &mut Random) -> [Span; 2] {
        self.spans.each_ref().map(|spans| random.pick(spans))
    }
}

fn world(units: i32) -> f32 {
    units as f32 / 1000.0
}

/// The float that converts to `units` and lies furthest from it, below for a `lean` of -1 and above
/// for 1. Any other way of rounding takes some of those to another integer.
fn leaning(units: i32, lean: i32) -> f32 {
    if units.abs() >= LIMIT {
        return world(units.signum() * LIMIT);
    }
    let inward = |at: &f32| Some(if lean > 0 { at.next_down() } else { at.next_up() });
    let halfway = (2 * units + lean) as f32 / 2000.0;
    let mut floats = std::iter::successors(Some(halfway), inward).take(4);
    floats.find(|&at| convert(at) == units).unwrap_or(world(units))
}

/// Where a canvas of at most this extent begins.
fn start(random: &mut Random, extent: i32) -> i32 {
    let last = LIMIT - extent;
    let wanted = match random.below(8) {
        0 => 0,
        1 => -random.within(0..=extent),
        2 => random.within(-20..=20) * 251,
        3 => random.pick(&[-LIMIT, last]),
        4 => random.within(-9..=9) * 100_000,
        _ => random.within(-LIMIT..=last),
    };
    wanted.clamp(-LIMIT, last)
}

/// A length that holds `count` cells, or a single one that sticks out.
fn length(random: &mut Random, count: i32, cell: f32) -> f32 {
    let cells = |count: i32| count as f32 * cell;
    let first_sure = |from: f32, step: fn(f32) -> f32| {
        let is_sure =
            |&length: &f32| Axis { origin: 0.0, length, cell }.counts() == [count as usize];
        std::iter::successors(Some(from), |&at| Some(step(at))).find(is_sure).unwrap_or(from)
    };
    match random.below(8) {
        0..=2 if count == 1 => cell * random.pick(&[0.0, 0.0001, 0.25, 0.5, 0.9]),
        // The shortest and the longest on which all honest arithmetic agrees.
        0..=3 => first_sure(cells(count), f32::next_up),
        4 | 5 => first_sure(cells(count + 1), f32::next_down),
        6 => world(count * convert(cell)),
        _ => cells(count) + cell * random.within(1..=9) as f32 / 10.0,
    }
}
