//! What drives a real leg: two servos, each with a crank and a rod. It is only drawn, never judged.

use std::f64::consts::FRAC_PI_3;

use libm::{acos, atan2};

use super::given::GivenLeg;
use super::kinematics::{Angles, along};
use super::numbers::{Point, distance};

/// From the hip's servo to the other, in thighs.
const OFFSET: f64 = 0.3;
/// Of the hip's crank, in thighs.
const HIP_CRANK: f64 = 0.25;
/// From the knee to where the calf's rod ends, as a share of the shorter link.
const CALF_LEVER: f64 = 0.2;

/// A servo, the tip of its crank, and where its rod meets the leg.
pub(super) type Drive = [Point; 3];

impl GivenLeg {
    /// The thigh's drive and the calf's.
    pub(super) fn drives(&self, angles @ [q1, q2]: Angles) -> [Drive; 2] {
        let ([hip, knee, _], [thigh, calf]) = (self.joints(angles), self.links());
        let of_thigh =
            [hip, along(hip, HIP_CRANK * thigh, q1 + FRAC_PI_3), along(hip, thigh / 2.0, q1)];

        let (servo, lever) = (along(hip, OFFSET * thigh, 0.0), CALF_LEVER * thigh.min(calf));
        let joint = along(knee, lever, q1 + q2);
        // The joint is a thigh from the servo, give or take the offset and the lever. So a rod as
        // long as the thigh meets a crank of just over those two in every pose.
        let (crank, rod) = (1.05 * (OFFSET * thigh + lever), thigh);
        let span = distance(servo, joint);
        let opening = acos((crank * crank + span * span - rod * rod) / (2.0 * crank * span));
        let bearing = atan2(joint[1] - servo[1], joint[0] - servo[0]);
        [of_thigh, [servo, along(servo, crank, bearing - opening), joint]]
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    fn no_crank_or_rod_changes_its_length(#[values(25.0, 200.0, 1600.0)] calf: f32) {
        let leg = GivenLeg { calf, ..GivenLeg::default() };
        let lengths = |angles| {
            let drives = leg.drives(angles);
            assert!((distance(drives[0][0], drives[1][0]) - 60.0).abs() < 1e-9);
            drives.map(|[servo, tip, end]| [distance(servo, tip), distance(tip, end)]).concat()
        };
        let at_rest = lengths([0.0, 0.0]);
        for degrees in
            (0..360).step_by(5).flat_map(|q1| (0..=180).step_by(5).map(move |q2| [q1, q2]))
        {
            let now = lengths(degrees.map(|it| f64::from(it).to_radians()));
            assert!(now.iter().zip(&at_rest).all(|(a, b)| (a - b).abs() < 1e-6), "{degrees:?}");
        }
    }
}
