//! What a round demands, and by when.
//!
//! A tick's leeway changes where an enemy is when it turns ghost, and so all that follows. No one
//! run can set a fair deadline. Each is a bound on every run that the handout allows, and where
//! there is no such bound nothing is demanded.

use pathgrade_sdk::{Draw, EnemyState, Species};
use serde::{Deserialize, Serialize};

use crate::enemy::action::{GHOST_REACH, speed};
use crate::enemy::draws;
use crate::enemy::machine::PUMPS_TO_POP;
use crate::enemy::network::Network;
use crate::enemy::scene::{Scene, Step};
use crate::enemy::validate::MOST_TICKS;
use crate::enemy::world::World;
use crate::terrain::Point;

/// Fifteen pursuits outlast a walk of so many seconds, however short each is.
const LONGEST_CHASE: f32 = 25.0;
/// The most that one change of state can cost.
const TICKS_A_CHANGE: f32 = 4.0;

/// Times are ticks, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "must", rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::enemy) enum Goal {
    /// Only what holds in every round.
    Behave,
    /// To be pursuing at the player's nearest node, at some tick of a span.
    Approach {
        node: Point,
        from: usize,
        by: usize,
    },
    Escape {
        by: usize,
    },
}

impl Goal {
    pub(in crate::enemy) fn of(scene: &Scene) -> Self {
        let has_rock =
            scene.steps.iter().any(|step| matches!(step, Step::Rock | Step::RockAndPump));
        if has_rock || pumps(scene) >= PUMPS_TO_POP {
            return Self::Behave;
        }
        let mut world = World::new(scene);
        let (mut last_from, mut nodes, mut to_cave) = (None, 0, 0.0_f32);
        for _ in 0..=scene.ticks() {
            world.advance();
            if world.senses.is_last {
                last_from.get_or_insert(world.tick);
                // The path may be planned before the digging that shortens it.
                if std::mem::replace(&mut nodes, world.network.points.len()) != nodes {
                    to_cave = to_cave.max(longest_walk(&world, world.spawn.cave));
                }
            }
        }
        let goal = match last_from {
            Some(tick) => escape(&world, tick, to_cave),
            None => approach(&world),
        };
        if goal.due() <= MOST_TICKS { goal } else { Self::Behave }
    }

    pub(in crate::enemy) fn due(&self) -> usize {
        match *self {
            Self::Behave => 0,
            Self::Approach { by, .. } | Self::Escape { by } => by,
        }
    }
}

fn approach(world: &World<'_>) -> Goal {
    let node = world.network.nearest(world.senses.player);
    let distances = world.network.distances_to(node);
    // A ghost may come out at any node but the one that it left, so all those must lead there.
    let is_left_for_good = |node| world.changed == 0 && node == world.spawn.node;
    let is_sure = (0..).zip(&distances).all(|(node, way)| way.is_some() || is_left_for_good(node));
    let walk = longest_walk(world, node);
    if !is_sure || walk > LONGEST_CHASE {
        return Goal::Behave;
    }
    let longest = |purpose| draws::seconds(purpose, world.scene.draws.extremes(purpose)[1]);
    let chase = walk + changes(world, 2.0 + walk / 2.0);
    let mut seconds = longest(Draw::Wander) + changes(world, 1.0) + longest_flight(world) + chase;
    if world.changed > 0 {
        // A chase that is under way may go to where the player was, and get bored on the way back.
        seconds += longest(Draw::Pursuit) + changes(world, 1.0) + chase;
    }
    let (node, from) = (world.network.points[node].to_array(), world.changed.max(1));
    Goal::Approach { node, from, by: world.changed + ticks_with_pauses(world, seconds) }
}

fn escape(world: &World<'_>, last_from: usize, to_cave: f32) -> Goal {
    let (spawn, flight) = (world.spawn, longest_flight(world));
    let climb = world.network.points[spawn.cave].distance(spawn.shaft_top);
    let way_out = (climb + spawn.shaft_top.distance(spawn.border)) / pace(world);
    let seconds = flight + to_cave.max(flight) + way_out + changes(world, 4.0);
    Goal::Escape { by: last_from + ticks_with_pauses(world, seconds) }
}

/// In seconds, to `goal` from anywhere on the links that lead there.
fn longest_walk(world: &World<'_>, goal: usize) -> f32 {
    let network = &world.network;
    let link = network.segments().map(|[a, b]| a.distance(b)).fold(GHOST_REACH, f32::max);
    let path = network.distances_to(goal).into_iter().flatten().fold(0.0, f32::max);
    // Each node may cost the rest of one tick and all of the next, and nodes are a metre apart.
    (link + path) / pace(world) + (path + 2.0) * 2.0 * world.scene.tick
}

/// In seconds. A ghost never leaves the hull of the nodes.
fn longest_flight(world: &World<'_>) -> f32 {
    let Network { points, .. } = &world.network;
    let spans = points.iter().flat_map(|a| points.iter().map(|&b| a.distance(b)));
    spans.fold(0.0, f32::max) / (pace(world) / 2.0) + changes(world, 1.0)
}

/// Adds all the time that pumps and fire can take out of so many seconds, up to a whole second.
fn ticks_with_pauses(world: &World<'_>, seconds: f32) -> usize {
    let (scene, pumps) = (world.scene, pumps(world.scene) as f32);
    let mut total = seconds + pumps * (1.0 + changes(world, 2.0));
    if scene.species == Species::Fygar {
        let shortest = draws::seconds(Draw::Fire, scene.draws.extremes(Draw::Fire)[0]);
        let fires = (seconds / (shortest - 2.0 * scene.tick)).ceil() + 1.0 + pumps;
        total += fires * (1.5 + changes(world, 2.0));
    }
    (total.ceil() / scene.tick).round() as usize
}

fn changes(world: &World<'_>, count: f32) -> f32 {
    count * TICKS_A_CHANGE * world.scene.tick
}

fn pace(world: &World<'_>) -> f32 {
    speed(world.spawn.species, EnemyState::Wander)
}

fn pumps(scene: &Scene) -> usize {
    scene.steps.iter().filter(|&step| *step == Step::Pump).count()
}
