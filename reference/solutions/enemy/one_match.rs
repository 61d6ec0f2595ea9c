//! One flat struct with a countdown for each timer, and one `match` over its state.

use pathgrade_sdk::prelude::EnemyState::*;
use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "One match";

pub struct Enemy {
    spawn: EnemySpawn,
    /// The state under any pump or fire.
    state: EnemyState,
    timer: f32,
    last: usize,
    route: Vec<usize>,
    destination: usize,
    plans: u32,
    pumps: u32,
    pump_timer: f32,
    fire: Option<EnemyState>,
    fire_timer: f32,
}

pub fn new_enemy(spawn: EnemySpawn, world: &dyn EnemyWorld) -> Enemy {
    let mut enemy = Enemy {
        spawn,
        state: Wander,
        timer: 0.0,
        last: spawn.node,
        route: Vec::new(),
        destination: 0,
        plans: 0,
        pumps: 0,
        pump_timer: 0.0,
        fire: None,
        fire_timer: fire_wait(world),
    };
    enemy.wander(world);
    enemy
}

pub fn tick(enemy: &mut Enemy, senses: Senses, world: &dyn EnemyWorld) -> EnemyAction {
    let still = |state| EnemyAction { state, position: senses.position };
    if matches!(enemy.state, Escaped | Popped | Squashed) {
        return still(enemy.state);
    }
    if senses.hit_by_rock {
        enemy.state = Squashed;
        return still(Squashed);
    }
    if senses.pumped {
        enemy.pumps += 1;
        enemy.pump_timer = 1.0;
        if enemy.pumps == 4 {
            enemy.state = Popped;
            return still(Popped);
        }
    } else if enemy.pumps > 0 {
        if runs_out(&mut enemy.pump_timer, senses.dt) {
            (enemy.pumps, enemy.pump_timer) = (enemy.pumps - 1, 1.0);
        }
    } else if enemy.breathes() && runs_out(&mut enemy.fire_timer, senses.dt) {
        (enemy.fire, enemy.fire_timer) = match enemy.fire {
            None => (Some(Flashing), 0.5),
            Some(Flashing) => (Some(Breathing), 1.0),
            Some(_) => (None, fire_wait(world)),
        };
    } else if enemy.fire.is_none() {
        enemy.think(senses, world);
    }
    match enemy.fire {
        _ if enemy.pumps > 0 => still(Inflated),
        Some(phase) => still(phase),
        None => enemy.go(senses, world),
    }
}

pub fn pop_score(species: Species, enemy: Vec3, player: Vec3) -> u32 {
    let points = match enemy.y {
        y if y > 11.4 => 200,
        y if y > 0.4 => 300,
        y if y > -10.5 => 400,
        _ => 500,
    };
    let doubles = species == Species::Fygar && (player.y - enemy.y).abs() < 0.75;
    points * (1 + u32::from(doubles))
}

impl Enemy {
    fn is_ghost(&self) -> bool {
        matches!(self.state, GhostEntering | GhostExiting | EscapeGhosting)
    }

    fn breathes(&self) -> bool {
        self.spawn.species == Species::Fygar && !self.is_ghost()
    }

    fn think(&mut self, senses: Senses, world: &dyn EnemyWorld) {
        let gap = |node| senses.position.distance(world.position(node));
        let is_reached = |point| senses.position.distance(point) <= 0.01;
        if self.route.first().is_some_and(|&next| gap(next) <= 0.01) {
            self.last = self.route.remove(0);
        }
        match self.state {
            Wander | Planning | Pursuing if senses.is_last => {
                let can_walk = self.plan(self.spawn.cave, world);
                self.state = if can_walk { EscapeWalking } else { EscapeGhosting };
            }
            Wander if runs_out(&mut self.timer, senses.dt) => {
                self.route.clear();
                (self.state, self.destination) = (GhostEntering, world.nearest(senses.player));
            }
            GhostEntering if senses.in_soil || gap(self.destination) <= 0.4 => {
                self.state = GhostExiting;
            }
            GhostExiting if !senses.in_soil => {
                let node = world.nearest(senses.position);
                if gap(node) <= 0.4 && (node == self.destination || node != self.last) {
                    (self.state, self.last, self.plans) = (Planning, node, 0);
                }
            }
            Planning => {
                if self.plans < 15 && self.plan(world.nearest(senses.player), world) {
                    (self.state, self.plans) = (Pursuing, self.plans + 1);
                    self.timer = 7.0 * (0.5 + world.random(Draw::Pursuit));
                } else {
                    self.wander(world);
                }
            }
            Pursuing if self.route.is_empty() || runs_out(&mut self.timer, senses.dt) => {
                self.state = Planning;
            }
            EscapeWalking if self.route.is_empty() => self.state = Climbing,
            EscapeGhosting if gap(self.spawn.cave) <= 0.01 => self.state = Climbing,
            Climbing if is_reached(self.spawn.shaft_top) => self.state = Running,
            Running if is_reached(self.spawn.border) => self.state = Escaped,
            _ => {}
        }
    }

    fn wander(&mut self, world: &dyn EnemyWorld) {
        (self.state, self.route) = (Wander, vec![self.last]);
        self.timer = 8.0 * (1.0 + world.random(Draw::Wander));
    }

    fn plan(&mut self, goal: usize, world: &dyn EnemyWorld) -> bool {
        let Some(mut path) = world.find_path(self.last, goal) else { return false };
        if path.len() > 1 && path.get(1) == self.route.first() {
            path.remove(0);
        }
        self.route = path;
        true
    }

    fn go(&mut self, senses: Senses, world: &dyn EnemyWorld) -> EnemyAction {
        if self.state == Wander && self.route.is_empty() {
            let links = world.links(self.last);
            if !links.is_empty() {
                let index = world.random(Draw::Link) * links.len() as f32;
                self.route.push(links[index as usize]);
            }
        }
        let target = match self.state {
            Wander | Pursuing | EscapeWalking if !self.route.is_empty() => {
                world.position(self.route[0])
            }
            GhostEntering | GhostExiting => world.position(self.destination),
            EscapeGhosting => world.position(self.spawn.cave),
            Climbing => self.spawn.shaft_top,
            Running => self.spawn.border,
            _ => senses.position,
        };
        let pace = if self.spawn.species == Species::Fygar { 2.5 } else { 3.0 };
        let speed = if self.is_ghost() { pace / 2.0 } else { pace };
        let position = senses.position.towards(target, speed * senses.dt);
        EnemyAction { state: self.state, position }
    }
}

fn runs_out(timer: &mut f32, dt: f32) -> bool {
    *timer -= dt;
    *timer <= 0.0
}

fn fire_wait(world: &dyn EnemyWorld) -> f32 {
    0.75 + 14.25 * world.random(Draw::Fire)
}
