//! Refuses a script in which rounding, or a tick's leeway, could decide which states follow.

use pathgrade_harness::Flaw;
use pathgrade_sdk::EnemyState;

use crate::enemy::action::{GHOST_REACH, REACHED, place};
use crate::enemy::machine::{Machine, without_repeats};
use crate::enemy::scene::Scene;
use crate::enemy::world::World;
use crate::shared::in_step;

/// Bounds the judge's work, since it follows every right enemy at once.
const MOST_MACHINES: usize = 3000;
/// By how many metres a distance must clear a limit.
const MARGIN: f32 = 0.001;

pub(super) fn check(scene: &Scene) -> Result<(), Flaw> {
    let mut world = World::new(scene);
    let mut enemies = RightEnemies::new(&world);
    (0..scene.ticks()).try_for_each(|_| {
        world.advance();
        enemies.tick(&world).map_err(|cause| in_step(world.step, &cause))
    })
}

/// All that the handout allows an enemy to have done so far.
#[derive(Clone)]
pub(super) struct RightEnemies {
    /// Each with its place in the sequence. The first has taken no leeway.
    pub machines: Vec<(Machine, usize)>,
    /// The states that all must go through.
    pub sequence: Vec<EnemyState>,
}

impl RightEnemies {
    pub(super) fn new(world: &World<'_>) -> Self {
        Self { machines: vec![(Machine::new(world), 0)], sequence: vec![EnemyState::Wander] }
    }

    /// The error says why the tick is unfair.
    pub(super) fn tick(&mut self, world: &World<'_>) -> Result<(), String> {
        check_position(world)?;
        let mut next = Vec::with_capacity(self.machines.len());
        for (machine, place) in &self.machines {
            for (machine, step) in machine.successors(world) {
                let place = place + usize::from(step.is_change);
                if place == self.sequence.len() {
                    self.sequence.push(step.state);
                } else if self.sequence[place] != step.state {
                    return Err(format!(
                        "near {} s, a tick's leeway decides whether {:?} or {:?} comes next; \
                         change a wait or a draw",
                        world.scene.seconds(world.tick),
                        self.sequence[place],
                        step.state
                    ));
                }
                next.push((machine, place));
            }
        }
        self.machines = without_repeats(next, self.machines.len());
        if self.machines.len() > MOST_MACHINES {
            return Err("so many timers have run that their leeway is too wide".to_owned());
        }
        Ok(())
    }
}

fn check_position(world: &World<'_>) -> Result<(), String> {
    let here = world.senses.position;
    let exit = [world.spawn.shaft_top, world.spawn.border];
    for &stop in world.network.points.iter().chain(&exit) {
        let distance = stop.distance(here);
        if let Some(limit) =
            [REACHED, GHOST_REACH].iter().find(|&at| (distance - at).abs() < MARGIN)
        {
            return Err(format!(
                "rounding could decide whether {} is within {limit} m of {}; put it at least \
                 {MARGIN} m nearer or farther",
                place(here),
                place(stop)
            ));
        }
    }
    Ok(())
}
