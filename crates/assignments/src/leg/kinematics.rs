//! The judge's own kinematics: in `f64`, and the same to the last bit on every machine.

use std::f64::consts::{PI, TAU};

use libm::{acos, atan2, cos, sin};
use pathgrade_harness::Mistake;

use super::given::GivenLeg;
use super::numbers::{Point, distance, shown, shown_angles, shown_point, widened};
use super::rules;

/// q1 and q2, in radians.
pub(super) type Angles = [f64; 2];

/// How far an angle may pass a limit, and a foot miss its target as a share of the leg's length.
/// It is this wide because `acos` turns an `f32`'s rounding near ±1 into a thousandth of a radian.
pub(super) const SLACK: f64 = 1.0 / 400.0;

impl GivenLeg {
    pub(super) fn links(&self) -> [f64; 2] {
        widened([self.thigh, self.calf])
    }

    /// The least and the greatest distance from the hip to the foot, whatever the limits.
    pub(super) fn radii(&self) -> [f64; 2] {
        let [thigh, calf] = self.links();
        [(thigh - calf).abs(), thigh + calf]
    }

    /// In pixels.
    pub(super) fn slack(&self) -> f64 {
        self.radii()[1] * SLACK
    }

    /// The hip, the knee and the foot.
    pub(super) fn joints(&self, [q1, q2]: Angles) -> [Point; 3] {
        let (hip, [thigh, calf]) = (widened(self.hip), self.links());
        let knee = along(hip, thigh, q1);
        [hip, knee, along(knee, calf, q1 + q2)]
    }

    /// How far `target` is from the hip, and at what angle.
    pub(super) fn polar(&self, target: Point) -> (f64, f64) {
        let hip = widened(self.hip);
        (distance(hip, target), atan2(target[1] - hip[1], target[0] - hip[0]))
    }

    /// The q2 that puts the foot at `radius` from the hip, or as near to that as it goes.
    pub(super) fn bend(&self, radius: f64) -> f64 {
        let [thigh, calf] = self.links();
        let cosine = (radius * radius - thigh * thigh - calf * calf) / (2.0 * thigh * calf);
        acos(cosine.clamp(-1.0, 1.0))
    }

    /// The angle from the thigh to the line from the hip to the foot.
    pub(super) fn lead(&self, q2: f64) -> f64 {
        let [thigh, calf] = self.links();
        atan2(calf * sin(q2), thigh + calf * cos(q2))
    }

    /// The angles that bring the foot nearest to `target`, whatever the limits.
    pub(super) fn angles_for(&self, target: Point) -> Angles {
        let (radius, bearing) = self.polar(target);
        let (q2, middle) = (self.bend(radius), self.hip_middle());
        let q1 = if radius == 0.0 { middle } else { bearing - self.lead(q2) };
        [middle + turn(middle, q1), q2]
    }

    /// How far q1 is outside the hip's limits, by the shorter way round. Negative inside them.
    pub(super) fn past_hip_limits(&self, q1: f64) -> f64 {
        let past = |[min, max]: [f64; 2]| turn(self.hip_middle(), q1).abs() - (max - min) / 2.0;
        self.hip_limits().map(widened).map_or(f64::NEG_INFINITY, past)
    }

    pub(super) fn past_knee_limits(&self, q2: f64) -> f64 {
        let past = |[min, max]: [f64; 2]| f64::max(min - q2, q2 - max);
        self.knee_limits().map(widened).map_or(f64::NEG_INFINITY, past)
    }

    /// Says which limit the angles pass by more than `slack`.
    pub(super) fn broken_limit(&self, [q1, q2]: Angles, slack: f64) -> Option<String> {
        let (name, limits) = if self.past_knee_limits(q2) > slack {
            ("q2", self.knee_limits())
        } else {
            ("q1", self.hip_limits().filter(|_| self.past_hip_limits(q1) > slack))
        };
        let [min, max] = widened(limits?).map(shown);
        Some(format!("{name} must be from {min} to {max}"))
    }

    /// Judges angles by running them forward. `place` names the target in a message.
    pub(super) fn check_angles(
        &self,
        angles: Angles,
        target: Point,
        place: impl Fn() -> String,
    ) -> Result<(), Mistake> {
        let foot = self.joints(angles)[2];
        let miss = distance(foot, target);
        let (rule, fault) = if !angles.iter().all(|angle| angle.is_finite()) {
            (rules::LANDS, "Both must be finite; `acos` gives NaN just past 1 and -1".to_owned())
        } else if miss.is_nan() || miss > self.slack() {
            let (foot, miss) = (shown_point(foot), shown(miss));
            (rules::LANDS, format!("They put the foot at {foot}, which is {miss} away"))
        } else if !(-SLACK..=PI + SLACK).contains(&angles[1]) {
            (rules::BEND, "They reach it, but q2 must be from 0 to pi".to_owned())
        } else if let Some(limit) = self.broken_limit(angles, SLACK) {
            (rules::LIMITS, format!("They reach it, but {limit}"))
        } else {
            return Ok(());
        };
        let message = format!("For {} your angles are {}. {fault}.", place(), shown_angles(angles));
        Err(Mistake::new(rule, message))
    }

    fn hip_middle(&self) -> f64 {
        self.hip_limits().map(widened).map_or(0.0, |[min, max]| (min + max) / 2.0)
    }
}

/// The shorter way round from one angle to another: from -π to π.
pub(super) fn turn(from: f64, to: f64) -> f64 {
    // By way of the sine and cosine, so that a huge angle means here what it does in `joints`.
    (atan2(sin(to), cos(to)) - from + PI).rem_euclid(TAU) - PI
}

pub(super) fn along([x, y]: Point, length: f64, angle: f64) -> Point {
    [x + length * cos(angle), y + length * sin(angle)]
}
