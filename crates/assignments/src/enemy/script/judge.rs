//! Follows an answer tick by tick, with every right enemy that has so far done the same.
//!
//! The snapshot fixes the order of the states. The rules fix when each may begin, counted from
//! the submission's own changes, and where each move goes.

use pathgrade_sdk::{EnemyState, Vec3};

use super::miscount;
use crate::enemy::action::{Action, NOISE, REACHED, place, tidy};
use crate::enemy::machine::{Machine, Move, without_repeats};
use crate::enemy::rules::{self, Breach, Moment};
use crate::enemy::run::Run;
use crate::enemy::scene::Scene;
use crate::enemy::timeline::{Phase, phases};
use crate::enemy::world::World;

pub(super) fn replay(scene: &Scene, facts: &[Phase], run: &Run) -> Result<(), Breach> {
    let actions = &run.actions;
    rules::check_shape(scene.ticks(), actions)?;
    let mut world = World::new(scene);
    let mut machines = vec![Machine::new(&world)];
    for action in actions {
        world.advance();
        let mut next: Vec<_> =
            machines.iter().flat_map(|machine| machine.successors(&world)).collect();
        let blame = |breach| miscount::blame(breach, &world, run, &machines, &next);
        let Some((machine, step)) = next.iter().find(|(_, step)| step.state == action.state) else {
            // If staying is right, then it was the change that was wrong.
            let stay = next.iter().find(|(_, step)| !step.is_change);
            let right = stay.unwrap_or(&next[0]);
            return Err(blame(wrong_state(&world, &machines[0], right, action.state)));
        };
        let fits = |step: &Move| {
            let is_at = |point: Vec3| point.distance(action.position.into()) <= NOISE;
            let here = world.senses.position;
            // An enemy may stand on a point for a tick, anywhere within reach of it.
            let may_stand = step.is_change || here.distance(step.end) <= REACHED;
            step.state == action.state && (is_at(step.end) || may_stand && is_at(here))
        };
        if !next.iter().any(|(_, step)| fits(step)) {
            return Err(blame(wrong_move(&world, machine, step, action.position.into())));
        }
        next.retain(|(_, step)| fits(step));
        machines =
            without_repeats(next.into_iter().map(|(machine, _)| machine).collect(), machines.len());
    }
    check_sequence(scene, facts, actions)
}

/// A change that is due as the script ends may or may not fit in, so one list may be longer.
fn check_sequence(scene: &Scene, facts: &[Phase], actions: &[Action]) -> Result<(), Breach> {
    let mut pairs = facts.iter().zip(phases(actions));
    pairs.find(|(right, given)| right.state != given.state).map_or(Ok(()), |(right, given)| {
        let (time, found, due) = (scene.seconds(given.tick), given.state, right.state);
        let message = format!("At {time} s the state is {found:?}, but {due:?} comes next.");
        let moment = Moment { states: [Some(found), Some(due)], ..Moment::mistake(given.tick) };
        Err(Breach::at(moment, rules::SEQUENCE, message))
    })
}

fn wrong_state(
    world: &World<'_>,
    before: &Machine,
    (after, step): &(Machine, Move),
    given: EnemyState,
) -> Breach {
    let (from, due) = (before.state(), step.state);
    let (to, words) = if !step.is_change {
        (given, format!("should still be {from:?}, but became {given:?}"))
    } else if given == from {
        (due, format!("should have become {due:?}, but is still {from:?}"))
    } else {
        (due, format!("should have gone from {from:?} to {due:?}, but became {given:?}"))
    };
    let memory = if step.is_change { before } else { after }.describe(world);
    let message = format!("{}, the enemy {words}.", when(world));
    Breach::at(
        Moment { memory, states: [Some(given), Some(due)], ..Moment::mistake(world.tick) },
        rules::of_change(from, to),
        message,
    )
}

fn wrong_move(world: &World<'_>, machine: &Machine, step: &Move, given: Vec3) -> Breach {
    let (here, state) = (world.senses.position, step.state);
    let [moved, due] = [given, step.end].map(|end| here.distance(end));
    let did = match moved <= NOISE {
        true => "stood still".to_owned(),
        false => format!("moved to {}", place(given)),
    };
    let is_on_course = moved > NOISE
        && due > NOISE
        && ((given - here) * (1.0 / moved)).distance((step.end - here) * (1.0 / due)) < 0.01;
    let (rule, words) = match step.target {
        Some(_) if is_on_course => {
            (rules::SPEED, format!("should move {} m, but moved {} m", tidy(due), tidy(moved)))
        }
        Some(stop) => {
            (rules::of_heading(state), format!("should head for {}, but {did}", stop.words(world)))
        }
        None => (rules::of_heading(state), format!("should stand still, but {did}")),
    };
    let message =
        format!("{}, the enemy is {state:?} at {} and {words}.", when(world), place(here));
    let heading = step.target.map(|stop| [here, stop.point(world)]);
    let distances = ((moved - due).abs() > NOISE).then_some([moved, due]);
    let moment = Moment {
        heading,
        distances,
        memory: machine.describe(world),
        ..Moment::mistake(world.tick)
    };
    Breach::at(moment, rule, message)
}

fn when(world: &World<'_>) -> String {
    format!("At {} s, in step {}", world.scene.seconds(world.tick), world.step)
}
