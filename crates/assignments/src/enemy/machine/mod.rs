//! The handout's rules as a machine that allows all that they allow.
//!
//! It shares no code with the reference. Wherever the handout leaves a tick's leeway, it asks
//! [`UseLeeway`] whether to depart from the prompt choice, so one machine can have several
//! successors.

mod behaviour;
mod describe;
mod leeway;
mod timer;
mod walker;

use std::collections::HashSet;
use std::hash::Hash;

use pathgrade_sdk::EnemyState::{self, *};
use pathgrade_sdk::{Draw, Species, Vec3};

pub(super) use self::leeway::UseLeeway;
use self::timer::Timer;
use self::walker::{Stop, Walker};
use super::action::{is_final, is_ghost, speed};
use super::draws::{self, DrawCounts};
use super::world::World;

pub(super) const PUMPS_TO_POP: usize = 4;

/// All that a right enemy must remember.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Machine {
    /// The state under any pump or fire.
    base: EnemyState,
    fire: Option<EnemyState>,
    pumps: usize,
    /// Of wandering, or of a pursuit.
    timer: Option<Timer>,
    fire_timer: Option<Timer>,
    pump_timer: Option<Timer>,
    walker: Walker,
    plans: usize,
    /// Wrapped, so that machines with the same future are equal.
    drawn: DrawCounts,
}

/// One right thing to do in a tick.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub state: EnemyState,
    /// If the state is new, the enemy may stand still instead.
    pub is_change: bool,
    pub target: Option<Stop>,
    pub end: Vec3,
}

impl Machine {
    pub(super) fn new(world: &World<'_>) -> Self {
        let mut machine = Self {
            base: Wander,
            fire: None,
            pumps: 0,
            timer: None,
            fire_timer: None,
            pump_timer: None,
            walker: Walker::to(world.spawn.node),
            plans: 0,
            drawn: DrawCounts::default(),
        };
        machine.timer = machine.draw_timer(Draw::Wander, world);
        if world.spawn.species == Species::Fygar {
            machine.fire_timer = machine.draw_timer(Draw::Fire, world);
        }
        machine
    }

    pub(super) fn state(&self) -> EnemyState {
        match self.fire {
            _ if is_final(self.base) => self.base,
            _ if self.pumps > 0 => Inflated,
            fire => fire.unwrap_or(self.base),
        }
    }

    pub(super) fn pumps(&self) -> usize {
        self.pumps
    }

    pub(super) fn last_node(&self) -> usize {
        self.walker.last
    }

    pub(super) fn drawn(&self) -> DrawCounts {
        self.drawn
    }

    /// Every way through this tick, the prompt one first.
    pub(super) fn successors(&self, world: &World<'_>) -> Vec<(Self, Move)> {
        let (mut found, mut untried, mut answers) = (Vec::new(), Vec::new(), Vec::new());
        loop {
            let (mut machine, mut asked) = (self.clone(), 0);
            let step = machine.tick(world, &mut || {
                if asked == answers.len() {
                    untried.push([&answers[..], &[true]].concat());
                    answers.push(false);
                }
                asked += 1;
                answers[asked - 1]
            });
            found.push((machine, step));
            let Some(next) = untried.pop() else { return found };
            answers = next;
        }
    }

    pub(super) fn tick(&mut self, world: &World<'_>, use_leeway: UseLeeway<'_>) -> Move {
        let before = self.state();
        if !is_final(before) {
            let is_interrupted = self.is_interrupted(world, use_leeway);
            if self.has_route() {
                self.walker.notice_stop(is_interrupted || self.base == Planning, world, use_leeway);
            }
            if !is_interrupted {
                self.decide(world, use_leeway);
            }
        }
        let (state, here) = (self.state(), world.senses.position);
        let (is_change, step) =
            (state != before, speed(world.spawn.species, state) * world.senses.dt);
        let target = if step > 0.0 { self.aim(world, is_change, use_leeway) } else { None };
        let end = target.map_or(here, |stop| here.towards(stop.point(world), step));
        if target.is_some() && self.has_route() {
            self.walker.end_move(end, is_change, world, use_leeway);
        }
        Move { state, is_change, target, end }
    }

    /// Runs the rock, the pump and the fire. Whichever has something to do takes the whole tick.
    fn is_interrupted(&mut self, world: &World<'_>, use_leeway: UseLeeway<'_>) -> bool {
        let timer = |seconds| Some(Timer::of(seconds, world.senses.dt));
        if world.senses.hit_by_rock {
            self.base = Squashed;
        } else if world.senses.pumped {
            if self.pumps == 0 {
                self.timer.iter_mut().chain(&mut self.fire_timer).for_each(Timer::suspend);
            }
            (self.pumps, self.pump_timer) = (self.pumps + 1, timer(1.0));
            if self.pumps == PUMPS_TO_POP {
                self.base = Popped;
            }
        } else if self.pumps > 0 {
            if runs_out(&mut self.pump_timer, use_leeway) {
                self.pumps -= 1;
                self.pump_timer = timer(1.0).filter(|_| self.pumps > 0);
            }
        } else if !is_ghost(self.base) && runs_out(&mut self.fire_timer, use_leeway) {
            (self.fire, self.fire_timer) = match self.fire {
                None => {
                    self.timer.iter_mut().for_each(Timer::suspend);
                    (Some(Flashing), timer(0.5))
                }
                Some(Flashing) => (Some(Breathing), timer(1.0)),
                Some(_) => (None, self.draw_timer(Draw::Fire, world)),
            };
        } else {
            return self.fire.is_some();
        }
        true
    }

    fn draw_timer(&mut self, purpose: Draw, world: &World<'_>) -> Option<Timer> {
        Some(Timer::of(draws::seconds(purpose, self.draw(purpose, world)), world.senses.dt))
    }

    fn draw(&mut self, purpose: Draw, world: &World<'_>) -> f32 {
        let number = world.scene.draws.next(purpose, &mut self.drawn);
        self.drawn = world.scene.draws.wrapped(self.drawn);
        number
    }
}

fn runs_out(timer: &mut Option<Timer>, use_leeway: UseLeeway<'_>) -> bool {
    timer.as_mut().is_some_and(|timer| timer.runs_out(use_leeway))
}

/// The next tick's set of machines. Only a set that has grown is worth searching for repeats.
pub(super) fn without_repeats<T: Eq + Hash>(mut machines: Vec<T>, before: usize) -> Vec<T> {
    if machines.len() > before {
        let mut seen = HashSet::with_capacity(machines.len());
        let mut is_new = Vec::from_iter(machines.iter().map(|it| seen.insert(it))).into_iter();
        machines.retain(|_| is_new.next() == Some(true));
    }
    machines
}
