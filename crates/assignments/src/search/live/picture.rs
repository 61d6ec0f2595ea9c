//! A search part of the way through, drawn over its ground.

use std::collections::BTreeSet;

use pathgrade_harness::{Figure, Form, Role};
use pathgrade_sdk::SearchGraph;

use super::super::facts::Status;
use super::super::figure;
use super::super::metric::shown;
use super::super::world::World;
use super::{Run, start_on};
use crate::board::{Board, Progress, View};
use crate::grid::live::Cells;
use crate::polygon::Point;

/// As shares of the picture's longer side.
const AGENT_RADIUS: f32 = 0.014;
const NODE_RADIUS: f32 = 0.024;
const PACE_A_SECOND: f32 = 0.35;
const FRAMES_A_SECOND: f32 = 60.0;

/// The agent on a scene, before it has a goal.
pub(crate) fn waiting(mut figure: Figure, board: &Board, cells: &Cells) -> View {
    let at = cells.place(start_on(cells, board.start).map(|at| at as f32));
    draw_agent(&mut figure, &[at], false);
    View { figure, agent: Some(at), progress: None }
}

impl Run {
    /// The graph, for a board that has no scene.
    pub(crate) fn ground(&self, with_adjacency: bool) -> Figure {
        let world = &self.task.world;
        let is_grid = matches!(world, World::Grid { .. });
        let mut ground = figure::graph(if is_grid { "The map" } else { "The network" }, &self.task);
        if is_grid && with_adjacency {
            ground.draw_all(0..world.node_count(), |ground, node| {
                for next in world.neighbours(node).into_iter().filter(|&next| node < next) {
                    ground.line(Role::Solid, "step", [node, next].map(|end| world.point(end)));
                }
            });
        }
        ground
    }

    pub(crate) fn draw(&self, mut figure: Figure, board: &Board, cells: Option<&Cells>) -> View {
        let (task, world) = (&self.task, &self.task.world);
        let place = |node| cells.map_or(world.point(node), |cells| cells.place(world.point(node)));
        let radius = match world {
            World::Grid { .. } => cells.map_or(1.0, |cells| cells.width) / 2.0,
            World::Network { .. } => longer_side(&figure) * NODE_RADIUS,
        };
        let [start, goal] = [task.request.start, task.request.goal].map(|end| world.node(end));
        let order: Vec<usize> = self.transcript.expanded(task).collect();
        let so_far = &order[..board.step.unwrap_or(usize::MAX).min(order.len())];
        let is_over = so_far.len() == order.len();

        let expanded: BTreeSet<usize> = so_far.iter().copied().collect();
        let met = expanded.iter().flat_map(|&node| world.neighbours(node)).chain(start);
        let open: BTreeSet<usize> = met.filter(|node| !expanded.contains(node)).collect();
        if board.step.is_some() {
            figure.draw_all(&expanded, |figure, &node| {
                let [min, max] = [-radius, radius].map(|by| place(node).map(|at| at + by));
                figure.rectangle(Role::Noted, "expanded", min, max);
            });
            figure.draw_all(&open, |figure, &node| {
                figure.area(Role::Best, "open", diamond(place(node), radius * 0.8));
            });
        }
        if let Some(&latest) = so_far.last().filter(|_| !is_over) {
            figure.dot(Role::Noted, "latest", place(latest));
        }
        let path: Vec<Point> = match self.transcript.path(task) {
            nodes if is_over && !nodes.is_empty() => nodes.into_iter().map(place).collect(),
            _ => start.map(place).into_iter().collect(),
        };
        if is_over && self.is_wrong {
            figure.line(Role::Best, "a right path", task.reference_path().into_iter().map(place));
        }
        let whose = if self.is_theirs { "your" } else { "the reference's" };
        if path.len() > 1 {
            figure.line(Role::Theirs, &format!("{whose} path"), path.iter().copied());
        }
        if let Some(node) = self.culprit.filter(|node| is_over || expanded.contains(node)) {
            figure.dot(Role::Extra, "where it went wrong", place(node));
        }
        goal.into_iter().for_each(|goal| figure.dot(Role::Wall, "goal", place(goal)));
        draw_agent(&mut figure, &path, board.walk);
        figure.title += &format!(", and {whose} search");

        let (step, steps) = (so_far.len(), order.len());
        let caption = match so_far.last() {
            _ if is_over => format!("{} Expansions: {steps}.", self.ending()),
            None => format!("Step 0 of {steps}: only the start is open."),
            Some(&node) => {
                let (name, open) = (world.name(node), open.len());
                format!("Step {step} of {steps}: expanded {name}, which leaves {open} open.")
            }
        };
        let progress = Some(Progress { step, steps, caption });
        View { figure, agent: path.last().copied(), progress }
    }

