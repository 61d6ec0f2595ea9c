//! Checks the numbers of a script or a round, and says which key or step is at fault.

use std::ops::RangeInclusive;

use pathgrade_harness::Flaw;

use super::draws::PURPOSES;
use super::scene::{Event, Scene, Step, TUNNEL_RADIUS, length};
use crate::navtree::Map;
use crate::shared::{Under, check_limits, check_steps, in_step, refuse, tuple, within};
use crate::terrain::Point;

pub(super) const MOST_TICKS: usize = 6000;
pub(super) const MOST_STEPS: usize = 200;
pub(super) const MOST_NODES: usize = 200;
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
    within("`tick`", scene.tick, TICKS).under("tick")?;
    check_points(&[scene.player]).under("player")?;
    check_points(scene.start.as_slice()).under("start")?;
    if let Some(exit) = scene.exit {
        check_points(&[exit.cave, exit.shaft_top, exit.border]).under("exit")?;
    }
    for (purpose, name) in PURPOSES {
        let check = |&number: &f32| within("a draw", number, 0.0..=1.0);
        scene.draws.list(purpose).iter().try_for_each(check).under(name).under("draws")?;
    }
    check_nodes(&scene.nodes, form).under("nodes")?;
    scene.links.iter().try_for_each(|&ends| check_link(scene, ends)).under("links")?;

    within("the number of steps", scene.steps.len(), 1..=MOST_STEPS).under("steps")?;
    check_steps(&scene.steps, |step| check_step(scene, step, form))?;
    if form == Form::Round && !matches!(scene.steps[0], Step::Cave { .. } | Step::Burrow(_)) {
        return Err(in_step(1, "a round begins with a `cave` or a `burrow`, for the enemy"));
    }
    check_totals(scene, form)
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
        Step::Pump | Step::Rock | Step::RockAndPump | Step::Last | Step::Soil(_) => Ok(()),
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
        check_limits("case", &totals).map_err(|cause| in_step(step, &cause))?;
    }
    match (form, ticks) {
        (Form::Script, 0) => refuse("steps", "no time passes; add a `wait`"),
        _ => Ok(()),
    }
}

/// The lowest and the highest point that a case may name.
pub(super) fn bounds() -> [Point; 2] {
    let [min, max] = Map::default().bounds;
    [min.map(|at| at + MARGIN), max.map(|at| at - MARGIN)]
}

pub(super) fn check_points(points: &[Point]) -> Result<(), String> {
    let [low, high] = bounds();
    let is_inside = |point: &&Point| (0..3).all(|i| (low[i]..=high[i]).contains(&point[i]));
    points.iter().find(|point| !is_inside(point)).map_or(Ok(()), |&point| {
        Err(format!("{} is not between {} and {}", tuple(point), tuple(low), tuple(high)))
    })
}
