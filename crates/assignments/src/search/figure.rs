//! A search as figures: the submission's path and expanded nodes, beside the reference's path.

use std::collections::BTreeSet;

use pathgrade_harness::{Figure, Role};
use pathgrade_sdk::SearchGraph;

use super::facts::Facts;
use super::judge;
use super::rules::{self, Place};
use super::session::Transcript;
use super::task::Task;
use super::world::World;
use crate::grid::figure::backdrop;
use crate::polygon::Point;

/// Past this many, the numbers of nodes would run together.
const MOST_NUMBERED: usize = 40;
/// A label stands to the right of its node, and needs this share of a network's longer side.
const LABEL_ROOM: f32 = 0.2;

pub(super) fn draw(task: &Task, facts: &Facts, transcript: Option<&Transcript>) -> Vec<Figure> {
    let world = &task.world;
    if world.node_count() == 0 {
        return Vec::new();
    }
    let point = |node| world.point(node);
    let draw_path = |figure: &mut Figure, role, legend: &str, path: Vec<usize>| {
        figure.line(role, legend, path.iter().copied().map(point));
        figure.dots(role, "its end", path.last().copied().map(point));
    };
    let title = facts.reference_title();
    let mut best = graph(title, task, &[]);
    draw_path(&mut best, Role::Best, &title.to_lowercase(), task.reference_path());
    let Some(transcript) = transcript else { return vec![best] };

    let breach = judge::breach(task, facts, transcript);
    let rule = breach.as_ref().map(|breach| breach.rule.to_string());
    let Place { culprit, from, due } = breach.map(|breach| *breach.place).unwrap_or_default();
    let named: Vec<usize> = [culprit, from, due.map(|it| it.0)].into_iter().flatten().collect();
    let mut yours = graph("Yours", task, &named);
    if rule.as_deref() == Some(rules::CHEAPEST) {
        yours.line(Role::Best, &title.to_lowercase(), task.reference_path().into_iter().map(point));
    }
    let expanded: BTreeSet<usize> = transcript.expanded(task).collect();
    yours.dots(Role::Noted, "expanded", expanded.into_iter().map(point));
    draw_path(&mut yours, Role::Theirs, "your path", transcript.path(task));
    if let Some((from, to)) = from.zip(culprit) {
        yours.line(Role::Extra, "the wrong step", [from, to].map(point));
    }
    yours.dots(Role::Extra, "where it went wrong", culprit.map(point));
    if let Some((node, legend)) = due {
        yours.dot(Role::Missing, legend, point(node));
    }
    // A message that names no node speaks of how the search ended.
    if let Some(rule) = rule.filter(|_| named.is_empty()) {
        let end = transcript.path(task).pop().or_else(|| transcript.expanded(task).last());
        let legend = match rule.as_str() {
            rules::CHEAPEST => "reached at too high a cost",
            rules::REPORT => "its numbers are misreported",
            _ => "where it ended wrongly",
        };
        yours.dots(Role::Extra, legend, end.or(task.nodes(task.request)[0]).map(point));
    }
    vec![best, yours]
}

/// The `named` nodes are numbered even where the others are not.
pub(super) fn graph(title: &str, task: &Task, named: &[usize]) -> Figure {
    let (world, count) = (&task.world, task.world.node_count());
    let (mut figure, is_numbered, names) = match world {
        World::Grid { picture, .. } => (backdrop(title, picture), false, ["S", "G"]),
        World::Network { .. } => (network(title, world), count <= MOST_NUMBERED, ["start", "goal"]),
    };
    let [start, goal] = task.nodes(task.request);
    for node in 0..count {
        let words = [
            (is_numbered || named.contains(&node)).then(|| node.to_string()),
            (start == Some(node)).then(|| names[0].to_owned()),
            (goal == Some(node)).then(|| names[1].to_owned()),
        ];
        let words: Vec<String> = words.into_iter().flatten().collect();
        if !words.is_empty() {
            figure.label(world.point(node), words.join(" "));
        }
    }
    figure
}

fn network(title: &str, world: &World) -> Figure {
    let [min, max] = world.bounds();
    let room = LABEL_ROOM * f32::max(max[0] - min[0], max[1] - min[1]);
    let mut figure = Figure::new(title, min, [max[0] + room, max[1]]);
    for node in 0..world.node_count() {
        let (here, entries) = (world.point(node), world.predecessors(node));
        for next in world.neighbours(node) {
            let there = world.point(next);
            if entries.binary_search(&next).is_err() {
                figure.line(Role::Guide, "", [here, there]);
                figure.line(Role::Guide, "", arrowhead(here, there));
            } else if node < next {
                figure.line(Role::Guide, "", [here, there]);
            }
        }
        figure.dot(Role::Guide, "", here);
    }
    figure
}

/// Halfway along a one-way edge.
fn arrowhead([x1, y1]: Point, [x2, y2]: Point) -> [Point; 3] {
    let (dx, dy) = (x2 - x1, y2 - y1);
    let at = |along: f32, aside: f32| [x1 + dx * along - dy * aside, y1 + dy * along + dx * aside];
    [at(0.47, 0.04), at(0.55, 0.0), at(0.47, -0.04)]
}
