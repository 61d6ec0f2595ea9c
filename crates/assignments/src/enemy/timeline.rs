//! A run as its sequence of states.

use pathgrade_harness::Solution;
use pathgrade_sdk::EnemyState;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::action::{Action, StateName};
use super::scene::Scene;
use crate::shared::solution_of_lines;

/// A stay in one state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Phase {
    #[serde(with = "StateName")]
    pub state: EnemyState,
    /// Its first tick, counted from 1.
    pub tick: usize,
}

pub(super) fn phases(actions: &[Action]) -> Vec<Phase> {
    let mut phases: Vec<Phase> =
        (1..).zip(actions).map(|(tick, action)| Phase { state: action.state, tick }).collect();
    phases.dedup_by_key(|phase| phase.state);
    phases
}

/// Such as `  12.5 s  Planning`.
pub(super) fn line(scene: &Scene, phase: &Phase) -> String {
    format!("{:>6} s  {:?}", scene.seconds(phase.tick), phase.state)
}

/// The states of a run, for `solve`.
pub(super) fn solution(scene: &Scene, phases: &[Phase]) -> Solution {
    solution_of_lines(phases.iter().map(|phase| line(scene, phase)), json!({ "states": phases }))
}
