use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MILLION: u64 = 1_000_000;

/// A mark, kept in millionths of a point so that the parts of a total add up to it exactly.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "f64", into = "f64")]
#[schemars(extend("minimum" = 0, "maximum" = MILLION))]
pub struct Points(u64);

impl Points {
    pub const ZERO: Self = Self(0);

    /// What is below zero becomes zero.
    pub fn nearest(points: f64) -> Self {
        Self((points.min(MILLION as f64) * MILLION as f64).round() as u64)
    }

    /// Never below zero.
    pub fn less(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// Shares these points out in proportion to `weights`, losing nothing to rounding.
    pub fn share(self, weights: &[Points]) -> Vec<Self> {
        let total: u128 = weights.iter().map(|weight| u128::from(weight.0)).sum();
        let (mut weight_so_far, mut given) = (0, 0);
        let share = |weight: &Points| {
            weight_so_far += u128::from(weight.0);
            let due = (u128::from(self.0) * weight_so_far / total.max(1)) as u64;
            Self(due - std::mem::replace(&mut given, due))
        };
        weights.iter().map(share).collect()
    }

    /// The mark to two decimals, or to more where two would show a flawed score as a full one.
    pub fn shown_out_of(self, max: Self) -> String {
        let shown = self.to_string();
        if self < max && shown == max.to_string() { f64::from(self).to_string() } else { shown }
    }
}

impl TryFrom<f64> for Points {
    type Error = String;

    fn try_from(points: f64) -> Result<Self, String> {
        if !(0.0..=MILLION as f64).contains(&points) {
            return Err(format!("{points} is not between 0 and {MILLION}"));
        }
        Ok(Self((points * MILLION as f64).round() as u64))
    }
}

impl From<u16> for Points {
    fn from(points: u16) -> Self {
        Self(u64::from(points) * MILLION)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.0 as f64 / MILLION as f64
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

/// Up to two decimals.
impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0 + MILLION / 200) / (MILLION / 100);
        (hundredths as f64 / 100.0).fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_follow_the_weights_and_add_up() {
        let shares = Points::from(10).share(&[1, 0, 1, 1].map(Points::from));
        assert_eq!(shares, [3_333_333, 0, 3_333_333, 3_333_334].map(Points));
        assert_eq!(Points::from(9).share(&[1, 2].map(Points::from)), [3, 6].map(Points::from));
    }

    #[test]
    fn a_flawed_score_never_looks_full() {
        let max = Points::from(100);
        assert_eq!(Points(99_999_000).shown_out_of(max), "99.999");
        assert_eq!(Points(66_666_667).shown_out_of(max), "66.67");
        assert_eq!(max.shown_out_of(max), "100");
    }
}
