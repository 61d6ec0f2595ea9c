//! Whether the foot can reach a point, with a band along every edge where rounding decides.

use std::f64::consts::PI;

use pathgrade_harness::Mistake;
use serde::{Deserialize, Serialize};

use super::given::GivenLeg;
use super::numbers::{Point, shown, shown_angles, widened};
use super::rules;

/// More than an `f32` rounds an angle by. It makes a knee limit of π an edge like any other.
const ROUNDING: f64 = 1e-6;

/// In order, so that the least of several conditions is what they give together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reach {
    Unreachable,
    /// Accepted both ways.
    Edge,
    Reachable,
}

impl GivenLeg {
    /// For a point that the student works out, and so may have rounded. It is an edge unless all
    /// points within the slack of it agree.
    pub(super) fn reach(&self, point: Point) -> Reach {
        let ((radius, bearing), slack) = (self.polar(point), self.slack());
        let radii = [(radius - slack).max(0.0), radius + slack];
        let bends = [self.bend(radii[1]), self.bend(radii[0])];
        let sway = if radius > slack { libm::asin(slack / radius) } else { PI };
        self.by_length(radii).min(self.by_knee(bends)).min(self.by_hip(bearing, sway, bends))
    }

    /// For a point that the student is given. If it is the very hip, any q1 will do.
    pub(super) fn reach_of_given(&self, target: [f32; 2]) -> Reach {
        let hip_degrees = self.hip_degrees.filter(|_| target != self.hip);
        Self { hip_degrees, ..*self }.reach(widened(target))
    }

    /// Ends `claim`, a sentence that calls `point` reachable or not, with why it is the opposite.
    pub(super) fn refute(&self, claim: &str, point: Point, truth: Reach) -> Mistake {
        let (rule, why) = match truth {
            Reach::Unreachable => self.why_unreachable(point),
            _ => (rules::REACHABLE, format!("{} reach it", shown_angles(self.angles_for(point)))),
        };
        Mistake::new(rule, format!("{claim}, but {why}."))
    }

    pub(super) fn why_unreachable(&self, point: Point) -> (&'static str, String) {
        let ((radius, _), [inner, outer]) = (self.polar(point), self.radii());
        let away = format!("it is {} from the hip", shown(radius));
        if radius > outer {
            (rules::TOO_FAR, format!("{away}, and the leg is {} long", shown(outer)))
        } else if radius < inner {
            (rules::TOO_NEAR, format!("{away}, and the foot comes no nearer than {}", shown(inner)))
        } else {
            let angles = self.angles_for(point);
            let limit = self.broken_limit(angles, 0.0).map(|limit| format!(", and {limit}"));
            let needs = shown_angles(angles);
            (rules::LIMITS, format!("it needs {needs}{}", limit.unwrap_or_default()))
        }
    }

    /// Equal links leave no hole round the hip, and so no edge there.
    fn by_length(&self, [nearest, furthest]: [f64; 2]) -> Reach {
        let [inner, outer] = self.radii();
        Reach::of(nearest >= inner && furthest <= outer, furthest < inner || nearest > outer)
    }

    fn by_knee(&self, [least, most]: [f64; 2]) -> Reach {
        Reach::of_spread(self.past_knee_limits((least + most) / 2.0), (most - least) / 2.0)
    }

    /// The bearing is known to within `sway`, and q2 to lie between `bends`.
    fn by_hip(&self, bearing: f64, sway: f64, [least, most]: [f64; 2]) -> Reach {
        // Under a longer thigh the lead rises and falls again. It peaks where the calf is square
        // to the line from the hip to the foot.
        let [thigh, calf] = self.links();
        let peak = libm::acos(-(calf / thigh).min(1.0)).clamp(least, most);
        let [first, last, highest] = [least, most, peak].map(|q2| self.lead(q2));
        let lowest = first.min(last);
        let q1 = bearing - (lowest + highest) / 2.0;
        Reach::of_spread(self.past_hip_limits(q1), sway + (highest - lowest) / 2.0)
    }
}

impl Reach {
    fn of(is_inside: bool, is_outside: bool) -> Self {
        match (is_inside, is_outside) {
            (true, _) => Self::Reachable,
            (_, true) => Self::Unreachable,
            _ => Self::Edge,
        }
    }

    /// For an angle that is `past` its limits, give or take `spread`.
    fn of_spread(past: f64, spread: f64) -> Self {
        Self::of(past + spread < -ROUNDING, past - spread > ROUNDING)
    }
}
