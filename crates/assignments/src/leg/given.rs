//! A leg as a case file gives it.

use pathgrade_harness::Flaw;
use pathgrade_sdk::{JointLimits, Leg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::numbers::{LARGEST, check_range};
use crate::shared::{Under, refuse, to_multiple, vec2};

const SHORTEST_LINK: f32 = 10.0;
/// Of the longer link to the shorter. Past it, `f32` kinematics could miss by more than the slack.
pub(super) const MOST_RATIO: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GivenLeg {
    /// `[x, y]`, in pixels with y down.
    #[schemars(extend("unit" = "px"))]
    pub hip: [f32; 2],
    /// The length from the hip to the knee.
    #[schemars(extend("unit" = "px"))]
    pub thigh: f32,
    /// The length from the knee to the foot.
    #[schemars(extend("unit" = "px"))]
    pub calf: f32,
    /// The least and the greatest q1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("unit" = "°", "examples" = [[0, 120]]))]
    pub hip_degrees: Option<[f32; 2]>,
    /// The least and the greatest q2.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("unit" = "°", "examples" = [[20, 150]]))]
    pub knee_degrees: Option<[f32; 2]>,
}

impl Default for GivenLeg {
    fn default() -> Self {
        let hip = [300.0, 90.0];
        Self { hip, thigh: 200.0, calf: 200.0, hip_degrees: None, knee_degrees: None }
    }
}

/// A leg in the ABI, with its limits in radians.
#[derive(Serialize)]
pub(super) struct WireLeg {
    hip: [f32; 2],
    thigh: f32,
    calf: f32,
    hip_limits: Option<[f32; 2]>,
    knee_limits: Option<[f32; 2]>,
}

impl GivenLeg {
    /// The flaw is placed under the key `leg`.
    pub(super) fn check(&self) -> Result<(), Flaw> {
        let check = || {
            self.hip.iter().try_for_each(|&at| check_range("hip", at, -LARGEST..=LARGEST))?;
            check_range("thigh", self.thigh, SHORTEST_LINK..=LARGEST)?;
            check_range("calf", self.calf, SHORTEST_LINK..=LARGEST)?;
            if self.thigh.max(self.calf) > MOST_RATIO * self.thigh.min(self.calf) {
                let cause = format!("one link may be at most {MOST_RATIO} times the other");
                return Err(Flaw::new(cause));
            }
            check_limits("hip_degrees", self.hip_degrees, [-360.0, 360.0])?;
            check_limits("knee_degrees", self.knee_degrees, [0.0, 180.0])
        };
        check().under("leg")
    }

    /// In radians, just as the student is given them.
    pub(super) fn hip_limits(&self) -> Option<[f32; 2]> {
        self.hip_degrees.map(radians)
    }

    pub(super) fn knee_limits(&self) -> Option<[f32; 2]> {
        self.knee_degrees.map(radians)
    }

    pub(super) fn to_wire(self) -> WireLeg {
        let Self { hip, thigh, calf, .. } = self;
        WireLeg { hip, thigh, calf, hip_limits: self.hip_limits(), knee_limits: self.knee_limits() }
    }

    pub(super) fn to_sdk(self) -> Leg {
        let Self { hip, thigh, calf, .. } = self;
        let [hip_limits, knee_limits] = [self.hip_limits(), self.knee_limits()]
            .map(|limits| limits.map(|[min, max]| JointLimits { min, max }));
        Leg { hip: vec2(hip), thigh, calf, hip_limits, knee_limits }
    }

    /// Without a limit, or with rounder numbers.
    pub(super) fn simpler(self) -> impl Iterator<Item = Self> {
        let rounder = [100.0, 10.0, 1.0].into_iter().flat_map(move |unit| {
            [
                Self { hip: self.hip.map(|at| to_multiple(at, unit)), ..self },
                Self { thigh: to_multiple(self.thigh, unit), ..self },
                Self { calf: to_multiple(self.calf, unit), ..self },
            ]
        });
        let freer = [Self { hip_degrees: None, ..self }, Self { knee_degrees: None, ..self }];
        freer.into_iter().chain(rounder).filter(move |simpler| *simpler != self)
    }
}

pub(super) fn radians(degrees: [f32; 2]) -> [f32; 2] {
    degrees.map(|angle| (f64::from(angle) * std::f64::consts::PI / 180.0) as f32)
}

fn check_limits(key: &str, limits: Option<[f32; 2]>, [low, high]: [f32; 2]) -> Result<(), Flaw> {
    let Some([min, max]) = limits else { return Ok(()) };
    [min, max].into_iter().try_for_each(|angle| check_range(key, angle, low..=high))?;
    let cause = match max - min {
        ..1.0 => format!("`{key}` must be [least, greatest], at least 1 degree apart"),
        360.0.. => format!("`{key}` spans a whole turn; leave it out for a joint that is free"),
        _ => return Ok(()),
    };
    refuse(key, cause)
}
