use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 07";

pub fn forward_kinematics(leg: Leg, angles: JointAngles) -> LegPose {
    let (s1, c1) = angles.q1.sin_cos();
    let (s2, c2) = (angles.q1 + angles.q2).sin_cos();
    let knee = Vec2::new(leg.hip.x + c1 * leg.thigh, leg.hip.y + s1 * leg.thigh);
    LegPose { knee, foot: Vec2::new(knee.x + c2 * leg.calf, knee.y + s2 * leg.calf) }
}

pub fn inverse_kinematics(_leg: Leg, _target: Vec2) -> Option<JointAngles> {
    todo!("the law of cosines")
}

pub fn cell_centre(window: LegWindow, cell: LegCell) -> Vec2 {
    let side = window.width / window.columns as f32;
    Vec2::new(side * (cell.column as f32 + 0.5), side * (cell.row as f32 + 0.5))
}
