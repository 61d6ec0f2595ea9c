//! The arguments of `pop_score`, as a case gives them.

use pathgrade_sdk::Species;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::enemy::action::SpeciesName;
use crate::shared::{is_binary, tuple, within};
use crate::terrain::Point;

pub(super) const FLOORS: [f32; 3] = [11.4, 0.4, -10.5];
pub(super) const LEVEL: f32 = 0.75;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::enemy) struct Pops {
    /// The pops to score.
    pub pops: Vec<Pop>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::enemy) struct Pop {
    /// Of the enemy that pops.
    #[serde(with = "SpeciesName")]
    pub species: Species,
    /// Where the enemy is.
    #[schemars(extend("unit" = "m"))]
    pub enemy: Point,
    /// Where the player is.
    #[schemars(extend("unit" = "m"))]
    pub player: Point,
}

impl Pop {
    pub(super) fn check(&self) -> Result<(), String> {
        let mut coordinates = self.enemy.iter().chain(&self.player);
        coordinates.try_for_each(|&at| within("a coordinate", at, -100.0..=100.0))?;
        let (y, other) = (self.enemy[1], self.player[1]);
        let is_close = |number: f32, limit: f32| (number - limit).abs() < 0.001;
        let by_floor = FLOORS.iter().any(|&floor| is_close(y, floor)) && !is_binary(y);
        let by_level = is_close((y - other).abs(), LEVEL) && !(is_binary(y) && is_binary(other));
        match by_floor || by_level {
            true => Err("a height is so near a limit that rounding could decide".to_owned()),
            false => Ok(()),
        }
    }

    pub(super) fn arguments(&self) -> impl Serialize {
        (format!("{:?}", self.species).to_lowercase(), self.enemy, self.player)
    }

    pub(super) fn words(&self) -> String {
        let (enemy, player) = (tuple(self.enemy), tuple(self.player));
        format!("pop_score({:?}, {enemy}, {player})", self.species)
    }
}
