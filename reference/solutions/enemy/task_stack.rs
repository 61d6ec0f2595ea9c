//! A pushdown automaton: each task carries its own data and age, and only the top one runs.
//!
//! It takes the handout's leeway. Its timers fire late, it stands still as its state changes, and
//! it counts a node as reached when its own move ends there.

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Task stack";

enum Task {
    Roam {
        seconds: f32,
    },
    Haunt {
        goal: usize,
        is_exiting: bool,
    },
    Think {
        plans: u32,
    },
    Hunt {
        plans: u32,
        seconds: f32,
    },
    Retreat,
    /// Goes straight to the stop of this number on the way out.
    Leave(usize),
    Flash,
    Breathe,
    Swell(u32),
    Done(EnemyState),
}

enum Next {
    Stay,
    Replace(Task),
    Push(Task),
    Pop,
}

pub struct Enemy {
    spawn: EnemySpawn,
    /// Each with the seconds for which it has run.
    stack: Vec<(Task, f64)>,
    anchor: usize,
    /// The next node last.
    ahead: Vec<usize>,
    /// Seconds until a fire.
    fuse: Option<f32>,
}

pub fn new_enemy(spawn: EnemySpawn, world: &dyn EnemyWorld) -> Enemy {
    let fuse = (spawn.species == Species::Fygar).then(|| between(0.75, 15.0, Draw::Fire, world));
    let stack = vec![(Task::Roam { seconds: between(8.0, 16.0, Draw::Wander, world) }, 0.0)];
    Enemy { spawn, stack, anchor: spawn.node, ahead: vec![spawn.node], fuse }
}

pub fn tick(enemy: &mut Enemy, senses: Senses, world: &dyn EnemyWorld) -> EnemyAction {
    let before = enemy.state();
    let next = enemy.next(&senses, world);
    if matches!(next, Next::Replace(_) | Next::Pop) {
        enemy.stack.pop();
    }
    if let Next::Replace(task) | Next::Push(task) = next {
        enemy.stack.push((task, 0.0));
    }
    let state = enemy.state();
    let position = if state == before { enemy.advance(&senses, world) } else { senses.position };
    EnemyAction { state, position }
}

pub fn pop_score(species: Species, enemy: Vec3, player: Vec3) -> u32 {
    let floors_overhead = [11.4, 0.4, -10.5].iter().filter(|&&floor| f64::from(enemy.y) <= floor);
    let is_level = (enemy.y - 0.75 < player.y) && (player.y < enemy.y + 0.75);
    (200 + 100 * floors_overhead.count() as u32) << u32::from(is_level && species != Species::Pooka)
}

impl Enemy {
    fn top(&self) -> &Task {
        &self.stack[self.stack.len() - 1].0
    }

    fn state(&self) -> EnemyState {
        use EnemyState::*;
        match *self.top() {
            Task::Roam { .. } => Wander,
            Task::Haunt { is_exiting, .. } => [GhostEntering, GhostExiting][is_exiting as usize],
            Task::Think { .. } => Planning,
            Task::Hunt { .. } => Pursuing,
            Task::Retreat => EscapeWalking,
            Task::Leave(stop) => [EscapeGhosting, Climbing, Running][stop],
            Task::Flash => Flashing,
            Task::Breathe => Breathing,
            Task::Swell(_) => Inflated,
            Task::Done(state) => state,
        }
    }

    fn next(&mut self, senses: &Senses, world: &dyn EnemyWorld) -> Next {
        let depth = self.stack.len() - 1;
        let age = self.stack[depth].1 as f32;
        self.stack[depth].1 += f64::from(senses.dt);
        match *self.top() {
            Task::Done(_) => Next::Stay,
            _ if senses.hit_by_rock => Next::Push(Task::Done(EnemyState::Squashed)),
            Task::Swell(3) if senses.pumped => Next::Push(Task::Done(EnemyState::Popped)),
            Task::Swell(pumps) if senses.pumped => Next::Replace(Task::Swell(pumps + 1)),
            _ if senses.pumped => Next::Push(Task::Swell(1)),
            Task::Swell(1) if age >= 1.0 => Next::Pop,
            Task::Swell(pumps) if age >= 1.0 => Next::Replace(Task::Swell(pumps - 1)),
            Task::Flash if age >= 0.5 => Next::Replace(Task::Breathe),
            Task::Breathe if age >= 1.0 => {
                self.fuse = Some(between(0.75, 15.0, Draw::Fire, world));
                Next::Pop
            }
            Task::Swell(_) | Task::Flash | Task::Breathe => Next::Stay,
            _ if !self.is_ghost() && self.fuse.is_some_and(|fuse| fuse <= 0.0) => {
                Next::Push(Task::Flash)
            }
            _ => {
                let burnt = if self.is_ghost() { 0.0 } else { senses.dt };
                self.fuse = self.fuse.map(|fuse| fuse - burnt);
                self.successor(age, senses, world).map_or(Next::Stay, Next::Replace)
            }
        }
    }

