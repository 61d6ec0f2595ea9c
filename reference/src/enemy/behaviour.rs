//! What an enemy does when nothing interrupts it: wander, ghost, chase and escape.

use pathgrade_sdk::prelude::EnemyState::*;
use pathgrade_sdk::prelude::*;

use super::timer::Timer;
use super::walker::{REACHED, Walker};

/// How near to a node a ghost comes out, in metres.
const GHOST_REACH: f32 = 0.4;
const PLANS_A_CHASE: u32 = 15;

#[derive(Clone, Debug)]
pub(super) struct Behaviour {
    spawn: EnemySpawn,
    state: EnemyState,
    /// Of wandering, or of a pursuit.
    timer: Timer,
    walker: Walker,
    /// The node that a ghost heads for.
    destination: usize,
    plans: u32,
}

impl Behaviour {
    pub(super) fn new(spawn: EnemySpawn, world: &dyn EnemyWorld) -> Self {
        let (timer, walker) = (wander_timer(world), Walker::to(spawn.node));
        Self { spawn, state: Wander, timer, walker, destination: spawn.node, plans: 0 }
    }

    pub(super) fn state(&self) -> EnemyState {
        self.state
    }

    pub(super) fn is_ghost(&self) -> bool {
        matches!(self.state, GhostEntering | GhostExiting | EscapeGhosting)
    }

    pub(super) fn update(&mut self, senses: &Senses, world: &dyn EnemyWorld) {
        self.note_arrival(senses, world);
        let is_near = |point, reach| senses.position.distance(point) <= reach;
        self.state = match self.state {
            Wander | Planning | Pursuing if senses.is_last => self.escape(world),
            Wander if self.timer.runs_out(senses.dt) => {
                self.destination = world.nearest(senses.player);
                GhostEntering
            }
            GhostEntering
                if senses.in_soil || is_near(world.position(self.destination), GHOST_REACH) =>
            {
                GhostExiting
            }
            GhostExiting if !senses.in_soil => self.come_out(senses.position, world),
            Planning => self.plan(senses.player, world),
            Pursuing if self.walker.next().is_none() || self.timer.runs_out(senses.dt) => Planning,
            EscapeWalking if self.walker.next().is_none() => Climbing,
            EscapeGhosting if is_near(world.position(self.spawn.cave), REACHED) => Climbing,
            Climbing if is_near(self.spawn.shaft_top, REACHED) => Running,
            Running if is_near(self.spawn.border, REACHED) => Escaped,
            unchanged => unchanged,
        };
    }

    pub(super) fn act(&mut self, senses: &Senses, world: &dyn EnemyWorld) -> EnemyAction {
        // A new route may begin underfoot.
        self.note_arrival(senses, world);
        if self.state == Wander {
            self.walker.roam(world);
        }
        let target = match self.state {
            Wander | Pursuing | EscapeWalking => self.walker.next().map(|to| world.position(to)),
            GhostEntering | GhostExiting => Some(world.position(self.destination)),
            EscapeGhosting => Some(world.position(self.spawn.cave)),
            Climbing => Some(self.spawn.shaft_top),
            Running => Some(self.spawn.border),
            _ => None,
        };
        let pace = if self.spawn.species == Species::Pooka { 3.0 } else { 2.5 };
        let step = senses.dt * if self.is_ghost() { pace / 2.0 } else { pace };
        let position = senses.position.towards(target.unwrap_or(senses.position), step);
        EnemyAction { state: self.state, position }
    }

    fn note_arrival(&mut self, senses: &Senses, world: &dyn EnemyWorld) {
        if matches!(self.state, Wander | Pursuing | EscapeWalking) {
            self.walker.note_arrival(senses.position, world);
        }
    }

    fn come_out(&mut self, position: Vec3, world: &dyn EnemyWorld) -> EnemyState {
        let node = world.nearest(position);
        let will_do = node == self.destination || node != self.walker.last();
        if !will_do || position.distance(world.position(node)) > GHOST_REACH {
            return GhostExiting;
        }
        (self.walker, self.plans) = (Walker::to(node), 0);
        Planning
    }

    fn plan(&mut self, player: Vec3, world: &dyn EnemyWorld) -> EnemyState {
        if self.plans < PLANS_A_CHASE && self.walker.plan(world.nearest(player), world) {
            self.plans += 1;
            self.timer = Timer::of(7.0 * (0.5 + world.random(Draw::Pursuit)));
            return Pursuing;
        }
        // It may be partway along a link, from where only that link's ends are safe to walk to.
        (self.walker, self.timer) = (Walker::to(self.walker.last()), wander_timer(world));
        Wander
    }

    fn escape(&mut self, world: &dyn EnemyWorld) -> EnemyState {
        if self.walker.plan(self.spawn.cave, world) { EscapeWalking } else { EscapeGhosting }
    }
}

fn wander_timer(world: &dyn EnemyWorld) -> Timer {
    Timer::of(8.0 * (1.0 + world.random(Draw::Wander)))
}
