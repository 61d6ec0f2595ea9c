//! A case as its file gives it, and the plain digs and calls that its steps stand for.

use std::iter::once;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::map::Map;
use super::space::distance;
use crate::shared::{expanded, joined, tuple};
use crate::terrain::{Point, Shape};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Script {
    /// Where it is not the full map. Lengths are in metres.
    #[serde(default)]
    pub map: Map,
    /// Digs, additions and questions, in order.
    #[schemars(extend("unit" = "m"))]
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Step {
    /// Digs the whole map.
    Hollow,
    /// Digs a box, given by its lowest and highest corners.
    Box([Point; 2]),
    /// Digs a sphere.
    Sphere {
        /// Its centre.
        at: Point,
        /// In metres.
        radius: f32,
    },
    /// Digs all that is within `radius` of a segment.
    Tunnel {
        /// One end.
        from: Point,
        /// The other end.
        to: Point,
        /// In metres.
        radius: f32,
    },
    /// A sphere, and an addition at its centre.
    Cave {
        /// Its centre.
        at: Point,
        /// In metres.
        radius: f32,
    },
    /// The player's digging: strokes of at most `stride`, each followed by an addition.
    Burrow {
        /// Two points or more.
        through: Vec<Point>,
        /// In metres.
        radius: f32,
        /// The longest stroke, in metres.
        stride: f32,
    },
    /// Calls `add_node`.
    Add(Point),
    /// Asks for the links of every node.
    Links,
    /// Calls `nearest`.
    Nearest(Point),
    /// Calls `find_path`, with a start and a goal.
    Path([Point; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Dig(Shape),
    Call(Call),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Call {
    Add(Point),
    Links,
    Nearest(Point),
    Path([Point; 2]),
}

impl Script {
    pub(super) fn of_actions(map: Map, actions: impl IntoIterator<Item = Action>) -> Self {
        let step = |action| match action {
            Action::Dig(Shape::Box(corners)) if corners == map.bounds => Step::Hollow,
            Action::Dig(Shape::Box(corners)) => Step::Box(corners),
            Action::Dig(Shape::Tunnel { ends: [at, to], radius }) if at == to => {
                Step::Sphere { at, radius }
            }
            Action::Dig(Shape::Tunnel { ends: [from, to], radius }) => {
                Step::Tunnel { from, to, radius }
            }
            Action::Call(Call::Add(point)) => Step::Add(point),
            Action::Call(Call::Links) => Step::Links,
            Action::Call(Call::Nearest(point)) => Step::Nearest(point),
            Action::Call(Call::Path(ends)) => Step::Path(ends),
        };
        Self { map, steps: actions.into_iter().map(step).collect() }
    }

    /// Each with the number of its step, counted from 1.
    pub(super) fn actions(&self) -> impl Iterator<Item = (usize, Action)> {
        expanded(&self.steps, |step| step.actions(&self.map))
    }

    pub(super) fn calls(&self) -> impl Iterator<Item = (usize, Call)> {
        self.actions().filter_map(|(step, action)| match action {
            Action::Call(call) => Some((step, call)),
            Action::Dig(_) => None,
        })
    }

    /// Sweeps are judged only along with links, so that wrong linking costs no other topic.
    pub(super) fn judges_sweeps(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Links))
    }
}

impl Step {
    pub(super) fn actions(&self, map: &Map) -> Box<dyn Iterator<Item = Action> + '_> {
        let tunnel = |ends, radius| Action::Dig(Shape::Tunnel { ends, radius });
        let stroke = move |ends: [Point; 2], radius| {
            [tunnel(ends, radius), Action::Call(Call::Add(ends[1]))]
        };
        Box::new(once(match *self {
            Self::Hollow => Action::Dig(Shape::Box(map.bounds)),
            Self::Box(corners) => Action::Dig(Shape::Box(corners)),
            Self::Sphere { at, radius } => tunnel([at, at], radius),
            Self::Tunnel { from, to, radius } => tunnel([from, to], radius),
            Self::Cave { at, radius } => return Box::new(stroke([at, at], radius).into_iter()),
            Self::Burrow { ref through, radius, stride } => {
                let mut last = None;
                return Box::new(stops(through, stride).flat_map(move |stop| {
                    stroke([last.replace(stop).unwrap_or(stop), stop], radius)
                }));
            }
            Self::Add(point) => Action::Call(Call::Add(point)),
            Self::Links => Action::Call(Call::Links),
            Self::Nearest(point) => Action::Call(Call::Nearest(point)),
            Self::Path(ends) => Action::Call(Call::Path(ends)),
        }))
    }
}

/// Where a burrow's strokes end. Each coordinate moves to the middle of its eighth of a metre,
/// which is exact in binary and clear of any wall at a round number.
fn stops(through: &[Point], stride: f32) -> impl Iterator<Item = Point> {
    let legs = through.windows(2).flat_map(move |leg| {
        let strokes = (distance(leg[0], leg[1]) / f64::from(stride)).ceil() as u32;
        (1..=strokes).map(move |stroke| {
            let share = stroke as f32 / strokes as f32;
            [0, 1, 2].map(|axis| leg[0][axis] + (leg[1][axis] - leg[0][axis]) * share)
        })
    });
    let stops = through.first().copied().into_iter().chain(legs);
    stops.map(|stop| stop.map(|at| ((at * 8.0).floor() + 0.5) / 8.0))
}

impl Call {
    pub(super) fn function(self) -> &'static str {
        match self {
            Self::Add(_) => "add_node",
            Self::Links => "links",
            Self::Nearest(_) => "nearest",
            Self::Path(_) => "find_path",
        }
    }

    pub(super) fn points(&self) -> &[Point] {
        match self {
            Self::Add(point) | Self::Nearest(point) => std::slice::from_ref(point),
            Self::Links => &[],
            Self::Path(ends) => ends,
        }
    }

    /// Such as `nearest (1, 2, 3)`.
    pub(super) fn words(self) -> String {
        let points = joined(self.points().iter().copied().map(tuple), " to ");
        format!("{} {points}", self.function()).trim_end().to_owned()
    }
}
