//! Version 2 of the generators, which reaches all that the handout allows.
//!
//! No grid is over 80 x 40, which the handout promises. Most are far smaller, to keep `check` quick.

mod canvas;
mod probes;
mod shapes;
mod steps;
#[cfg(test)]
mod tests;

use pathgrade_harness::Random;

use self::canvas::Canvas;
pub(super) use self::steps::steps;
use super::scene::Scene;

pub(super) fn scene(random: &mut Random) -> Scene {
    let (fewest, most, obstacles): (_, _, fn(&mut Random, &Canvas) -> _) = match random.below(40) {
        0..=9 => ([2, 2], [8, 7], probes::spread),
        // An error in placing the edges grows from cell to cell.
        10..=12 => ([41, 1], [80, 1], probes::along_a_strip),
        13..=15 => ([1, 25], [2, 40], probes::along_a_strip),
        16..=19 => ([1, 1], [4, 4], probes::one_from_afar),
        20..=22 => ([1, 1], [2, 2], probes::spread),
        23..=31 => ([5, 5], [14, 14], shapes::one_or_two),
        32..=34 => ([2, 3], [3, 4], shapes::saw),
        35..=37 => ([2, 2], [3, 2], shapes::crowd),
        38 => ([1, 1], [12, 12], |_, _| Vec::new()),
        _ => ([65, 33], [80, 40], shapes::triangle),
    };
    let counts = [0, 1].map(|axis| random.within(fewest[axis]..=most[axis]));
    let canvas = Canvas::new(random, counts);
    let obstacles = obstacles(random, &canvas);
    canvas.with(random, obstacles)
}
