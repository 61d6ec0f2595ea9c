use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 03";

pub struct Enemy {
    state: EnemyState,
    speed: f32,
    time_left: f32,
    target: usize,
}

pub fn new_enemy(spawn: EnemySpawn, world: &dyn EnemyWorld) -> Enemy {
    Enemy {
        state: EnemyState::Wander,
        speed: if spawn.species == Species::Fygar { 2.5 } else { 3.0 },
        time_left: 8.0 * (1.0 + world.random(Draw::Wander)),
        target: spawn.node,
    }
}

pub fn tick(enemy: &mut Enemy, senses: Senses, world: &dyn EnemyWorld) -> EnemyAction {
    let distance = senses.position.distance(world.position(enemy.target));
    enemy.time_left -= senses.dt;
    if senses.hit_by_rock {
        enemy.state = EnemyState::Squashed;
    } else if enemy.state == EnemyState::Wander && enemy.time_left <= 0.0 {
        enemy.state = EnemyState::GhostEntering;
        enemy.target = world.nearest(senses.player);
    } else if enemy.state == EnemyState::Wander && distance < 0.01 {
        let links = world.links(enemy.target);
        if !links.is_empty() {
            enemy.target = links[(world.random(Draw::Link) * links.len() as f32) as usize];
        }
    } else if enemy.state == EnemyState::GhostEntering && senses.in_soil {
        enemy.state = EnemyState::GhostExiting;
    } else if enemy.state == EnemyState::GhostExiting && !senses.in_soil && distance < 0.4 {
        enemy.state = EnemyState::Planning;
    } else if enemy.state == EnemyState::Planning {
        enemy.state = EnemyState::Pursuing;
    }
    let (target, speed) = match enemy.state {
        EnemyState::Wander => (world.position(enemy.target), enemy.speed),
        // No time for paths, so go straight at the player.
        EnemyState::Pursuing => (senses.player, enemy.speed),
        EnemyState::Planning | EnemyState::Squashed => (senses.position, 0.0),
        _ => (world.position(enemy.target), enemy.speed / 2.0),
    };
    EnemyAction { state: enemy.state, position: senses.position.towards(target, speed * senses.dt) }
}

pub fn pop_score(species: Species, enemy: Vec3, player: Vec3) -> u32 {
    let base = if enemy.y > 11.4 {
        200
    } else if enemy.y > 0.4 {
        300
    } else if enemy.y > -10.5 {
        400
    } else {
        500
    };
    if species == Species::Fygar && enemy.y - player.y < 0.75 { base * 2 } else { base }
}
