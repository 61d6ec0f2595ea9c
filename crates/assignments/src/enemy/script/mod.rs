//! `enemy.script`: senses that a script dictates, and the states and moves that they call for.

mod fairness;
mod generate;
mod judge;
mod miscount;
mod tour;

use super::kind::SceneKind;
use super::play;
use super::scene::Scene;
use super::timeline::{self, Phase};
use super::validate::{self, Form};

pub(super) const SCRIPTED: SceneKind<Vec<Phase>> = SceneKind {
    id: "enemy.script",
    check: |scene| validate::check(scene, Form::Script).and_then(|()| fairness::check(scene)),
    length: Scene::ticks,
    facts: |scene| timeline::phases(&play::reference(scene, scene.ticks())),
    solution: |scene, phases| timeline::solution(scene, &phases),
    replay: |scene, phases, run| judge::replay(scene, phases, run),
    expected: |_, phases| phases.clone(),
    generators: &[generate::script, tour::script],
};
