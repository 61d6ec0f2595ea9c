//! Figures of a leg and its window, with y down as on the screen.

use std::f64::consts::PI;

use pathgrade_harness::{Figure, Form, Role};

use super::cell_map::{CellMap, CellState};
use super::given::GivenLeg;
use super::kinematics::{Angles, turn};
use super::numbers::{Point, widened};
use super::window::{Cell, Window};
use crate::shared::{Look, bounds, fill_cells};

const POINTS_OF_AN_ARC: usize = 48;
const FRAMES_A_MOVE: usize = 8;
const FRAMES_A_SECOND: f32 = 20.0;
/// A long step is hurried, so that its end can be waited for.
const MOST_SECONDS: f32 = 20.0;

pub(super) struct Sketch {
    pub figure: Figure,
}

impl Sketch {
    /// Shows all of `points`.
    pub(super) fn new(title: &str, points: impl IntoIterator<Item = Point>) -> Self {
        let [min, max] = bounds(points.into_iter().map(flipped));
        Self { figure: Figure::new(title, min, max) }
    }

    /// Shows all that the leg could sweep, and `more`.
    pub(super) fn round_leg(title: &str, leg: &GivenLeg, more: Option<Point>) -> Self {
        let corner = |sign: f64| widened(leg.hip).map(|at| at + sign * leg.radii()[1]);
        Self::new(title, [corner(-1.0), corner(1.0)].into_iter().chain(more))
    }

    /// Shows a window with its cells' edges, and `more`.
    pub(super) fn of_window(title: &str, window: Window, more: &[Point]) -> Self {
        let [width, height] = widened([window.width, window.height]);
        let mut sketch = Self::new(title, [&[[0.0; 2], [width, height]], more].concat());
        for [_, y] in (0..=window.rows).map(|row| window.point(row as f64, 0.0)) {
            sketch.line(Role::Guide, "", [[0.0, y], [width, y]]);
        }
        for [x, _] in (0..=window.columns).map(|column| window.point(0.0, column as f64)) {
            sketch.line(Role::Guide, "", [[x, 0.0], [x, height]]);
        }
        sketch
    }

    pub(super) fn line(&mut self, role: Role, legend: &str, path: impl IntoIterator<Item = Point>) {
        self.figure.line(role, legend, path.into_iter().map_while(drawable));
    }

    pub(super) fn dot(&mut self, role: Role, legend: &str, at: Point) {
        self.figure.dots(role, legend, drawable(at));
    }

    pub(super) fn label(&mut self, at: Point, text: String) {
        self.figure.label(flipped(at), text);
    }

    /// Fills the cells that `is_marked`.
    pub(super) fn fill(&mut self, look: Look, window: Window, is_marked: impl Fn(Cell) -> bool) {
        let corner = |column, row| flipped(window.point(row as f64, column as f64));
        let look = |column, row| is_marked([row, column]).then_some(look);
        fill_cells(&mut self.figure, [window.columns, window.rows], corner, look);
    }

    pub(super) fn cell_map(&mut self, window: Window, states: &CellMap) {
        for (state, look) in [
            (CellState::OutOfReach, (Role::Solid, "out of reach")),
            (CellState::Blocked, (Role::Obstacle, "blocked")),
            (CellState::Edge, (Role::Noted, "either is right")),
        ] {
            self.fill(look, window, |cell| states.at(cell) == state);
        }
    }

    /// The hip, and the arcs that the foot sweeps while a joint is at the end of its travel.
    pub(super) fn reach(&mut self, leg: &GivenLeg) {
        let hip_limits = leg.hip_limits().map(widened);
        let [first, last] = hip_limits.unwrap_or([-PI, PI]);
        let [least, most] = leg.knee_limits().map_or([0.0, PI], widened);
        let hip_turns = [least, most].map(|q2| [[first, q2], [last, q2]]);
        let knee_turns = hip_limits.into_iter().flatten().map(|q1| [[q1, least], [q1, most]]);
        for [from, to] in hip_turns.into_iter().chain(knee_turns) {
            let arc = between(from, to, POINTS_OF_AN_ARC).map(|angles| leg.joints(angles)[2]);
            self.line(Role::Wall, "edge of reach", arc.chain([leg.joints(to)[2]]));
        }
        self.dot(Role::Solid, "hip", widened(leg.hip));
    }

    pub(super) fn pose(&mut self, role: Role, legend: &str, joints: [Point; 3]) {
        self.line(role, legend, joints);
        joints[1..].iter().for_each(|&joint| self.dot(role, "", joint));
    }

    /// The leg, turning its joints evenly from each pose to the next, and resting on the last.
    pub(super) fn stride(&mut self, role: Role, leg: &GivenLeg, poses: &[Angles]) {
        let drawn = |angles| leg.joints(angles).into_iter().map_while(drawable).collect();
        let frames: Vec<Vec<[f32; 2]>> = turning(poses, FRAMES_A_MOVE).map(drawn).collect();
        let seconds = MOST_SECONDS.min(frames.len() as f32 / FRAMES_A_SECOND);
        self.figure.motion((role, Form::Line), "the leg", &frames, seconds);
        self.figure.motion((Role::Solid, Form::Dots), "", &frames, seconds);
    }
}

/// `count` even steps from each pose to the next, and as many on the last.
pub(super) fn turning(poses: &[Angles], count: usize) -> impl Iterator<Item = Angles> {
    let nexts = poses.iter().skip(1).chain(poses.last());
    poses.iter().zip(nexts).flat_map(move |(&from, to)| {
        let to = [0, 1].map(|joint| from[joint] + turn(from[joint], to[joint]));
        between(from, to, count)
    })
}

/// `count` even steps, which start on `from` and stop short of `to`.
fn between(from: Angles, to: Angles, count: usize) -> impl Iterator<Item = Angles> {
    let shares = (0..count).map(move |step| step as f64 / count as f64);
    shares.map(move |share| [0, 1].map(|joint| from[joint] + share * (to[joint] - from[joint])))
}

fn flipped([x, y]: Point) -> [f32; 2] {
    [x as f32, -y as f32]
}

/// `None` for a point that is nowhere, such as NaN.
fn drawable(point: Point) -> Option<[f32; 2]> {
    Some(flipped(point)).filter(|point| point.iter().all(|at| at.is_finite()))
}
