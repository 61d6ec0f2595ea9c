use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 04";

pub struct Enemy;

pub fn new_enemy(_spawn: EnemySpawn, _world: &dyn EnemyWorld) -> Enemy {
    Enemy
}

pub fn tick(_enemy: &mut Enemy, senses: Senses, world: &dyn EnemyWorld) -> EnemyAction {
    let links = world.links(world.nearest(senses.position));
    let pick = (world.random(Draw::Link) * links.len() as f32) as usize;
    let position = senses.position.towards(world.position(links[pick]), 3.0 * senses.dt);
    EnemyAction { state: EnemyState::Wander, position }
}

pub fn pop_score(_species: Species, _enemy: Vec3, _player: Vec3) -> u32 {
    todo!()
}
