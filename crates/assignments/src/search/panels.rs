//! A failed search as text pictures.

use std::collections::HashMap;

use pathgrade_harness::Panel;
use pathgrade_sdk::SearchGraph;

use super::facts::Facts;
use super::metric::shown;
use super::replay::Replay;
use super::rules::{self, Breach};
use super::session::Transcript;
use super::task::Task;
use super::world::World;
use crate::grid::cells::Cell;
use crate::shared::{Canvas, joined, with_key};

/// In characters, which are about twice as high as they are wide.
const SKETCH: [f32; 2] = [28.0, 8.0];
/// More nodes than this would hide each other in a sketch.
const MOST_SKETCHED: usize = 20;
const MOST_LISTED: usize = 12;
const MOST_OPEN: usize = 5;

const KEY: [&str; 6] =
    ["S  start", "G  goal", "*  path", "o  expanded", "!  where it went wrong", "#  blocked"];

pub(super) fn of_failure(
    task: &Task,
    facts: &Facts,
    transcript: &Transcript,
    replay: &Replay<'_>,
    breach: &Breach,
) -> Vec<Panel> {
    let (theirs, best) = (transcript.path(task), task.reference_path());
    let title = facts.reference_title().to_lowercase();
    let mut panels = Vec::new();
    if let World::Grid { .. } = task.world {
        let expanded: Vec<usize> = transcript.expanded(task).collect();
        let culprit = breach.place.culprit;
        let yours = map(task, "yours", &theirs, &expanded, culprit, culprit);
        let reference = map(task, &title, &best, &[], None, culprit);
        panels = with_key(yours.into_iter().chain(reference), &KEY);
    } else {
        let mut yours = sketch(&task.world, &theirs);
        yours.extend([listed("path", &theirs), listed("expanded", &replay.expanded)]);
        let mut reference = sketch(&task.world, &best);
        reference.push(listed("path", &best));
        panels.extend([Panel::new("yours", yours), Panel::new(title, reference)]);
    }
    let about_order = [rules::BEST_FIRST, rules::LOWER, rules::REOPEN, rules::COMPLETE];
    if about_order.contains(&&*breach.rule) {
        panels.push(open_list(replay));
    }
    panels
}

/// A path on a grid, for `solve`.
pub(super) fn of_solution(task: &Task, path: &[usize]) -> Vec<String> {
    map(task, "", path, &[], None, None).map_or(Vec::new(), |panel| panel.lines)
}

fn map(
    task: &Task,
    title: &str,
    path: &[usize],
    expanded: &[usize],
    culprit: Option<usize>,
    focus: Option<usize>,
) -> Option<Panel> {
    let World::Grid { picture, lattice } = &task.world else { return None };
    let [start, goal] = task.ends().ok()?;
    // A later mark covers an earlier one.
    let layers = [(expanded, 'o'), (path, '*'), (&[start], 'S'), (&[goal], 'G')];
    let layers = layers.into_iter().chain([(culprit.as_slice(), '!')]);
    let marks: HashMap<usize, char> =
        layers.flat_map(|(nodes, mark)| nodes.iter().map(move |&node| (node, mark))).collect();
    let symbol = |at, cell: Cell| marks.get(&lattice.node(at)).copied().unwrap_or(cell.symbol());
    Some(picture.panel(title, lattice.cell(focus.unwrap_or(start)), symbol))
}

/// Each node's number near its position, with edges as dots and the path as stars.
fn sketch(world: &World, path: &[usize]) -> Vec<String> {
    let count = world.node_count();
    if count > MOST_SKETCHED {
        return Vec::new();
    }
    let [min, max] = world.bounds();
    let rows_a_unit = f32::min(SKETCH[0] / 2.0 / (max[0] - min[0]), SKETCH[1] / (max[1] - min[1]));
    let scale = if rows_a_unit.is_finite() { rows_a_unit } else { 0.0 };
    let place = |node| {
        let [x, y] = world.point(node);
        [(x - min[0]) * scale * 2.0, (max[1] - y) * scale].map(f32::round)
    };
    let mut canvas = Canvas::default();
    let edges = (0..count).flat_map(|a| world.neighbours(a).into_iter().map(move |b| (a, b, '.')));
    for (from, to, mark) in edges.chain(path.windows(2).map(|step| (step[0], step[1], '*'))) {
        let ([x1, y1], [x2, y2]) = (place(from.min(to)), place(from.max(to)));
        let steps = ((x2 - x1).abs() / 2.0).max((y2 - y1).abs()).ceil();
        for share in (1..steps as usize).map(|step| step as f32 / steps) {
            let between = [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
            canvas.put(between.map(|at| at.round() as usize), mark);
        }
    }
    for node in 0..count {
        canvas.write(place(node).map(|at| at as usize), &node.to_string());
    }
    canvas.lines().chain([String::new()]).collect()
}

fn listed(label: &str, nodes: &[usize]) -> String {
    let words = joined(nodes.iter().take(MOST_LISTED), " ");
    match nodes.len() {
        0 => format!("{label}: none"),
        1..=MOST_LISTED => format!("{label}: {words}"),
        _ => format!("{label}: {words} ..."),
    }
}

fn open_list(replay: &Replay<'_>) -> Panel {
    let line = |node: &str, cost: &str, total: &str| format!("{node:>4} {cost:>8} {total:>8}");
    let mut lines = vec![line("node", "cost", "total")];
    let mut open = replay.open();
    for entry in open.by_ref().take(MOST_OPEN) {
        lines.push(line(&entry.node.to_string(), &shown(entry.cost), &shown(entry.total)));
    }
    if let more @ 1.. = open.count() {
        lines.push(format!("and {more} more"));
    }
    Panel::new("the open list then", lines)
}
