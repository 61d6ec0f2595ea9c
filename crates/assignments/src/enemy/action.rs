//! What an enemy answers in a tick, and what each state allows.

use pathgrade_sdk::EnemyState::{self, *};
use pathgrade_sdk::{Species, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::shared::{to_decimals, tuple};
use crate::terrain::Point;

/// Within this many metres, a point is reached.
pub(super) const REACHED: f32 = 0.01;
/// Within this many metres of a node, a ghost may come out.
pub(super) const GHOST_REACH: f32 = 0.4;
/// By how many metres a move may be off.
pub(super) const NOISE: f32 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Action {
    #[serde(with = "StateName")]
    pub state: EnemyState,
    pub position: Point,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "EnemyState", rename_all = "snake_case")]
pub(super) enum StateName {
    Wander,
    GhostEntering,
    GhostExiting,
    Planning,
    Pursuing,
    EscapeWalking,
    EscapeGhosting,
    Climbing,
    Running,
    Escaped,
    Flashing,
    Breathing,
    Inflated,
    Popped,
    Squashed,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Species", rename_all = "snake_case")]
pub(super) enum SpeciesName {
    Pooka,
    Fygar,
}

pub(super) fn is_ghost(state: EnemyState) -> bool {
    matches!(state, GhostEntering | GhostExiting | EscapeGhosting)
}

pub(super) fn is_final(state: EnemyState) -> bool {
    matches!(state, Escaped | Popped | Squashed)
}

/// Whether the state suspends another, which then resumes.
pub(super) fn is_pause(state: EnemyState) -> bool {
    matches!(state, Flashing | Breathing | Inflated)
}

/// In metres a second.
pub(super) fn speed(species: Species, state: EnemyState) -> f32 {
    let pace = match species {
        Species::Pooka => 3.0,
        Species::Fygar => 2.5,
    };
    match state {
        Wander | Pursuing | EscapeWalking | Climbing | Running => pace,
        _ if is_ghost(state) => pace / 2.0,
        _ => 0.0,
    }
}

/// To three decimals, which prints without noise.
pub(super) fn tidy(number: f32) -> f64 {
    to_decimals(number.into(), 3)
}

pub(super) fn place(point: Vec3) -> String {
    tuple(point.to_array().map(tidy))
}
