//! The `enemy` assignment: the state machine that uses the NavTree.

mod action;
mod draws;
mod junk;
mod machine;
mod network;
mod picture;
mod play;
mod round;
mod rules;
mod scene;
mod score;
mod script;
mod shrink;
mod stage;
#[cfg(test)]
mod tests;
mod timeline;
mod validate;

use std::sync::Arc;

use pathgrade_harness::{Assignment, Function, Optimisation, Reference};

pub(crate) fn assignment() -> Assignment {
    Assignment {
        id: "enemy",
        kinds: vec![Arc::new(script::Scripted), Arc::new(round::Round), Arc::new(score::Score)],
        functions: FUNCTIONS.to_vec(),
        bindings: Vec::new(),
        // A tick is a few comparisons, and its time goes in the calls to and from the grader.
        optimisation: Optimisation::None,
        reference: Reference::BuiltIn,
    }
}

const FUNCTIONS: [Function; 3] = [
    Function {
        name: "new_enemy",
        rust_signature: "pub fn new_enemy(spawn: EnemySpawn, world: &dyn EnemyWorld) -> Enemy",
        rust_adapter: "glue::enemy::new_enemy(student::new_enemy)",
    },
    Function {
        name: "tick",
        rust_signature: "pub fn tick(enemy: &mut Enemy, senses: Senses, \
                         world: &dyn EnemyWorld) -> EnemyAction",
        rust_adapter: "glue::enemy::tick(student::new_enemy, student::tick)",
    },
    Function {
        name: "pop_score",
        rust_signature: "pub fn pop_score(species: Species, enemy: Vec3, player: Vec3) -> u32",
        rust_adapter: "glue::enemy::pop_score(student::pop_score)",
    },
];
