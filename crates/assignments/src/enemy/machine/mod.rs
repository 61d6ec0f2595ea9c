//! The handout's rules as a machine that allows all that they allow.
//!
//! It shares no code with the reference. Wherever the handout leaves a tick's leeway, it asks
//! whether to [`Stray`] from the prompt choice, so one mind can have several successors.

mod behaviour;
mod memory;
mod timer;
mod walker;

use std::collections::HashSet;
use std::hash::Hash;

use pathgrade_sdk::EnemyState::{self, *};
use pathgrade_sdk::{Draw, Species, Vec3};

use self::timer::Timer;
use self::walker::{Stop, Walker};
use super::action::{is_final, is_ghost, speed};
use super::draws::{self, Drawn};
use super::stage::Stage;

pub(super) const PUMPS_TO_POP: usize = 4;

/// Answers whether to depart from the prompt choice.
pub(super) type Stray<'a> = &'a mut dyn FnMut() -> bool;

/// All that a right enemy must remember.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Mind {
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
    drawn: Drawn,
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

impl Mind {
    pub(super) fn new(stage: &Stage<'_>) -> Self {
        let mut mind = Self {
            base: Wander,
            fire: None,
            pumps: 0,
            timer: None,
            fire_timer: None,
            pump_timer: None,
            walker: Walker::to(stage.spawn.node),
            plans: 0,
            drawn: Drawn::default(),
        };
        mind.timer = mind.draw_timer(Draw::Wander, stage);
        if stage.spawn.species == Species::Fygar {
            mind.fire_timer = mind.draw_timer(Draw::Fire, stage);
        }
        mind
    }

    pub(super) fn state(&self) -> EnemyState {
        match self.fire {
            _ if is_final(self.base) => self.base,
            _ if self.pumps > 0 => Inflated,
            fire => fire.unwrap_or(self.base),
        }
    }

    /// Every way through this tick, the prompt one first.
    pub(super) fn successors(&self, stage: &Stage<'_>) -> Vec<(Self, Move)> {
        let (mut found, mut untried, mut answers) = (Vec::new(), Vec::new(), Vec::new());
        loop {
            let (mut mind, mut asked) = (self.clone(), 0);
            let step = mind.tick(stage, &mut || {
                if asked == answers.len() {
                    untried.push([&answers[..], &[true]].concat());
                    answers.push(false);
                }
                asked += 1;
                answers[asked - 1]
            });
            found.push((mind, step));
            let Some(next) = untried.pop() else { return found };
            answers = next;
        }
    }

    pub(super) fn tick(&mut self, stage: &Stage<'_>, stray: Stray<'_>) -> Move {
        let before = self.state();
        if !is_final(before) {
            let is_interrupted = self.is_interrupted(stage, stray);
            if self.has_route() {
                self.walker.look_down(is_interrupted || self.base == Planning, stage, stray);
            }
            if !is_interrupted {
                self.decide(stage, stray);
            }
        }
        let (state, here) = (self.state(), stage.senses.position);
        let (is_change, step) =
            (state != before, speed(stage.spawn.species, state) * stage.senses.dt);
        let target = if step > 0.0 { self.aim(stage, is_change, stray) } else { None };
        let end = target.map_or(here, |stop| here.towards(stop.point(stage), step));
        if target.is_some() && self.has_route() {
            self.walker.end_move(end, is_change, stage, stray);
        }
        Move { state, is_change, target, end }
    }

    /// Runs the rock, the pump and the fire. Whichever has something to do takes the whole tick.
    fn is_interrupted(&mut self, stage: &Stage<'_>, stray: Stray<'_>) -> bool {
        let timer = |seconds| Some(Timer::of(seconds, stage.senses.dt));
        if stage.senses.hit_by_rock {
            self.base = Squashed;
        } else if stage.senses.pumped {
            if self.pumps == 0 {
                self.timer.iter_mut().chain(&mut self.fire_timer).for_each(Timer::suspend);
            }
            (self.pumps, self.pump_timer) = (self.pumps + 1, timer(1.0));
            if self.pumps == PUMPS_TO_POP {
                self.base = Popped;
            }
        } else if self.pumps > 0 {
            if runs_out(&mut self.pump_timer, stray) {
                self.pumps -= 1;
                self.pump_timer = timer(1.0).filter(|_| self.pumps > 0);
            }
        } else if !is_ghost(self.base) && runs_out(&mut self.fire_timer, stray) {
            (self.fire, self.fire_timer) = match self.fire {
                None => {
                    self.timer.iter_mut().for_each(Timer::suspend);
                    (Some(Flashing), timer(0.5))
                }
                Some(Flashing) => (Some(Breathing), timer(1.0)),
                Some(_) => (None, self.draw_timer(Draw::Fire, stage)),
            };
        } else {
            return self.fire.is_some();
        }
        true
    }

    fn draw_timer(&mut self, purpose: Draw, stage: &Stage<'_>) -> Option<Timer> {
        let number = stage.scene.draws.next(purpose, &mut self.drawn);
        Some(Timer::of(draws::seconds(purpose, number), stage.senses.dt))
    }
}

fn runs_out(timer: &mut Option<Timer>, stray: Stray<'_>) -> bool {
    timer.as_mut().is_some_and(|timer| timer.runs_out(stray))
}

/// The next tick's set of minds. Only a set that has grown is worth searching for repeats.
pub(super) fn without_repeats<T: Clone + Eq + Hash>(mut minds: Vec<T>, before: usize) -> Vec<T> {
    if minds.len() > before {
        let mut seen = HashSet::new();
        minds.retain(|mind| seen.insert(mind.clone()));
    }
    minds
}