    fn ending(&self) -> String {
        let Some(reply) = &self.transcript.reply else { return "It was stopped.".to_owned() };
        match reply.status {
            Status::Complete | Status::Partial => {
                // A greedy search counts no cost, so only its length compares with another's.
                let path = self.transcript.path(&self.task);
                let ends =
                    path.windows(2).map(|pair| [0, 1].map(|end| self.task.world.point(pair[end])));
                let length: f64 =
                    ends.map(|[a, b]| f64::from((a[0] - b[0]).hypot(a[1] - b[1]))).sum();
                // Adding 0 turns -0, which is the sum of no steps, into 0.
                let [length, cost] = [length, reply.cost_so_far].map(|it| shown(it + 0.0));
                format!("A {} path, {length} long, at a cost of {cost}.", reply.status)
            }
            status => format!("The result is {status}."),
        }
    }
}

/// An arrowhead at the end of `path`, or on its way there.
fn draw_agent(figure: &mut Figure, path: &[Point], walks: bool) {
    let Some(&end) = path.last() else { return };
    let side = longer_side(figure);
    let frames_per_unit = FRAMES_A_SECOND / (side * PACE_A_SECOND);
    let (mut frames, mut heading, mut travelled) = (Vec::new(), [1.0, 0.0], 0.0);
    for pair in path.windows(2) {
        let offset = [0, 1].map(|axis| pair[1][axis] - pair[0][axis]);
        let length = offset[0].hypot(offset[1]);
        if length > 0.0 {
            heading = offset.map(|part| part / length);
        }
        // A wrong path may be of any length, and the walk ends after a minute.
        while walks && frames.len() < 60 * FRAMES_A_SECOND as usize {
            let ahead = frames.len() as f32 / frames_per_unit - travelled;
            if ahead >= length {
                break;
            }
            let at = [0, 1].map(|axis| pair[0][axis] + heading[axis] * ahead);
            frames.push(arrowhead(at, heading, side * AGENT_RADIUS));
        }
        travelled += length;
    }
    frames.push(arrowhead(end, heading, side * AGENT_RADIUS));
    let seconds = frames.len() as f32 / FRAMES_A_SECOND;
    figure.motion((Role::Theirs, Form::Area), "agent", &frames, seconds);
}

fn arrowhead([x, y]: Point, [dx, dy]: Point, radius: f32) -> Vec<Point> {
    let corners = [(1.3, 0.0), (-1.0, 0.9), (-0.4, 0.0), (-1.0, -0.9)];
    let place = |(ahead, aside): (f32, f32)| {
        [x + (dx * ahead - dy * aside) * radius, y + (dy * ahead + dx * aside) * radius]
    };
    corners.map(place).into()
}

fn diamond([x, y]: Point, radius: f32) -> [Point; 4] {
    [[x - radius, y], [x, y - radius], [x + radius, y], [x, y + radius]]
}

fn longer_side(figure: &Figure) -> f32 {
    let [min, max] = figure.view;
    f32::max(max[0] - min[0], max[1] - min[1])
}
