//! Version 2 of the random legs and windows: every size that a case may have, and points that lie
//! just clear of each edge of reach.

use std::f64::consts::PI;

use pathgrade_harness::Random;

use super::given::{GivenLeg, MOST_RATIO};
use super::numbers::{LARGEST, Point, stored, widened};
use super::setup::Setup;
use super::window::{Cell, SHORTEST_SIDE, Window};
use crate::shared::{to_decimals, to_fraction};

/// How far from an edge a point is put, in slacks, for its answer to be sure.
const CLEAR: [f64; 7] = [1.05, 1.2, 1.45, 2.0, 3.0, 6.0, 20.0];

/// A joint at one end of its travel: 0 for the least angle, and 1 for the greatest.
#[derive(Clone, Copy)]
enum Edge {
    Hip(usize),
    Knee(usize),
}

const EDGES: [Edge; 4] = [Edge::Knee(0), Edge::Knee(1), Edge::Hip(0), Edge::Hip(1)];

pub(super) fn leg(random: &mut Random) -> GivenLeg {
    let short = match random.below(8) {
        0..=2 => tenths(10, 13, random),
        3 | 4 => tenths(13, 400, random),
        5 | 6 => tenths(400, 5000, random),
        _ => random.pick(&[10.0, 100.0, 1250.0, LARGEST]),
    };
    // Nearly equal links leave a hole that is about as wide as the slack.
    let ratio = match random.below(10) {
        0..=2 => 1.0,
        3 | 4 => random.pick(&[1.002, 1.007, 1.007, 1.015, 1.04]),
        5 | 6 => tenths(1, 2, random),
        7 => tenths(2, 8, random),
        _ => MOST_RATIO,
    };
    let long = to_fraction(short * ratio, 100.0).min(short * MOST_RATIO).min(LARGEST);
    let [thigh, calf] = random.pick(&[[short, long], [long, short]]);
    let furthest = random.pick(&[0, 0, 600, 600, 10_000]);
    GivenLeg {
        hip: [(); 2].map(|()| tenths(-furthest, furthest, random)),
        thigh,
        calf,
        hip_degrees: (!random.one_in(3)).then(|| hip_degrees(random)),
        knee_degrees: random.one_in(2).then(|| knee_degrees(random)),
    }
}

/// An angle for forward kinematics, in degrees.
pub(super) fn angle(random: &mut Random) -> f32 {
    match random.below(6) {
        0 => random.within(-12..=12) as f32 * 90.0,
        1 => random.within(-5..=5) as f32 * 180.0 + tenths(-2, 2, random),
        2 => tenths(0, 180, random),
        _ => tenths(-1080, 1080, random),
    }
}

/// The plain ones come first, so that a plain fault is shown on one of those.
pub(super) fn targets(leg: &GivenLeg, random: &mut Random) -> Vec<[f32; 2]> {
    let mut offsets = Vec::from_iter((0..3).map(|_| foot(leg, allowed_pose(leg, random))));
    for _ in 0..4 {
        let pose = [tenths(0, 360, random), tenths(0, 180, random)];
        offsets.push(foot(leg, widened(pose)));
    }
    let along = leg.radii()[1] * f64::from(random.within(10..=110)) / 100.0;
    offsets.extend([[along, 0.0], [0.0, along], [-along, 0.0], [0.0, -along], [0.0; 2]]);
    for gap in [1.45, 4.0] {
        offsets.push(direction(tenths(0, 360, random).into()).map(|it| it * gap * leg.slack()));
    }
    for &edge in edges(leg) {
        for gap in [random.pick(&CLEAR), CLEAR[2], CLEAR[0]] {
            offsets.extend([gap, -gap].map(|gap| beside(leg, edge, gap, random)));
        }
    }
    let place = |offset: Point| [0, 1].map(|axis| f64::from(leg.hip[axis]) + offset[axis]);
    let mut targets = Vec::from_iter(offsets.into_iter().map(|offset| place(offset).map(stored)));
    // These keep all their digits, so that a solution's rounding takes them either way.
    for &edge in edges(leg) {
        for gap in [0.0, 0.0, random.pick(&[-0.5, -0.002, 0.002, 0.5])] {
            targets.push(place(beside(leg, edge, gap, random)).map(|at| at as f32));
        }
    }
    targets.retain(|target| target.iter().all(|at| at.abs() <= LARGEST));
    targets
}

/// Of any size, and often with cells that are a fraction of a pixel.
pub(super) fn window(random: &mut Random) -> Window {
    let [width, height] = [(); 2].map(|()| {
        let most = random.pick(&[12, 30, 1000, 10_000]);
        tenths(10, most, random)
    });
    let [rows, columns] = [(); 2].map(|()| {
        let any = random.within(2..=63) as usize;
        random.pick(&[1, any, any, any, 64])
    });
    Window { width, height, rows, columns }
}

