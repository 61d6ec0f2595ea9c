//! What a submission did in a script or a round.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::draws::DrawCounts;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Run {
    /// One for each tick.
    pub actions: Vec<Action>,
    /// The counts after each tick in which it drew. They explain a failure, and never cause one.
    draws: Vec<(usize, DrawCounts)>,
}

impl Run {
    pub(super) fn note_draws(&mut self, tick: usize, drawn: DrawCounts) {
        if drawn != self.drawn_by(tick) {
            self.draws.push((tick, drawn));
        }
    }

    pub(super) fn drawn_by(&self, tick: usize) -> DrawCounts {
        let latest = self.draws.iter().rfind(|&&(when, _)| when <= tick);
        latest.map(|&(_, drawn)| drawn).unwrap_or_default()
    }
}

impl From<Vec<Action>> for Run {
    fn from(actions: Vec<Action>) -> Self {
        Self { actions, draws: Vec::new() }
    }
}
