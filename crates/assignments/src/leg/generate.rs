//! Version 1 of the random legs, windows and targets, from whole numbers and without trigonometry.

use pathgrade_harness::Random;

use super::given::GivenLeg;
use super::setup::Setup;
use super::window::Window;
use crate::shared::to_fraction;

/// Directions whose sines and cosines are fractions.
const DIRECTIONS: [[f32; 2]; 5] = [[1.0, 0.0], [0.0, 1.0], [0.6, 0.8], [0.8, 0.6], [0.28, 0.96]];

pub(super) fn leg(random: &mut Random) -> GivenLeg {
    let hip = [(); 2].map(|()| random.within(0..=60) as f32 * 10.0);
    let length = random.within(20..=50);
    leg_at(hip, length, random)
}

/// Its cells are seldom square, or a whole number of pixels wide.
pub(super) fn window(random: &mut Random) -> Window {
    let [width, height] = [(); 2].map(|()| random.within(30..=80) as f32 * 10.0);
    let [rows, columns] = [(); 2].map(|()| random.within(5..=13) as usize);
    Window { width, height, rows, columns }
}

/// The leg reaches much of the window, and seldom all.
pub(super) fn setup(random: &mut Random) -> Setup {
    let window = window(random);
    let tens = [window.width, window.height].map(|side| side as i32 / 10);
    let hip = tens.map(|side| random.within(side / 6..=side * 5 / 6) as f32 * 10.0);
    let length = (tens[0] + tens[1]) * random.within(25..=42) / 100;
    Setup { leg: leg_at(hip, length, random), window }
}

/// Often on an edge of reach, or just clear of one.
pub(super) fn target(leg: &GivenLeg, random: &mut Random) -> [f32; 2] {
    let [inner, outer] = leg.radii().map(|radius| radius as f32);
    let offset = if random.one_in(3) {
        let radius = random.pick(&[inner, outer]) + random.pick(&[-3.0, 0.0, 3.0]);
        random.pick(&DIRECTIONS).map(|part| part * radius * random.pick(&[-1.0, 1.0]))
    } else {
        let side = outer as i32 * 4 / 5;
        [(); 2].map(|()| random.within(-side..=side) as f32)
    };
    // In quarters, which an `f32` holds exactly.
    [0, 1].map(|axis| to_fraction(leg.hip[axis] + offset[axis], 4.0))
}

/// `length` is about that of both links together, in tens of pixels.
fn leg_at(hip: [f32; 2], length: i32, random: &mut Random) -> GivenLeg {
    let thigh = length * random.within(30..=70) / 100;
    let calf = if random.one_in(4) { thigh } else { length - thigh };
    let hip_degrees = random.one_in(2).then(|| {
        let min = random.within(-24..=8);
        [min, min + random.within(8..=20)].map(|angle| angle.min(24) as f32 * 15.0)
    });
    let knee_degrees = random
        .one_in(3)
        .then(|| [random.within(0..=4), random.within(8..=12)].map(|angle| angle as f32 * 15.0));
    let [thigh, calf] = [thigh, calf].map(|tens| tens as f32 * 10.0);
    GivenLeg { hip, thigh, calf, hip_degrees, knee_degrees }
}