/// A leg and a window, with a cell whose centre is the hip, or is on or beside an edge of reach.
pub(super) fn setup(random: &mut Random) -> (Setup, Cell) {
    let (leg, [rows, columns]) = (leg(random), counts(random));
    let length = leg.radii()[1] as f32;
    // A close-up has many centres beside an edge, and a narrow window cuts the ring of reach in two.
    let is_close_up = random.one_in(6);
    let [height, width] = [rows, columns].map(|count| {
        let lengths = if is_close_up {
            count as f32 / 400.0
        } else {
            random.pick(&[0.4, 1.3, 2.1, 2.1, 2.8])
        };
        // No cell is longer than the leg, or the leeway of a centre would be more than the slack.
        to_fraction(length * lengths.min(count as f32), 10.0).clamp(SHORTEST_SIDE, LARGEST)
    });
    let window = Window { width, height, rows, columns };

    let (edge, gap) = (random.pick(edges(&leg)), random.pick(&CLEAR[..4]));
    let gap = random.pick(&[gap, gap, -gap, -gap, 0.002, -0.002]);
    let offset = if random.one_in(8) { [0.0; 2] } else { beside(&leg, edge, gap, random) };
    // The cell that leaves the hip near this place, which is now and then outside the window.
    let place = [width, height]
        .map(|side| f64::from(side) * [0.5, 0.5, 0.3, 0.7, -0.2, 1.2][random.below(6)]);
    let size = window.point(1.0, 1.0);
    let cell = [(1, rows), (0, columns)]
        .map(|(axis, count)| (((place[axis] + offset[axis]) / size[axis]) as usize).min(count - 1));
    let hip = [0, 1].map(|axis| stored(window.centre(cell)[axis] - offset[axis]));
    (Setup { leg: GivenLeg { hip, ..leg }, window }, cell)
}

/// Rows and columns. Few windows are large both ways, since those are slow to grade.
pub(super) fn counts(random: &mut Random) -> [usize; 2] {
    let [first, second] = match random.below(40) {
        0 => [33..=64, 33..=64],
        1..=3 => [1..=3, 1..=3],
        4..=6 => [64..=64, 1..=4],
        7..=12 => [17..=64, 1..=6],
        _ => [5..=14, 5..=14],
    }
    .map(|range| random.within(range) as usize);
    let square = [first.min(second); 2];
    random.pick(&[[first, second], [first, second], [second, first], [second, first], square])
}

/// A number with one decimal.
pub(super) fn tenths(least: i32, most: i32, random: &mut Random) -> f32 {
    random.within(least * 10..=most * 10) as f32 / 10.0
}

/// Often with an end at a half turn or a whole one, or to either side of it.
fn hip_degrees(random: &mut Random) -> [f32; 2] {
    let span = random.pick(&[1..=5, 6..=179, 6..=179, 180..=180, 181..=340, 181..=340, 355..=359]);
    let span = random.within(span);
    let (any, mark) = (tenths(-360, 360 - span, random), random.within(-2..=2) * 180);
    let near_the_mark = mark - random.pick(&[0, span / 3, span / 2, span]);
    let min = random.pick(&[any, near_the_mark.clamp(-360, 360 - span) as f32]);
    [min, to_decimals(f64::from(min) + f64::from(span), 1) as f32]
}

fn knee_degrees(random: &mut Random) -> [f32; 2] {
    let min = random.pick(&[0..=0, 0..=0, 1..=15, 15..=89, 15..=89, 90..=170]);
    let min = random.within(min);
    let [any, nearly_flat] = [min + 1, 172].map(|least| tenths(least, 179, random));
    [min as f32, random.pick(&[any, any, any, nearly_flat, 180.0, 180.0])]
}

fn edges(leg: &GivenLeg) -> &'static [Edge] {
    if leg.hip_degrees.is_some() { &EDGES } else { &EDGES[..2] }
}

/// The least and the greatest q1 and q2, in degrees.
fn travels(leg: &GivenLeg) -> [[f64; 2]; 2] {
    [leg.hip_degrees.unwrap_or([0.0, 360.0]), leg.knee_degrees.unwrap_or([0.0, 180.0])].map(widened)
}

fn allowed_pose(leg: &GivenLeg, random: &mut Random) -> [f64; 2] {
    travels(leg).map(|[min, max]| min + (max - min) * f64::from(random.within(20..=980)) / 1000.0)
}

/// From the hip to a point that is `gap` slacks to one side of an edge, or if negative to the other.
fn beside(leg: &GivenLeg, edge: Edge, gap: f64, random: &mut Random) -> Point {
    let ([q1, q2], [hip, knee]) = (allowed_pose(leg, random), travels(leg));
    // An edge is an arc: round the knee if the hip is at its limit, and otherwise round the hip.
    let (on_the_edge, outwards) = match edge {
        Edge::Hip(end) => {
            // Near this q2 a short calf is square to the line from the hip, so a slack is least as
            // an angle, and a margin on the limit shows best.
            let square = 90.0 + 60.0 * f64::from(leg.calf / leg.thigh);
            let is_square = leg.calf < leg.thigh && !random.one_in(3);
            let q2 = if is_square { square.clamp(knee[0], knee[1]) } else { q2 };
            (foot(leg, [hip[end], q2]), direction(hip[end] + q2))
        }
        Edge::Knee(end) => {
            let at = foot(leg, [q1, knee[end]]);
            (at, unit(at))
        }
    };
    [0, 1].map(|axis| on_the_edge[axis] + outwards[axis] * gap * leg.slack())
}

/// From the hip, for angles in degrees.
fn foot(leg: &GivenLeg, [q1, q2]: [f64; 2]) -> Point {
    let ([thigh, calf], [first, second]) = (leg.links(), [q1, q1 + q2].map(direction));
    [0, 1].map(|axis| thigh * first[axis] + calf * second[axis])
}

/// Doubles a tiny angle again and again. Plain arithmetic gives the same bits on every machine.
fn direction(degrees: f64) -> Point {
    const DOUBLINGS: u32 = 16;
    let tiny = [1.0, degrees * PI / 180.0 / f64::from(1 << DOUBLINGS)];
    unit((0..DOUBLINGS).fold(tiny, |[x, y], _| [x * x - y * y, 2.0 * x * y]))
}

fn unit([x, y]: Point) -> Point {
    let length = (x * x + y * y).sqrt();
    if length == 0.0 { [1.0, 0.0] } else { [x / length, y / length] }
}
