//! A search as figures: the submission's path and expanded nodes, beside the reference's path.

use std::collections::BTreeSet;

use pathgrade_harness::{Figure, Role};
use pathgrade_sdk::SearchGraph;

use super::facts::Facts;
use super::judge::culprit;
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
    let with_path = |mut figure: Figure, role, legend: &str, path: Vec<usize>| {
        figure.line(role, legend, path.iter().map(|&node| world.point(node)));
        path.last().into_iter().for_each(|&end| figure.dot(role, "its end", world.point(end)));
        figure
    };
    let title = reference_title(facts);
    let best = task.reference_path();
    let mut figures = vec![with_path(graph(title, task), Role::Best, &title.to_lowercase(), best)];
    if let Some(transcript) = transcript {
        let mut figure = graph("Yours", task);
        for node in transcript.expanded(task).collect::<BTreeSet<_>>() {
            figure.dot(Role::Noted, "expanded", world.point(node));
        }
        figure = with_path(figure, Role::Theirs, "your path", transcript.path(task));
        if let Some(node) = culprit(task, facts, transcript) {
            figure.dot(Role::Extra, "where it went wrong", world.point(node));
        }
        figures.push(figure);
    }
    figures
}

/// Where right searches differ in cost, the reference's path is only one of theirs.
pub(super) fn reference_title(facts: &Facts) -> &'static str {
    match facts.ends.first() {
        Some(ending) if ending.cost.is_some() => "A best path",
        Some(_) => "A right path",
        None => "The graph",
    }
}

/// The lower left and upper right corners of a graph that has nodes.
pub(super) fn bounds(world: &World) -> [Point; 2] {
    let corner = |pick: fn(f32, f32) -> f32| {
        let points = (0..world.node_count()).map(|node| world.point(node));
        points.reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])]).unwrap_or_default()
    };
    [corner(f32::min), corner(f32::max)]
}

pub(super) fn graph(title: &str, task: &Task) -> Figure {
    let (world, count) = (&task.world, task.world.node_count());
    let (mut figure, is_numbered, names) = match world {
        World::Grid { picture, .. } => (backdrop(title, picture), false, ["S", "G"]),
        World::Network { .. } => (network(title, world), count <= MOST_NUMBERED, ["start", "goal"]),
    };
    let [start, goal] = [task.request.start, task.request.goal].map(|end| world.node(end));
    for node in 0..count {
        let words = [
            is_numbered.then(|| node.to_string()),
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
    let [min, max] = bounds(world);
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
