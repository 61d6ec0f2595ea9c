//! A leg in a window, as a case file gives them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::given::GivenLeg;
use super::window::Window;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Setup {
    /// The leg, where it is not the handout's.
    #[serde(default)]
    pub leg: GivenLeg,
    /// The window and its cells, where they are not the handout's.
    #[serde(default)]
    pub window: Window,
}

impl Setup {
    /// With the same cells, and a limit less or a number rounder.
    pub(super) fn plainer(self) -> impl Iterator<Item = Self> {
        let legs = self.leg.simpler().map(move |leg| Self { leg, ..self });
        legs.chain(self.window.rounder().map(move |window| Self { window, ..self }))
    }
}
