//! A script or a round as its file gives it, and the plain events that its steps stand for.

use std::iter::repeat_n;

use pathgrade_harness::Random;
use pathgrade_sdk::{Species, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::{SpeciesName, tidy};
use super::draws::Draws;
use crate::shared::expanded;
use crate::terrain::Point;

pub(super) const USUAL_TICK: f32 = 0.1;
/// An enemy fits in a tunnel so wide, however it lies among the voxels.
pub(super) const TUNNEL_RADIUS: f32 = 1.1;
/// The least distance between a tunnel's nodes: over the tree's spacing, and under half a chunk.
const STRIDE: f32 = 1.5;
const WALKING_SPEED: f32 = 3.0;
const DIGGING_SPEED: f32 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Scene {
    /// `pooka` by default.
    #[serde(default = "pooka", with = "SpeciesName")]
    pub species: Species,
    /// A tick's length, in seconds; 0.1 by default.
    #[serde(default = "usual_tick")]
    #[schemars(extend("unit" = "s"))]
    pub tick: f32,
    /// A script's nodes, numbered from 0. A round digs for its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("unit" = "m"))]
    pub nodes: Vec<Point>,
    /// Pairs of a script's nodes, by their numbers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<[usize; 2]>,
    /// The enemy starts on the node nearest to this, or else on the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("unit" = "m"))]
    pub start: Option<Point>,
    /// Where the player begins.
    #[schemars(extend("unit" = "m"))]
    pub player: Point,
    /// The way out, for the last enemy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("unit" = "m"))]
    pub exit: Option<Exit>,
    /// The random numbers that the enemy is given. Each list repeats.
    #[serde(default, skip_serializing_if = "Draws::is_empty")]
    pub draws: Draws,
    /// What happens, in order.
    #[schemars(extend("unit" = "m"))]
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Exit {
    /// The central cave is the node nearest to this at the start.
    pub cave: Point,
    /// Where the shaft from the cave meets the surface.
    pub shaft_top: Point,
    /// Where the run along the surface ends.
    pub border: Point,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Step {
    /// This many seconds pass.
    #[schemars(extend("unit" = "s"))]
    Wait(f32),
    /// One tick passes, with `pumped`.
    Pump,
    /// One tick passes, with `hit_by_rock`.
    Rock,
    /// One tick passes, with both `hit_by_rock` and `pumped`.
    RockAndPump,
    /// `is_last` is true from now on. It needs an `exit`.
    Last,
    /// The player is put there.
    Player(Point),
    /// The player goes straight there, while ticks pass.
    Walk(Point),
    /// In a script: the enemy is put there.
    At(Point),
    /// In a script: sets `in_soil`.
    Soil(bool),
    /// In a script: a link appears between two nodes.
    #[schemars(extend("unit" = "nodes"))]
    Link([usize; 2]),
    /// In a round: a sphere is dug, and its centre is offered as a node.
    Cave {
        /// Its centre.
        at: Point,
        /// In metres.
        radius: f32,
    },
    /// In a round: a tunnel is dug through these points, with nodes along it.
    Burrow(Vec<Point>),
    /// In a round: the player digs a tunnel to there, while ticks pass.
    Dig(Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    Tick,
    Pump,
    Rock,
    Last,
    Player(Point),
    At(Point),
    Soil(bool),
    Link([usize; 2]),
    /// Digs from one point to another, and offers the second to the NavTree.
    Stroke([Point; 2], f32),
}

impl Scene {
    /// A random species, tick and draws, with nothing around and nothing to come.
    pub(super) fn random_empty(player: Point, random: &mut Random) -> Self {
        let species = random.pick(&[Species::Pooka, Species::Pooka, Species::Fygar]);
        let mut list = |least| (0..3).map(|_| random.within(least..=15) as f32 / 16.0).collect();
        Self {
            species,
            draws: Draws { link: list(0), wander: list(0), pursuit: list(0), fire: list(4) },
            tick: random.pick(&[USUAL_TICK, USUAL_TICK, 0.0625, 0.125]),
            nodes: Vec::new(),
            links: Vec::new(),
            start: None,
            player,
            exit: None,
            steps: Vec::new(),
        }
    }

    pub(super) fn is_round(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Each with the number of its step, counted from 1.
    pub(super) fn events(&self) -> impl Iterator<Item = (usize, Event)> {
        let mut player = self.player;
        expanded(&self.steps, move |step| step.events(&mut player, self.tick))
    }

    /// How many the steps take.
    pub(super) fn ticks(&self) -> usize {
        self.events().filter(|(_, event)| *event == Event::Tick).count()
    }

    /// The time at the end of a tick, for people.
    pub(super) fn seconds(&self, tick: usize) -> f64 {
        tidy(tick as f32 * self.tick)
    }
}

impl Step {
    pub(super) fn events(&self, player: &mut Point, tick: f32) -> Vec<Event> {
        let ticks = |seconds: f32| ((seconds / tick).round() as usize).max(1);
        let mut journey = |to: Point, speed: f32| {
            let from = std::mem::replace(player, to);
            let places = stops([from, to], ticks(length([from, to]) / speed));
            (from, places.flat_map(|place| [Event::Player(place), Event::Tick]).collect::<Vec<_>>())
        };
        match *self {
            Self::Wait(seconds) => repeat_n(Event::Tick, ticks(seconds)).collect(),
            Self::Pump => vec![Event::Pump, Event::Tick],
            Self::Rock => vec![Event::Rock, Event::Tick],
            Self::RockAndPump => vec![Event::Rock, Event::Pump, Event::Tick],
            Self::Last => vec![Event::Last],
            Self::Player(point) => {
                *player = point;
                vec![Event::Player(point)]
            }
            Self::Walk(to) => journey(to, WALKING_SPEED).1,
            Self::At(point) => vec![Event::At(point)],
            Self::Soil(overlaps) => vec![Event::Soil(overlaps)],
            Self::Link(ends) => vec![Event::Link(ends)],
            Self::Cave { at, radius } => vec![Event::Stroke([at, at], radius)],
            Self::Burrow(ref through) => {
                let legs = through.windows(2).flat_map(|leg| strokes([leg[0], leg[1]]));
                let mouth = through.first().map(|&at| Event::Stroke([at, at], TUNNEL_RADIUS));
                mouth.into_iter().chain(legs).collect()
            }
            Self::Dig(to) => {
                let (from, mut events) = journey(to, DIGGING_SPEED);
                let (strokes, ticks) = (strokes([from, to]), events.len() / 2);
                // From the last, so that each insertion leaves the earlier places as they are.
                for (index, &stroke) in strokes.iter().enumerate().rev() {
                    events.insert(2 * (index * ticks / strokes.len()), stroke);
                }
                events
            }
        }
    }
}

fn strokes(leg: [Point; 2]) -> Vec<Event> {
    let mut from = leg[0];
    let stroke = |to| Event::Stroke([std::mem::replace(&mut from, to), to], TUNNEL_RADIUS);
    stops(leg, ((length(leg) / STRIDE) as usize).max(1)).map(stroke).collect()
}

/// The ends of `count` equal parts of a leg, to the millimetre.
fn stops([from, to]: [Point; 2], count: usize) -> impl Iterator<Item = Point> {
    (1..=count).map(move |part| {
        let along = |axis: usize| from[axis] + (to[axis] - from[axis]) * part as f32 / count as f32;
        [0, 1, 2].map(|axis| (along(axis) * 1000.0).round() / 1000.0)
    })
}

pub(super) fn length([from, to]: [Point; 2]) -> f32 {
    Vec3::from(from).distance(to.into())
}

fn pooka() -> Species {
    Species::Pooka
}

fn usual_tick() -> f32 {
    USUAL_TICK
}
