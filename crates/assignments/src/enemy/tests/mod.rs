mod agreement;
mod breaches;
mod inputs;
mod leeway;
mod reach;

use super::action::Action;
use super::machine::{Machine, UseLeeway};
use super::scene::Scene;
use super::world::World;

/// What the judge's machine does, with `use_leeway` making its choices.
fn run_machine(scene: &Scene, ticks: usize, use_leeway: UseLeeway<'_>) -> Vec<Action> {
    let mut world = World::new(scene);
    let mut machine = Machine::new(&world);
    let tick = |_| {
        world.advance();
        let step = machine.tick(&world, use_leeway);
        world.follow(step.end.to_array());
        Action { state: step.state, position: step.end.to_array() }
    };
    (0..ticks).map(tick).collect()
}
