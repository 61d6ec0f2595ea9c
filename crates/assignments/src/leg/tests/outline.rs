//! Reach without inverse kinematics, as a check on the judge's.

use crate::leg::given::GivenLeg;
use crate::leg::numbers::{Point, widened};
use crate::leg::reach::Reach;

/// Where the foot goes, as a closed outline: once round the four sides of the joints' travel.
pub(super) struct Outline {
    leg: GivenLeg,
    points: Vec<Point>,
    slack: f64,
}

impl Outline {
    pub(super) fn of(leg: &GivenLeg) -> Self {
        let [a, b] = widened(leg.hip_degrees.unwrap_or([0.0, 360.0]));
        let [c, d] = widened(leg.knee_degrees.unwrap_or([0.0, 180.0]));
        let corners = [[a, c], [b, c], [b, d], [a, d], [a, c]];
        let side = |ends: &[[f64; 2]]| {
            let along = |joint: usize, step| {
                ends[0][joint] + (ends[1][joint] - ends[0][joint]) * step / 3e3
            };
            (0..=3000)
                .map(f64::from)
                .map(|step| pose(leg, along(0, step), along(1, step))[1])
                .collect::<Vec<_>>()
        };
        Self {
            leg: *leg,
            points: corners.windows(2).flat_map(side).collect(),
            slack: f64::from(leg.thigh + leg.calf) / 400.0,
        }
    }

    fn holds(&self, [x, y]: Point) -> bool {
        let crosses = |pair: &&[Point]| {
            let [[x1, y1], [x2, y2]] = [pair[0], pair[1]];
            (y1 > y) != (y2 > y) && x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        };
        self.points.windows(2).filter(crosses).count() % 2 == 1
    }

    /// An edge is near the outline. Anything else is on its side, with all that is within the slack.
    #[track_caller]
    pub(super) fn check(&self, point: Point, reach: Reach) {
        let is_agreed = if reach == Reach::Edge {
            self.points.iter().any(|&edge| gap(edge, point) < 2.0 * self.slack)
        } else {
            // Not along an axis, where a free hip's outline has a seam.
            [[0.8, 0.6], [-0.6, 0.8], [-0.8, -0.6], [0.6, -0.8], [0.01, 0.02]].iter().all(|way| {
                let near = [0, 1].map(|axis| point[axis] + way[axis] * self.slack * 0.99);
                self.holds(near) == (reach == Reach::Reachable)
            })
        };
        assert!(is_agreed, "{point:?} is not {reach:?} for {:?}", self.leg);
    }
}

/// The knee and the foot: those of a leg along x, rotated about the hip. Angles are in degrees.
pub(super) fn pose(leg: &GivenLeg, q1: f64, q2: f64) -> [Point; 2] {
    let ([x, y], [thigh, calf]) = (widened(leg.hip), widened([leg.thigh, leg.calf]));
    let [(sin1, cos1), (sin2, cos2)] = [q1, q2].map(|angle| angle.to_radians().sin_cos());
    [[thigh, 0.0], [thigh + calf * cos2, calf * sin2]]
        .map(|[u, v]| [x + u * cos1 - v * sin1, y + u * sin1 + v * cos1])
}

pub(super) fn gap(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}
