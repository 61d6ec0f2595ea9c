//! A Fygar's cycle: wait, flash, breathe.

use pathgrade_sdk::prelude::*;

use super::timer::Timer;

const FLASH_SECONDS: f32 = 0.5;
const BREATH_SECONDS: f32 = 1.0;

#[derive(Clone, Debug)]
pub(super) struct Fire {
    /// `None` between fires.
    state: Option<EnemyState>,
    timer: Timer,
}

impl Fire {
    pub(super) fn new(world: &dyn EnemyWorld) -> Self {
        Self { state: None, timer: Timer::of(0.75 + 14.25 * world.random(Draw::Fire)) }
    }

    pub(super) fn state(&self) -> Option<EnemyState> {
        self.state
    }

    /// Runs the cycle, and tells whether the behaviour must sit this tick out.
    pub(super) fn takes_tick(&mut self, dt: f32, world: &dyn EnemyWorld) -> bool {
        if !self.timer.runs_out(dt) {
            return self.state.is_some();
        }
        let phase = |state, seconds| Self { state: Some(state), timer: Timer::of(seconds) };
        *self = match self.state {
            None => phase(EnemyState::Flashing, FLASH_SECONDS),
            Some(EnemyState::Flashing) => phase(EnemyState::Breathing, BREATH_SECONDS),
            Some(_) => Self::new(world),
        };
        true
    }
}
