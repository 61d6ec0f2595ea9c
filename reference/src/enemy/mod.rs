//! The `enemy` assignment: the state machine that uses the NavTree.
//!
//! It has three layers. The pump suspends a Fygar's fire, and either suspends the behaviour:
//! wandering, ghosting, chasing and escaping. A layer that is suspended is simply not run, so its
//! timer and its route are as it left them when it resumes.

mod behaviour;
mod fire;
mod timer;
mod walker;

use pathgrade_sdk::prelude::*;

use self::behaviour::Behaviour;
use self::fire::Fire;
use self::timer::Timer;

pub const AUTHOR: &str = "The pathgrade reference";

const PUMPS_TO_POP: u32 = 4;
const SECONDS_A_PUMP: f32 = 1.0;

/// One enemy's memory between ticks.
#[derive(Clone, Debug)]
pub struct Enemy {
    behaviour: Behaviour,
    /// A Pooka has none.
    fire: Option<Fire>,
    pumps: u32,
    leak: Timer,
    death: Option<EnemyState>,
}

/// An enemy that has just begun to wander.
pub fn new_enemy(spawn: EnemySpawn, world: &dyn EnemyWorld) -> Enemy {
    Enemy {
        behaviour: Behaviour::new(spawn, world),
        fire: (spawn.species == Species::Fygar).then(|| Fire::new(world)),
        pumps: 0,
        leak: Timer::default(),
        death: None,
    }
}

/// Changes state at most once, and then moves as the new state does.
pub fn tick(enemy: &mut Enemy, senses: Senses, world: &dyn EnemyWorld) -> EnemyAction {
    if enemy.death.is_none() && enemy.behaviour.state() != EnemyState::Escaped {
        enemy.update(&senses, world);
    }
    match enemy.interruption() {
        Some(state) => EnemyAction { state, position: senses.position },
        None => enemy.behaviour.act(&senses, world),
    }
}

/// The points for popping an enemy: more for depth, and double for a Fygar faced on its own level.
///
/// ```
/// use pathgrade_reference::enemy::pop_score;
/// use pathgrade_sdk::prelude::*;
///
/// let (enemy, player) = (Vec3::new(0.0, -5.0, 0.0), Vec3::new(2.0, -4.5, 0.0));
/// assert_eq!(pop_score(Species::Fygar, enemy, player), 800);
/// ```
pub fn pop_score(species: Species, enemy: Vec3, player: Vec3) -> u32 {
    let layers = [(11.4, 200), (0.4, 300), (-10.5, 400)];
    let points = layers.into_iter().find(|&(floor, _)| enemy.y > floor).map_or(500, |(_, p)| p);
    let is_level = (enemy.y - player.y).abs() < 0.75;
    if species == Species::Fygar && is_level { 2 * points } else { points }
}

impl Enemy {
    /// Runs the topmost layer that has something to do.
    fn update(&mut self, senses: &Senses, world: &dyn EnemyWorld) {
        if senses.hit_by_rock {
            self.death = Some(EnemyState::Squashed);
        } else if senses.pumped {
            self.pumps += 1;
            self.leak = Timer::of(SECONDS_A_PUMP);
            self.death = (self.pumps == PUMPS_TO_POP).then_some(EnemyState::Popped);
        } else if self.pumps > 0 {
            if self.leak.runs_out(senses.dt) {
                self.pumps -= 1;
                self.leak = Timer::of(SECONDS_A_PUMP);
            }
        } else {
            let fire = self.fire.as_mut().filter(|_| !self.behaviour.is_ghost());
            if !fire.is_some_and(|fire| fire.takes_tick(senses.dt, world)) {
                self.behaviour.update(senses, world);
            }
        }
    }

    fn interruption(&self) -> Option<EnemyState> {
        let inflated = (self.pumps > 0).then_some(EnemyState::Inflated);
        self.death.or(inflated).or(self.fire.as_ref().and_then(Fire::state))
    }
}