    fn successor(&mut self, age: f32, senses: &Senses, world: &dyn EnemyWorld) -> Option<Task> {
        let is_by = |node| world.position(node).distance(senses.position) < 0.4;
        match *self.top() {
            Task::Roam { .. } | Task::Think { .. } | Task::Hunt { .. } if senses.is_last => Some(
                self.route_to(self.spawn.cave, world).map_or(Task::Leave(0), |()| Task::Retreat),
            ),
            Task::Roam { seconds } if age >= seconds => {
                Some(Task::Haunt { goal: world.nearest(senses.player), is_exiting: false })
            }
            Task::Haunt { goal, is_exiting: false } => {
                (senses.in_soil || is_by(goal)).then_some(Task::Haunt { goal, is_exiting: true })
            }
            Task::Haunt { goal, .. } if !senses.in_soil => {
                let other = Some(world.nearest(senses.position)).filter(|&n| n != self.anchor);
                self.anchor = other.into_iter().chain([goal]).find(|&node| is_by(node))?;
                self.ahead.clear();
                Some(Task::Think { plans: 0 })
            }
            Task::Think { plans } => {
                if plans < 15 && self.route_to(world.nearest(senses.player), world).is_some() {
                    let seconds = between(3.5, 10.5, Draw::Pursuit, world);
                    return Some(Task::Hunt { plans: plans + 1, seconds });
                }
                self.ahead = vec![self.anchor];
                Some(Task::Roam { seconds: between(8.0, 16.0, Draw::Wander, world) })
            }
            Task::Hunt { plans, seconds } => {
                (self.ahead.is_empty() || age >= seconds).then_some(Task::Think { plans })
            }
            Task::Retreat => self.ahead.is_empty().then_some(Task::Leave(1)),
            Task::Leave(stop) if self.way_out(world)[stop].distance(senses.position) < 0.01 => {
                Some(if stop == 2 {
                    Task::Done(EnemyState::Escaped)
                } else {
                    Task::Leave(stop + 1)
                })
            }
            _ => None,
        }
    }

    fn route_to(&mut self, goal: usize, world: &dyn EnemyWorld) -> Option<()> {
        let path = world.find_path(self.anchor, goal)?;
        let rest = match path[..] {
            [_, second, ..] if self.ahead.last() == Some(&second) => &path[1..],
            _ => &path,
        };
        self.ahead = rest.iter().rev().copied().collect();
        Some(())
    }

    fn advance(&mut self, senses: &Senses, world: &dyn EnemyWorld) -> Vec3 {
        let metres_a_second = [2.5, 3.0][usize::from(self.fuse.is_none())];
        let step = metres_a_second * senses.dt / if self.is_ghost() { 2.0 } else { 1.0 };
        match *self.top() {
            Task::Haunt { goal, .. } => return senses.position.towards(world.position(goal), step),
            Task::Leave(stop) => return senses.position.towards(self.way_out(world)[stop], step),
            Task::Roam { .. } if self.ahead.is_empty() => {
                let links = world.links(self.anchor);
                let pick = || links[between(0.0, links.len() as f32, Draw::Link, world) as usize];
                self.ahead.extend((!links.is_empty()).then(pick));
            }
            Task::Roam { .. } | Task::Hunt { .. } | Task::Retreat => {}
            _ => return senses.position,
        }
        let Some(&node) = self.ahead.last() else { return senses.position };
        let end = senses.position.towards(world.position(node), step);
        if end == world.position(node) {
            self.anchor = node;
            self.ahead.pop();
        }
        end
    }

    fn is_ghost(&self) -> bool {
        matches!(self.top(), Task::Haunt { .. } | Task::Leave(0))
    }

    fn way_out(&self, world: &dyn EnemyWorld) -> [Vec3; 3] {
        [world.position(self.spawn.cave), self.spawn.shaft_top, self.spawn.border]
    }
}

fn between(low: f32, high: f32, purpose: Draw, world: &dyn EnemyWorld) -> f32 {
    low + (high - low) * world.random(purpose)
}
