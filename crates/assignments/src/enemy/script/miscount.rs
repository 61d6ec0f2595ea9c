//! Tells a wrong timer or link from a right one that was given the wrong random number.

use pathgrade_sdk::EnemyState::{self, *};
use pathgrade_sdk::{Draw, Species};

use crate::enemy::action::{is_ghost, is_pause, tidy};
use crate::enemy::machine::{Machine, Move};
use crate::enemy::rules::{self, Breach};
use crate::enemy::run::Run;
use crate::enemy::world::World;

/// Puts a breach down to the count of draws, if the number behind it is one that no right enemy
/// has. `before` and `after` are the right enemies on either side of the tick.
pub(super) fn blame(
    breach: Breach,
    world: &World<'_>,
    run: &Run,
    before: &[Machine],
    after: &[(Machine, Move)],
) -> Breach {
    let (from, given) = (before[0].state(), run.actions[world.tick - 1].state);
    let is_state_right = after.iter().any(|(_, step)| step.state == given);
    let purpose = match given {
        Wander if is_state_right => Some(Draw::Link),
        _ if is_state_right => None,
        _ => timer_behind(from, if given == from { after[0].1.state } else { given }),
    };
    let is_drawn = |purpose: &Draw| *purpose != Draw::Fire || world.spawn.species == Species::Fygar;
    let Some(purpose) = purpose.filter(is_drawn) else { return breach };

    let draws = &world.scene.draws;
    let [earlier, drawn] = [world.tick - 1, world.tick].map(|tick| run.drawn_by(tick));
    let (calls, number) = (drawn.of(purpose), draws.latest(purpose, drawn));
    let due = |machine: &Machine| draws.latest(purpose, machine.drawn());
    // One call on this very tick may be the effect of another mistake.
    let place = draws.wrapped(earlier).of(purpose);
    let has_miscounted = calls.abs_diff(earlier.of(purpose)) > 1
        || before.iter().all(|machine| machine.drawn().of(purpose) != place);
    if calls == 0 || !has_miscounted || after.iter().any(|(machine, _)| due(machine) == number) {
        return breach;
    }
    let message = format!(
        "{} Its latest `Draw::{purpose:?}` was call number {calls}, which gave {}. A right enemy's \
         gave {}.",
        breach.message,
        tidy(number),
        tidy(due(&after[0].0))
    );
    Breach::at(*breach.place, rules::DRAWS, message)
}

/// The draw that times a change of state.
fn timer_behind(from: EnemyState, to: EnemyState) -> Option<Draw> {
    match (from, to) {
        (Wander, GhostEntering) => Some(Draw::Wander),
        (Pursuing, Planning) => Some(Draw::Pursuit),
        (_, Flashing) if !is_ghost(from) && !is_pause(from) => Some(Draw::Fire),
        _ => None,
    }
}
