use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 05";

pub fn new_enemy(spawn: EnemySpawn, _world: &dyn EnemyWorld) -> EnemyState {
    match spawn.species {
        Species::Pooka => EnemyState::Wander,
    }
}
