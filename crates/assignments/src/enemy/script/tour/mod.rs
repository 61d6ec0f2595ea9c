//! Random scripts, version 2. Each takes an enemy through many states, with near misses and
//! disturbances on the way, so that what it remembers wrongly has time to show.

mod draft;
mod layout;

use pathgrade_harness::Random;
use pathgrade_sdk::EnemyState::{self, *};
use pathgrade_sdk::{Species, Vec3};

use self::draft::{Draft, Turn, Wait};
use self::layout::beside;
use crate::enemy::action::{is_final, is_pause};
use crate::enemy::machine::PUMPS_TO_POP;
use crate::enemy::scene::{Scene, Step};
use crate::enemy::validate::MOST_STEPS;

const MOST_WORK: usize = 6000;
const MOST_TURNS: usize = 60;
/// No turn has more.
const STEPS_A_TURN: usize = 16;

/// Where a tour goes first, since its work would not stretch to everything.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Wander,
    Chase,
    Escape,
}

impl Opening {
    fn states(self) -> &'static [EnemyState] {
        match self {
            Self::Wander => &[Wander, Inflated, Flashing, Breathing],
            Self::Chase => &[GhostEntering, GhostExiting, Planning, Pursuing],
            Self::Escape => &[EscapeWalking, EscapeGhosting, Climbing, Running],
        }
    }
}

pub(super) fn script(random: &mut Random) -> Scene {
    // A rock or a pop ends the tour, so only some have one, in a state that is chosen first.
    let opening = random.pick(&[Opening::Wander, Opening::Chase, Opening::Chase, Opening::Escape]);
    let dies_in = random.one_in(3).then(|| random.pick(opening.states()));
    let is_fygar = matches!(dies_in, Some(Flashing | Breathing)) || random.one_in(2);
    let mut layout = layout::scene(if is_fygar { Species::Fygar } else { Species::Pooka }, random);
    if opening == Opening::Chase {
        // The shortest wander, and a fire that is still to come after it.
        layout.draws.wander[0] = 0.0;
        layout.draws.fire[0] = random.within(38..=52) as f32 / 64.0;
    }
    let last_from = random.below(if opening == Opening::Escape { 3 } else { MOST_TURNS });

    let mut draft = Draft::new(&layout);
    for number in 0..MOST_TURNS {
        let state = draft.enemy().state();
        let is_full = draft.work > MOST_WORK || draft.steps.len() > MOST_STEPS - 2 * STEPS_A_TURN;
        if is_final(state) || is_full {
            break;
        }
        let mut turn = match random.below(12) {
            _ if dies_in == Some(state) => death(&draft, random),
            _ if opening == Opening::Chase && number == 1 => {
                Turn { steps: vec![astray(&draft, random)], wait: Wait::ForAChange }
            }
            0..3 => disturbance(&draft, random),
            3 => with_a_pump(progress(&draft, random)),
            _ => progress(&draft, random),
        };
        if number >= last_from && !draft.world.senses.is_last {
            turn.steps.insert(0, Step::Last);
        }
        draft.take(turn);
    }
    if is_final(draft.enemy().state()) {
        draft.take(afterwards(&draft, random));
    }
    Scene { steps: draft.steps, ..layout.clone() }
}

/// What leads on from the enemy's state, or only just fails to.
fn progress(draft: &Draft<'_>, random: &mut Random) -> Turn {
    let (world, enemy) = (&draft.world, draft.enemy());
    let state = enemy.state();
    let wait_for_a_change = |steps| Turn { steps, wait: Wait::ForAChange };
    let Some(stop) = enemy.next_stop().map(|stop| stop.point(world)) else {
        return match state == Wander && random.one_in(2) {
            true => briefly(new_link(draft, random), random),
            false => wait_for_a_change(Vec::new()),
        };
    };
    let is_fygar = world.spawn.species == Species::Fygar;
    let steps = match state {
        Flashing | Breathing if random.one_in(4) => vec![Step::Pump],
        _ if is_pause(state) => return wait_for_a_change(Vec::new()),
        Wander | Pursuing if random.one_in(3) => {
            let player = random.one_in(2).then(|| new_player(draft, random));
            return wait_for_a_change(Vec::from_iter(
                player.into_iter().chain([astray(draft, random)]),
            ));
        }
        EscapeWalking | Climbing | Running if is_fygar && random.one_in(2) => {
            return wait_for_a_change(Vec::new());
        }
        EscapeGhosting if is_fygar && random.one_in(2) => vec![draft.wait(30)],
        GhostEntering if random.one_in(2) => vec![Step::Soil(true)],
        GhostEntering | GhostExiting => {
            let left = world.network.points[enemy.last_node()];
            let nodes = [stop, stop, left, any_node(draft, random), any_node(draft, random)];
            let distance = random.pick(&[0.0, 0.0, 0.2, 0.398, 0.398, 0.402, 0.402, 0.55]);
            let at = beside(random.pick(&nodes), distance, random);
            vec![
                player_to_chase(draft, at.into(), random),
                Step::At(at),
                Step::Soil(random.one_in(5)),
            ]
        }
        Planning => vec![player_to_chase(draft, stop, random), astray(draft, random)],
        _ => arrival(draft, stop, random),
    };
    briefly(steps, random)
}

