//! What must hold in a round, whichever way an enemy goes.

use pathgrade_sdk::EnemyState::{self, *};
use pathgrade_sdk::{Draw, Vec3};

use super::goal::Goal;
use crate::enemy::action::{
    Action, GHOST_REACH, NOISE, is_final, is_ghost, is_pause, place, speed, tidy,
};
use crate::enemy::draws;
use crate::enemy::rules::{self, Breach, Moment};
use crate::enemy::scene::Scene;
use crate::enemy::world::World;

/// The width that must stay clear of soil. A ghost comes out up to 0.4 m from its node, and the
/// step from there may brush a corner with the rest of its body.
const CORE: f32 = 0.5;

pub(super) fn replay(scene: &Scene, goal: &Goal, actions: &[Action]) -> Result<(), Breach> {
    let mut world = World::new(scene);
    let (mut state, mut solid_since, mut is_met) = (Wander, 0, false);
    for action in actions {
        world.advance();
        check_move(&world, action)?;
        if !is_pause(action.state) {
            check_change(&world, [state, action.state], solid_since)?;
            state = action.state;
        }
        if is_ghost(state) {
            solid_since = world.tick;
        }
        is_met |= meets(&world, goal, action);
        world.follow(action.position);
        if world.tick == goal.due() && !is_met {
            return Err(missed(&world, goal, action.state));
        }
    }
    Ok(())
}

fn check_move(world: &World<'_>, &Action { state, position }: &Action) -> Result<(), Breach> {
    let ends @ [from, to] = [world.senses.position, position.into()];
    let (moved, most) = (from.distance(to), speed(world.spawn.species, state) * world.senses.dt);
    let (rule, words) = if moved.is_nan() || moved > most + NOISE {
        let rule = if most > 0.0 { rules::SPEED } else { rules::STILL };
        (rule, format!("moved {} m in a tick, where {} is the most", tidy(moved), tidy(most)))
    } else if !is_ghost(state) && most > 0.0 && !world.is_clear(ends, CORE) {
        (rules::SOIL, format!("went through soil, from {} to {}", place(from), place(to)))
    } else {
        return Ok(());
    };
    let mut breach = breach(world, rule, format!("was {state:?} and {words}"));
    breach.place.distances = (moved > most + NOISE).then_some([moved, most]);
    Err(breach)
}

/// Without this, an enemy could call itself a ghost and fly wherever the goal is.
fn check_change(
    world: &World<'_>,
    [from, to]: [EnemyState; 2],
    solid_since: usize,
) -> Result<(), Breach> {
    let has_wandered = || {
        let seconds = (world.tick - solid_since + 2) as f32 * world.senses.dt;
        from == Wander && seconds >= draws::seconds(Draw::Wander, 0.0)
    };
    let may_be_cut_off = || world.network.distances_to(world.spawn.cave).contains(&None);
    let rule = match to {
        _ if from == to => return Ok(()),
        _ if is_final(from) => rules::of_change(from, to),
        GhostEntering if !has_wandered() => rules::GHOST_CAUSE,
        GhostExiting if from != GhostEntering => rules::GHOST_CAUSE,
        EscapeGhosting if !(world.senses.is_last && may_be_cut_off()) => rules::GHOST_CAUSE,
        Escaped if !is_near(world.senses.position, world.spawn.border) => rules::GETS_OUT,
        _ => return Ok(()),
    };
    let here = place(world.senses.position);
    let mut breach = breach(world, rule, format!("went from {from:?} to {to:?}, at {here}"));
    breach.place.states = [Some(to), None];
    Err(breach)
}

fn meets(world: &World<'_>, goal: &Goal, action: &Action) -> bool {
    match *goal {
        Goal::Behave => true,
        Goal::Approach { node, from, .. } => {
            let is_there = is_near(action.position.into(), node.into());
            world.tick >= from && action.state == Pursuing && is_there
        }
        Goal::Escape { .. } => action.state == Escaped,
    }
}

fn missed(world: &World<'_>, goal: &Goal, state: EnemyState) -> Breach {
    let (rule, words, target) = match *goal {
        Goal::Approach { node, .. } => {
            let node: Vec3 = node.into();
            (rules::APPROACH, format!("pursued to the player's node at {}", place(node)), node)
        }
        _ => (rules::GETS_OUT, "escaped".to_owned(), world.spawn.border),
    };
    let here = place(world.senses.position);
    let words = format!("should have {words} by now, but is {state:?} at {here}");
    let mut breach = breach(world, rule, words);
    breach.place.heading = Some([world.senses.position, target]);
    breach
}

fn is_near(a: Vec3, b: Vec3) -> bool {
    a.distance(b) <= GHOST_REACH + NOISE
}

fn breach(world: &World<'_>, rule: &'static str, words: String) -> Breach {
    let time = world.scene.seconds(world.tick);
    Breach::at(Moment::mistake(world.tick), rule, format!("At {time} s the enemy {words}."))
}
