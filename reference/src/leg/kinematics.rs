//! From angles to the foot, and back.

use std::f32::consts::TAU;

use pathgrade_sdk::prelude::*;

/// Where these angles put the knee and the foot, whatever the joint limits.
pub fn forward_kinematics(leg: Leg, JointAngles { q1, q2 }: JointAngles) -> LegPose {
    let knee = leg.hip + direction(q1) * leg.thigh;
    LegPose { knee, foot: knee + direction(q1 + q2) * leg.calf }
}

/// The angles, with `q2` from 0 to π, that put the foot on `target` within the joint limits.
pub fn inverse_kinematics(leg: Leg, target: Vec2) -> Option<JointAngles> {
    let Leg { hip, thigh, calf, hip_limits, knee_limits } = leg;
    let Vec2 { x, y } = target - hip;
    // The law of cosines. Testing the cosine, and not the distance, keeps `acos` from NaN.
    let cosine = (x * x + y * y - thigh * thigh - calf * calf) / (2.0 * thigh * calf);
    let q2 = (cosine.abs() <= 1.0).then(|| cosine.acos())?;
    let q1 = if target == hip {
        // Folded flat, the leg may point anywhere that the hip allows.
        hip_limits.map_or(0.0, |limits| limits.min)
    } else {
        y.atan2(x) - (calf * q2.sin()).atan2(thigh + calf * cosine)
    };

    let hip_allows = |JointLimits { min, max }| (q1 - min).rem_euclid(TAU) <= max - min;
    let knee_allows = |JointLimits { min, max }| (min..=max).contains(&q2);
    let is_allowed = hip_limits.is_none_or(hip_allows) && knee_limits.is_none_or(knee_allows);
    is_allowed.then_some(JointAngles { q1, q2 })
}

fn direction(angle: f32) -> Vec2 {
    Vec2::new(angle.cos(), angle.sin())
}
