use pathgrade_sdk::prelude::EnemyState::*;
use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Student 01";

// Everything but the Fygar's fire.
pub struct Enemy {
    home: EnemySpawn,
    mode: EnemyState,
    clock: f32,
    at: usize,
    todo: Vec<usize>,
    tries: u32,
    air: Vec<f32>,
}

pub fn new_enemy(home: EnemySpawn, world: &dyn EnemyWorld) -> Enemy {
    let clock = 8.0 + 8.0 * world.random(Draw::Wander);
    Enemy { home, mode: Wander, clock, at: home.node, todo: vec![], tries: 0, air: vec![] }
}

fn route(e: &mut Enemy, to: usize, world: &dyn EnemyWorld) -> bool {
    let found = world.find_path(e.at, to);
    if let Some(path) = &found {
        let skip = path.len() > 1 && e.todo.first() == Some(&path[1]);
        e.todo = path[skip as usize..].to_vec();
    }
    found.is_some()
}

fn next_mode(e: &mut Enemy, s: Senses, world: &dyn EnemyWorld) -> EnemyState {
    e.clock -= s.dt;
    let near = world.nearest(s.position);
    let off = s.position.distance(world.position(near));
    let at_target = e.todo.first() == Some(&near);
    if at_target && off < 0.01 && e.mode != GhostEntering && e.mode != GhostExiting {
        e.at = e.todo.remove(0);
    }
    if s.is_last && [Wander, Planning, Pursuing].contains(&e.mode) {
        if route(e, e.home.cave, world) {
            return EscapeWalking;
        }
        e.todo = vec![e.home.cave];
        return EscapeGhosting;
    }
    let mode = e.mode;
    match mode {
        Wander if e.clock < 0.0 => {
            e.todo = vec![world.nearest(s.player)];
            GhostEntering
        }
        GhostEntering if s.in_soil || (at_target && off < 0.4) => GhostExiting,
        GhostExiting if !s.in_soil && off < 0.4 && (at_target || near != e.at) => {
            (e.at, e.todo, e.tries) = (near, vec![], 0);
            Planning
        }
        Planning if e.tries < 15 && route(e, world.nearest(s.player), world) => {
            e.tries += 1;
            e.clock = 3.5 + 7.0 * world.random(Draw::Pursuit);
            Pursuing
        }
        Planning => {
            (e.todo, e.clock) = (vec![e.at], 8.0 + 8.0 * world.random(Draw::Wander));
            Wander
        }
        Pursuing if e.clock < 0.0 || e.todo.is_empty() => Planning,
        EscapeWalking | EscapeGhosting if e.todo.is_empty() => Climbing,
        Climbing if s.position.distance(e.home.shaft_top) < 0.01 => Running,
        Running if s.position.distance(e.home.border) < 0.01 => Escaped,
        same => same,
    }
}

pub fn tick(e: &mut Enemy, s: Senses, world: &dyn EnemyWorld) -> EnemyAction {
    let mut position = s.position;
    if ![Escaped, Popped, Squashed].contains(&e.mode) {
        if s.hit_by_rock {
            e.mode = Squashed;
        } else if s.pumped && e.air.len() == 3 {
            e.mode = Popped;
        } else if s.pumped || !e.air.is_empty() {
            if s.pumped {
                e.air = vec![1.0; e.air.len() + 1];
            }
            e.air[0] -= s.dt;
            e.air.retain(|left| *left > 0.0);
            let state = if e.air.is_empty() { e.mode } else { Inflated };
            return EnemyAction { state, position };
        } else {
            e.mode = next_mode(e, s, world);
        }
    }
    let links = world.links(e.at);
    if e.mode == Wander && e.todo.is_empty() && !links.is_empty() {
        e.todo.push(links[(links.len() as f32 * world.random(Draw::Link)) as usize]);
    }
    let step = s.dt * if e.home.species == Species::Pooka { 3.0 } else { 2.5 };
    let node = e.todo.first().map_or(position, |&node| world.position(node));
    match e.mode {
        Wander | Pursuing | EscapeWalking => position = position.towards(node, step),
        GhostEntering | GhostExiting | EscapeGhosting => {
            position = position.towards(node, step * 0.5)
        }
        Climbing => position = position.towards(e.home.shaft_top, step),
        Running => position = position.towards(e.home.border, step),
        _ => {}
    }
    EnemyAction { state: e.mode, position }
}

pub fn pop_score(species: Species, enemy: Vec3, player: Vec3) -> u32 {
    let mut points = 500;
    for floor in [-10.5, 0.4, 11.4] {
        if enemy.y > floor {
            points -= 100;
        }
    }
    if species == Species::Fygar && (enemy.y - player.y).abs() < 0.75 { points * 2 } else { points }
}
