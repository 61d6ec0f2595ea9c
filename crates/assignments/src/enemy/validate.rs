//! Checks the numbers of a script or a round, and says which key or step is at fault.

use std::ops::RangeInclusive;

use pathgrade_harness::Flaw;

use super::draws::PURPOSES;
use super::scene::{Event, Scene, Step, TUNNEL_RADIUS, length};
use crate::navtree::{Map, triple, within};
use crate::terrain::Point;

pub(super) const MOST_TICKS: usize = 6000;
const MOST_STEPS: usize = 200;
const MOST_NODES: usize = 200;
const TICKS: RangeInclusive<f32> = 0.02..=0.2;
const WAITS: RangeInclusive<f32> = 0.01..=600.0;
const RADII: RangeInclusive<f32> = TUNNEL_RADIUS..=5.0;
/// So that a ghost is near one node at most, and no link is crossed in one tick.
const SPACING: f32 = 1.0;
/// Keeps an enemy's body inside the map.
const MARGIN: f32 = 1.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Script,
    Round,
}

pub(super) fn check(scene: &Scene, form: Form) -> Result<(), Flaw> {
    let at = |key: &'static str| move |cause: String| Flaw::new(cause).within(key);
    within("`tick`", scene.tick, TICKS).map_err(at("tick"))?;
    check_points(&[scene.player]).map_err(at("player"))?;
    check_points(scene.start.as_slice()).map_err(at("start"))?;
    if let Some(exit) = scene.exit {
        check_points(&[exit.cave, exit.shaft_top, exit.border]).map_err(at("exit"))?;
    }
    for (purpose, name) in PURPOSES {
        let check = |&number: &f32| within("a draw", number, 0.0..=1.0);
        let checked = scene.draws.list(purpose).iter().try_for_each(check);
        checked.map_err(|cause| at(name)(cause).within("draws"))?;
    }
    check_nodes(&scene.nodes, form).map_err(at("nodes"))?;
    scene.links.iter().try_for_each(|&ends| check_link(scene, ends)).map_err(at("links"))?;

    within("the number of steps", scene.steps.len(), 1..=MOST_STEPS).map_err(at("steps"))?;
    for (number, step) in (1..).zip(&scene.steps) {
        check_step(scene, step, form).map_err(|cause| in_step(number, &cause))?;
    }
    if form == Form::Round && !matches!(scene.steps[0], Step::Cave { .. } | Step::Burrow(_)) {
        return Err(in_step(1, "a round begins with a `cave` or a `burrow`, for the enemy"));
    }
    check_totals(scene, form)
}

/// `number` counts from 1.
pub(super) fn in_step(number: usize, cause: &str) -> Flaw {
    Flaw::new(format!("step {number}: {cause}")).within(number - 1).within("steps")
}

fn check_nodes(nodes: &[Point], form: Form) -> Result<(), String> {
    if form == Form::Round && !nodes.is_empty() {
        return Err("a round has no `nodes`: it gets them by digging".to_owned());
    }
    if form == Form::Script {
        within("the number of `nodes`", nodes.len(), 1..=MOST_NODES)?;
    }
    check_points(nodes)?;
    for (b, &point) in nodes.iter().enumerate() {
        if let Some(a) = nodes[..b].iter().position(|&other| length([other, point]) < SPACING) {
            return Err(format!("nodes {a} and {b} are under {SPACING} m apart"));
        }
    }
    Ok(())
}

fn check_link(scene: &Scene, [a, b]: [usize; 2]) -> Result<(), String> {
    match a.max(b) {
        node if node >= scene.nodes.len() => Err(format!("`nodes` has no node {node} to link")),
        _ if a == b => Err(format!("node {a} cannot be linked to itself")),
        _ => Ok(()),
    }
}

fn check_step(scene: &Scene, step: &Step, form: Form) -> Result<(), String> {
    match *step {
        Step::At(_) | Step::Soil(_) | Step::Link(_) if form == Form::Round => {
            Err("`at`, `soil` and `link` are for the kind `enemy.script`".to_owned())
        }
        Step::Cave { .. } | Step::Burrow(_) | Step::Dig(_) if form == Form::Script => {
            Err("`cave`, `burrow` and `dig` are for the kind `enemy.round`".to_owned())
        }
        Step::Last if scene.exit.is_none() => Err("the last enemy needs an `exit`".to_owned()),
        Step::Pump | Step::Rock | Step::Last | Step::Soil(_) => Ok(()),
        Step::Wait(seconds) => within("`wait`", seconds, WAITS),
        Step::Player(to) | Step::Walk(to) | Step::At(to) | Step::Dig(to) => check_points(&[to]),
        Step::Link(ends) => check_link(scene, ends),
        Step::Cave { at, radius } => check_points(&[at]).and(within("`radius`", radius, RADII)),
        Step::Burrow(ref through) => {
            within("the number of a burrow's points", through.len(), 2..=MOST_NODES)?;
            check_points(through)
        }
    }
}

fn check_totals(scene: &Scene, form: Form) -> Result<(), Flaw> {
    let (mut ticks, mut strokes) = (0, 0);
    for (step, event) in scene.events() {
        ticks += usize::from(event == Event::Tick);
        strokes += usize::from(matches!(event, Event::Stroke(..)));
        let totals = [(ticks, MOST_TICKS, "ticks"), (strokes, MOST_NODES, "nodes")];
        if let Some((_, limit, what)) = totals.into_iter().find(|(count, limit, _)| count > limit) {
            return Err(in_step(step, &format!("the case passes the limit of {limit} {what}")));
        }
    }
    match (form, ticks) {
        (Form::Script, 0) => Err(Flaw::new("no time passes; add a `wait`").within("steps")),
        _ => Ok(()),
    }
}

fn check_points(points: &[Point]) -> Result<(), String> {
    let [min, max] = Map::default().bounds;
    let (low, high) = (min.map(|at| at + MARGIN), max.map(|at| at - MARGIN));
    let is_inside = |point: &&Point| (0..3).all(|i| (low[i]..=high[i]).contains(&point[i]));
    points.iter().find(|point| !is_inside(point)).map_or(Ok(()), |&point| {
        Err(format!("{} is not between {} and {}", triple(point), triple(low), triple(high)))
    })
}
