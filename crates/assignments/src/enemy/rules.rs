//! The rules that a failure quotes, in the handout's words.

use pathgrade_sdk::EnemyState::{self, *};
use pathgrade_sdk::Vec3;

use super::action::{Action, is_final, is_ghost};

const EVERY_TICK: &str = "Every tick gets one action.";
pub(super) const SEQUENCE: &str = "An enemy goes through the states that its senses call for.";
pub(super) const DRAWS: &str = "Each u is one call of `world.random`. A call too many, or too few, \
                                shifts every later number of that purpose.";
pub(super) const SPEED: &str =
    "A Pooka moves at 3 m/s and a Fygar at 2.5, and a ghost at half of that.";
pub(super) const STILL: &str =
    "An enemy stands still while it plans, flashes, breathes or is inflated, and once it is gone.";
pub(super) const SOIL: &str = "Only a ghost crosses soil.";
pub(super) const GHOST_CAUSE: &str =
    "An enemy turns ghost only after wandering, or as the last one, with no path to the cave.";
pub(super) const APPROACH: &str = "An enemy that can reach the player pursues, and gets there.";
pub(super) const GETS_OUT: &str =
    "The last enemy gets out: to the central cave, up the shaft and on to the border.";

pub(super) type Breach = crate::shared::Breach<Moment>;

/// The last tick of a run that matters: where it first goes wrong, or else its end.
#[derive(Default)]
pub(super) struct Moment {
    pub tick: usize,
    pub is_mistake: bool,
    /// Where the enemy was, and should have been heading.
    pub heading: Option<[Vec3; 2]>,
    /// The state that it was wrongly in, and the one that was due.
    pub states: [Option<EnemyState>; 2],
    /// How far it wrongly moved in the tick, and how far it should or may.
    pub distances: Option<[f32; 2]>,
    /// What the enemy should have remembered.
    pub memory: Vec<String>,
}

impl Moment {
    pub(super) fn mistake(tick: usize) -> Self {
        Self { tick, is_mistake: true, ..Self::default() }
    }

    pub(super) fn end(tick: usize) -> Self {
        Self { tick, ..Self::default() }
    }
}

/// The rule that calls for a change of state, or forbids it.
pub(super) fn of_change(from: EnemyState, to: EnemyState) -> &'static str {
    match (from, to) {
        _ if is_final(from) => "Escaped, Popped and Squashed are final.",
        (_, Squashed) => "A rock squashes an enemy in any state, even on a tick with a pump.",
        (_, Popped) => "An enemy pops when it holds four pumps.",
        (_, Inflated) => "A pump inflates an enemy in any state.",
        (Inflated, _) => {
            "An inflated enemy loses a pump each second, and with none left resumes where it was."
        }
        (Flashing | Breathing, _) | (_, Breathing) => {
            "A Fygar flashes for 0.5 s, breathes for 1 s, and resumes where it was."
        }
        (_, Flashing) => {
            "Only a Fygar flashes, when its fire timer runs out. That stands while it is a ghost."
        }
        (EscapeWalking | EscapeGhosting | Climbing | Running, _) => GETS_OUT,
        (_, EscapeWalking | EscapeGhosting) => {
            "The last enemy escapes once it is not a ghost: on foot if there is a path to the \
             cave, and else as a ghost."
        }
        (Wander, _) => "An enemy wanders for 8 x (1 + u) seconds, and then turns ghost.",
        (GhostEntering, _) => {
            "A ghost is exiting once it overlaps soil, or is within 0.4 m of its destination."
        }
        (GhostExiting, _) => {
            "A ghost comes out once it is clear of soil and within 0.4 m of its destination, or \
             of a node other than the one that it left."
        }
        (Planning, _) => {
            "Planning takes one tick. It ends in Pursuing, or in Wander if there is no path from \
             the last node or the chase has had 15 plans."
        }
        _ => "A pursuit ends with its path, or after 7 x (0.5 + u) seconds.",
    }
}

/// The rule that says where an enemy heads in a state.
pub(super) fn of_heading(state: EnemyState) -> &'static str {
    match state {
        Wander => {
            "A wanderer walks to its last node, and from each node along the link that it draws. \
             With no links it waits."
        }
        Pursuing | EscapeWalking => {
            "A walker follows the path from its last node. It skips that node only if it is \
             already walking to the second."
        }
        EscapeGhosting | Climbing | Running => GETS_OUT,
        _ if is_ghost(state) => {
            "A ghost heads straight for the node that was nearest the player when it turned ghost."
        }
        _ => STILL,
    }
}

pub(super) fn check_shape(ticks: usize, actions: &[Action]) -> Result<(), Breach> {
    if actions.len() != ticks {
        let message = format!("There are {} actions for {ticks} ticks.", actions.len());
        return Err(Breach::at(Moment::mistake(actions.len().min(ticks)), EVERY_TICK, message));
    }
    Ok(())
}
