//! Follows an answer tick by tick, with every right enemy that has so far done the same.
//!
//! The snapshot fixes the order of the states. The rules fix when each may begin, counted from
//! the submission's own changes, and where each move goes.

use pathgrade_sdk::{EnemyState, Vec3};

use crate::enemy::action::{Action, NOISE, place, tidy};
use crate::enemy::machine::{Mind, Move, without_repeats};
use crate::enemy::rules::{self, Breach};
use crate::enemy::scene::Scene;
use crate::enemy::stage::Stage;
use crate::enemy::timeline::{Phase, phases};

pub(super) fn replay(scene: &Scene, facts: &[Phase], actions: &[Action]) -> Result<(), Breach> {
    rules::check_shape(scene.ticks(), actions)?;
    let mut stage = Stage::new(scene);
    let mut minds = vec![Mind::new(&stage)];
    for action in actions {
        stage.advance();
        let mut next: Vec<_> = minds.iter().flat_map(|mind| mind.successors(&stage)).collect();
        let Some((mind, step)) = next.iter().find(|(_, step)| step.state == action.state) else {
            // If staying is right, then it was the change that was wrong.
            let stay = next.iter().find(|(_, step)| !step.is_change);
            return Err(wrong_state(&stage, &minds[0], stay.unwrap_or(&next[0]), action.state));
        };
        let fits = |step: &Move| {
            let is_at = |point: Vec3| point.distance(action.position.into()) <= NOISE;
            let may_stand = step.is_change && is_at(stage.senses.position);
            step.state == action.state && (is_at(step.end) || may_stand)
        };
        if !next.iter().any(|(_, step)| fits(step)) {
            return Err(wrong_move(&stage, mind, step, action.position.into()));
        }
        next.retain(|(_, step)| fits(step));
        minds = without_repeats(next.into_iter().map(|(mind, _)| mind).collect(), minds.len());
    }
    check_sequence(scene, facts, actions)
}

/// A change that is due as the script ends may or may not fit in, so one list may be longer.
fn check_sequence(scene: &Scene, facts: &[Phase], actions: &[Action]) -> Result<(), Breach> {
    let mut pairs = facts.iter().zip(phases(actions));
    pairs.find(|(right, given)| right.state != given.state).map_or(Ok(()), |(right, given)| {
        let (time, found, due) = (scene.seconds(given.tick), given.state, right.state);
        let message = format!("At {time} s the state is {found:?}, but {due:?} comes next.");
        Err(Breach::new(rules::SEQUENCE, given.tick, message))
    })
}

fn wrong_state(
    stage: &Stage<'_>,
    before: &Mind,
    (after, step): &(Mind, Move),
    given: EnemyState,
) -> Breach {
    let (from, due) = (before.state(), step.state);
    let (rule, words) = if !step.is_change {
        (rules::of_change(from, given), format!("should still be {from:?}, but became {given:?}"))
    } else if given == from {
        (rules::of_change(from, due), format!("should have become {due:?}, but is still {from:?}"))
    } else {
        let words = format!("should have gone from {from:?} to {due:?}, but became {given:?}");
        (rules::of_change(from, due), words)
    };
    let memory = if step.is_change { before } else { after }.memory(stage);
    let message = format!("{}, the enemy {words}.", when(stage));
    Breach { memory, ..Breach::new(rule, stage.tick, message) }
}

fn wrong_move(stage: &Stage<'_>, mind: &Mind, step: &Move, given: Vec3) -> Breach {
    let (here, state) = (stage.senses.position, step.state);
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
            (rules::of_heading(state), format!("should head for {}, but {did}", stop.words(stage)))
        }
        None => (rules::of_heading(state), format!("should stand still, but {did}")),
    };
    let message =
        format!("{}, the enemy is {state:?} at {} and {words}.", when(stage), place(here));
    Breach {
        heading: step.target.map(|stop| [here, stop.point(stage)]),
        memory: mind.memory(stage),
        ..Breach::new(rule, stage.tick, message)
    }
}

fn when(stage: &Stage<'_>) -> String {
    format!("At {} s, in step {}", stage.scene.seconds(stage.tick), stage.step)
}
