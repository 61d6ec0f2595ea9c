//! A two-link leg: its kinematics, the cells that it reaches, and a step through them.
//!
//! ```
//! use pathgrade_reference::leg::{forward_kinematics, inverse_kinematics};
//! use pathgrade_sdk::{Leg, Vec2};
//!
//! let hip = Vec2::new(300.0, 90.0);
//! let leg = Leg { hip, thigh: 200.0, calf: 200.0, hip_limits: None, knee_limits: None };
//! let angles = inverse_kinematics(leg, Vec2::new(300.0, 450.0)).unwrap();
//! assert_eq!(forward_kinematics(leg, angles).foot.y.round(), 450.0);
//! assert_eq!(inverse_kinematics(leg, Vec2::new(300.0, 510.0)), None);
//! ```

mod kinematics;
mod step;

pub use kinematics::{forward_kinematics, inverse_kinematics};
pub use step::{cell_centre, plan_step, workspace};

pub const AUTHOR: &str = "The pathgrade reference";
