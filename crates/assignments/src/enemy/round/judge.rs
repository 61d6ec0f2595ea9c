//! What must hold in a round, whichever way an enemy goes.

use pathgrade_sdk::EnemyState::{self, *};
use pathgrade_sdk::{Draw, Vec3};

use super::Goal;
use crate::enemy::action::{
    Action, GHOST_REACH, NOISE, is_final, is_ghost, is_pause, place, speed, tidy,
};
use crate::enemy::draws;
use crate::enemy::rules::{self, Breach};
use crate::enemy::scene::Scene;
use crate::enemy::stage::Stage;

/// The width that must stay clear of soil. A ghost comes out up to 0.4 m from its node, and the
/// step from there may brush a corner with the rest of its body.
const CORE: f32 = 0.5;

pub(super) fn replay(scene: &Scene, goal: &Goal, actions: &[Action]) -> Result<(), Breach> {
    let mut stage = Stage::new(scene);
    let (mut state, mut solid_since, mut is_met) = (Wander, 0, false);
    for action in actions {
        stage.advance();
        check_move(&stage, action)?;
        if !is_pause(action.state) {
            check_change(&stage, [state, action.state], solid_since)?;
            state = action.state;
        }
        if is_ghost(state) {
            solid_since = stage.tick;
        }
        is_met |= meets(&stage, goal, action);
        stage.follow(action.position);
        if stage.tick == goal.due() && !is_met {
            return Err(missed(&stage, goal, action.state));
        }
    }
    Ok(())
}

fn check_move(stage: &Stage<'_>, &Action { state, position }: &Action) -> Result<(), Breach> {
    let ends @ [from, to] = [stage.senses.position, position.into()];
    let (moved, most) = (from.distance(to), speed(stage.spawn.species, state) * stage.senses.dt);
    let (rule, words) = if moved.is_nan() || moved > most + NOISE {
        let rule = if most > 0.0 { rules::SPEED } else { rules::STILL };
        (rule, format!("moved {} m in a tick, where {} is the most", tidy(moved), tidy(most)))
    } else if !is_ghost(state) && most > 0.0 && !stage.is_clear(ends, CORE) {
        (rules::SOIL, format!("went through soil, from {} to {}", place(from), place(to)))
    } else {
        return Ok(());
    };
    Err(breach(stage, rule, format!("was {state:?} and {words}")))
}

/// Without this, an enemy could call itself a ghost and fly wherever the goal is.
fn check_change(
    stage: &Stage<'_>,
    [from, to]: [EnemyState; 2],
    solid_since: usize,
) -> Result<(), Breach> {
    let has_wandered = || {
        let seconds = (stage.tick - solid_since + 2) as f32 * stage.senses.dt;
        from == Wander && seconds >= draws::seconds(Draw::Wander, 0.0)
    };
    let may_be_cut_off = || stage.network.distances_to(stage.spawn.cave).contains(&None);
    let rule = match to {
        _ if from == to => return Ok(()),
        _ if is_final(from) => rules::of_change(from, to),
        GhostEntering if !has_wandered() => rules::GHOST_CAUSE,
        GhostExiting if from != GhostEntering => rules::GHOST_CAUSE,
        EscapeGhosting if !(stage.senses.is_last && may_be_cut_off()) => rules::GHOST_CAUSE,
        Escaped if !is_near(stage.senses.position, stage.spawn.border) => rules::GETS_OUT,
        _ => return Ok(()),
    };
    let here = place(stage.senses.position);
    Err(breach(stage, rule, format!("went from {from:?} to {to:?}, at {here}")))
}

fn meets(stage: &Stage<'_>, goal: &Goal, action: &Action) -> bool {
    match *goal {
        Goal::Behave => true,
        Goal::Approach { node, from, .. } => {
            let is_there = is_near(action.position.into(), node.into());
            stage.tick >= from && action.state == Pursuing && is_there
        }
        Goal::Escape { .. } => action.state == Escaped,
    }
}

fn missed(stage: &Stage<'_>, goal: &Goal, state: EnemyState) -> Breach {
    let (rule, words) = match *goal {
        Goal::Approach { node, .. } => {
            (rules::APPROACH, format!("pursued to the player's node at {}", place(node.into())))
        }
        _ => (rules::GETS_OUT, "escaped".to_owned()),
    };
    let here = place(stage.senses.position);
    breach(stage, rule, format!("should have {words} by now, but is {state:?} at {here}"))
}

fn is_near(a: Vec3, b: Vec3) -> bool {
    a.distance(b) <= GHOST_REACH + NOISE
}

fn breach(stage: &Stage<'_>, rule: &'static str, words: String) -> Breach {
    let time = stage.scene.seconds(stage.tick);
    Breach::new(rule, stage.tick, format!("At {time} s the enemy {words}."))
}
