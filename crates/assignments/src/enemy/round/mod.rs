//! `enemy.round`: an enemy let loose in a dug world, and judged by what must hold.

mod generate;
mod goal;
mod judge;

use pathgrade_harness::Solution;
use serde_json::json;

pub(super) use self::goal::Goal;
use super::kind::SceneKind;
use super::play;
use super::rules::Breach;
use super::run::Run;
use super::scene::Scene;
use super::timeline::{self, Phase};
use super::validate::{self, Form};
use crate::shared::tuple;

pub(super) const ROUND: SceneKind<Goal> = SceneKind {
    id: "enemy.round",
    check: |scene| validate::check(scene, Form::Round),
    length,
    facts: Goal::of,
    solution,
    replay,
    expected: |scene, _| reference(scene),
    generators: &[generate::round],
};

fn solution(scene: &Scene, goal: Goal) -> Solution {
    let mut solution = timeline::solution(scene, &reference(scene));
    let words = match goal {
        Goal::Behave => "none".to_owned(),
        Goal::Approach { node, by, .. } => {
            format!("to pursue to {} by {} s", tuple(node), scene.seconds(by))
        }
        Goal::Escape { by } => format!("to escape by {} s", scene.seconds(by)),
    };
    solution.text += &format!("goal: {words}\n");
    solution.fields["goal"] = json!(goal);
    solution
}

/// In ticks. A round goes on after its steps until its goal is due.
pub(super) fn length(scene: &Scene) -> usize {
    scene.ticks().max(Goal::of(scene).due()).max(1)
}

fn replay(scene: &Scene, goal: &Goal, Run { actions, .. }: &Run) -> Result<(), Breach> {
    super::rules::check_shape(length(scene), actions)?;
    judge::replay(scene, goal, actions)
}

fn reference(scene: &Scene) -> Vec<Phase> {
    timeline::phases(&play::reference(scene, length(scene)))
}