/// Puts the enemy within reach of its stop, perhaps after a tick just out of reach.
fn arrival(draft: &Draft<'_>, stop: Vec3, random: &mut Random) -> Vec<Step> {
    let mut steps = Vec::new();
    if random.one_in(2) {
        let distance = random.pick(&[0.0115, 0.0115, 0.04, 0.3, 1.5]);
        steps.extend([Step::At(beside(stop, distance, random)), draft.wait(1)]);
    }
    // With the player still here, the enemy would only plan until it was bored.
    let network = &draft.world.network;
    if network.points[network.nearest(draft.world.senses.player)] == stop {
        steps.push(player_to_chase(draft, stop, random));
    }
    steps.push(Step::At(beside(stop, random.pick(&[0.0, 0.0085]), random)));
    steps
}

fn disturbance(draft: &Draft<'_>, random: &mut Random) -> Turn {
    let steps = match random.below(8) {
        0 => vec![Step::Soil(!draft.world.senses.in_soil)],
        1 => vec![new_player(draft, random)],
        2 => vec![Step::At(any_node(draft, random).to_array())],
        3 => vec![astray(draft, random)],
        4 if !is_pause(draft.enemy().state()) => new_link(draft, random),
        5 if draft.world.spawn.species == Species::Fygar => {
            return Turn { steps: Vec::new(), wait: Wait::Ticks(random.within(10..=40) as usize) };
        }
        _ => {
            let room = PUMPS_TO_POP - 1 - draft.enemy().pumps();
            vec![Step::Pump; random.pick(&[1, 1, 2, 3]).min(room)]
        }
    };
    briefly(steps, random)
}

/// The pump comes on the tick of the turn's last step.
fn with_a_pump(mut turn: Turn) -> Turn {
    turn.steps.push(Step::Pump);
    turn
}

fn death(draft: &Draft<'_>, random: &mut Random) -> Turn {
    let stop = draft.enemy().next_stop().filter(|_| random.one_in(2));
    let mut steps = Vec::from_iter(stop.map(|stop| Step::At(stop.point(&draft.world).to_array())));
    steps.extend(random.pick(&[
        vec![Step::Rock],
        vec![Step::RockAndPump],
        vec![Step::Pump; PUMPS_TO_POP],
    ]));
    briefly(steps, random)
}

/// All that could stir an enemy whose state is final.
fn afterwards(draft: &Draft<'_>, random: &mut Random) -> Turn {
    let mut steps =
        vec![Step::Last, astray(draft, random), draft.wait(random.pick(&[2, 2, 12, 60]))];
    steps.extend(vec![Step::Pump; PUMPS_TO_POP]);
    steps.push(Step::Rock);
    briefly(steps, random)
}

/// A single tick can leave the enemy in `Planning` for the next turn.
fn briefly(steps: Vec<Step>, random: &mut Random) -> Turn {
    Turn { steps, wait: Wait::Ticks(random.pick(&[1, 1, 2, 4])) }
}

/// An enemy may draw its link as it arrives, or a little later. So none appears just then.
fn new_link(draft: &Draft<'_>, random: &mut Random) -> Vec<Step> {
    let (world, last) = (&draft.world, draft.enemy().last_node());
    let count = world.network.points.len();
    let from = if random.one_in(2) { last } else { random.below(count) };
    let to = if random.one_in(3) { world.spawn.cave } else { random.below(count) };
    let mut steps = vec![astray(draft, random), draft.wait(2)];
    steps.extend((from != to).then_some(Step::Link([from, to])));
    steps
}

fn new_player(draft: &Draft<'_>, random: &mut Random) -> Step {
    Step::Player(beside(any_node(draft, random), random.pick(&[0.0, 0.45, 0.9]), random))
}

/// Most often, puts the player by another node to which a path leads from `here`.
fn player_to_chase(draft: &Draft<'_>, here: Vec3, random: &mut Random) -> Step {
    let network = &draft.world.network;
    let ways = network.points.iter().zip(network.distances_to(network.nearest(here)));
    let goals = Vec::from_iter(ways.filter(|&(_, way)| way > Some(0.0)).map(|(&goal, _)| goal));
    match goals.is_empty() || random.one_in(5) {
        true => new_player(draft, random),
        false => Step::Player(beside(random.pick(&goals), 0.45, random)),
    }
}

/// Puts the enemy over a tick's move from some node, which need not be on its way.
fn astray(draft: &Draft<'_>, random: &mut Random) -> Step {
    Step::At(beside(any_node(draft, random), 0.9, random))
}

fn any_node(draft: &Draft<'_>, random: &mut Random) -> Vec3 {
    random.pick(&draft.world.network.points)
}
