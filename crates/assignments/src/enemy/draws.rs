//! A case's random numbers, by purpose and count.

use pathgrade_sdk::Draw;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A draw is a whole number of these parts, so that scaling it is exact in `f32` and in `f64`.
const PARTS: f32 = 4096.0;
const DEFAULT: f32 = 0.5;

pub(super) const PURPOSES: [(Draw, &str); 4] = [
    (Draw::Link, "link"),
    (Draw::Wander, "wander"),
    (Draw::Pursuit, "pursuit"),
    (Draw::Fire, "fire"),
];

/// Each list starts again when it runs out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Draws {
    /// From 0 to 1: picks the link to wander along.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub link: Vec<f32>,
    /// From 0 to 1: sets how long the enemy wanders.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wander: Vec<f32>,
    /// From 0 to 1: sets how long the enemy pursues.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pursuit: Vec<f32>,
    /// From 0 to 1: decides when a fygar breathes fire.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fire: Vec<f32>,
}

/// How many numbers of each purpose have been drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct DrawCounts([usize; 4]);

impl DrawCounts {
    pub(super) fn of(self, purpose: Draw) -> usize {
        self.0[purpose as usize]
    }
}

impl Draws {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn list(&self, purpose: Draw) -> &[f32] {
        [&self.link, &self.wander, &self.pursuit, &self.fire][purpose as usize]
    }

    pub(super) fn with(&self, purpose: Draw, list: Vec<f32>) -> Self {
        let mut draws = self.clone();
        let Self { link, wander, pursuit, fire } = &mut draws;
        *[link, wander, pursuit, fire][purpose as usize] = list;
        draws
    }

    pub(super) fn next(&self, purpose: Draw, drawn: &mut DrawCounts) -> f32 {
        drawn.0[purpose as usize] += 1;
        self.latest(purpose, *drawn)
    }

    /// The number that was drawn last.
    pub(super) fn latest(&self, purpose: Draw, drawn: DrawCounts) -> f32 {
        let list = self.list(purpose);
        let place = self.wrapped(drawn).of(purpose).checked_sub(1);
        let number = place.map_or(list.last(), |place| list.get(place)).unwrap_or(&DEFAULT);
        (number * PARTS).round().min(PARTS - 1.0) / PARTS
    }

    /// Counts that are the same whenever the numbers still to come are.
    pub(super) fn wrapped(&self, drawn: DrawCounts) -> DrawCounts {
        DrawCounts(PURPOSES.map(|(purpose, _)| drawn.of(purpose) % self.list(purpose).len().max(1)))
    }

    /// The least and the greatest number of a purpose.
    pub(super) fn extremes(&self, purpose: Draw) -> [f32; 2] {
        let numbers = || self.list(purpose).iter().copied();
        [f32::min, f32::max].map(|pick| numbers().reduce(pick).unwrap_or(DEFAULT))
    }
}

/// How long the timer of a purpose runs, in seconds, for a drawn number.
pub(super) fn seconds(purpose: Draw, number: f32) -> f32 {
    match purpose {
        Draw::Wander => 8.0 * (1.0 + number),
        Draw::Pursuit => 7.0 * (0.5 + number),
        Draw::Fire => 0.75 + 14.25 * number,
        Draw::Link => 0.0,
    }
}
