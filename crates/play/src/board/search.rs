//! A search part of the way through, drawn over its ground.

use std::collections::BTreeSet;
use std::sync::Arc;

use pathgrade_assignments::search::{Problem, Trace};
use pathgrade_harness::{Figure, Form, Question, Role};
use serde::Serialize;

use super::cells::{Cells, Point};
use super::ends::point;
use super::questions::{Part, Player, key};

/// As shares of the picture's longer side.
const AGENT_RADIUS: f32 = 0.014;
const NODE_RADIUS: f32 = 0.024;
const PACE_A_SECOND: f32 = 0.35;
const FRAMES_A_SECOND: f32 = 60.0;

/// A board as it was drawn.
pub(crate) struct View {
    pub figure: Figure,
    /// Where the agent ends up.
    pub agent: Option<Point>,
    pub progress: Option<Progress>,
}

/// How far a search is shown.
#[derive(Serialize)]
pub(crate) struct Progress {
    pub step: usize,
    pub steps: usize,
    /// The same in words.
    pub caption: String,
    /// The step at which it went wrong.
    pub mistake: Option<usize>,
}

/// A search that has been made, by the student's code or else by the reference.
pub(super) struct Run {
    trace: Trace,
    is_theirs: bool,
    is_on_grid: bool,
}

/// The agent on a scene, before it has a goal.
pub(super) fn waiting(mut figure: Figure, at: Point) -> View {
    draw_agent(&mut figure, &[at], false);
    View { figure, agent: Some(at), progress: None }
}

impl Run {
    /// `question` is of the kind of [`Part::Search`].
    pub(super) fn ask(question: Arc<dyn Question>, player: &mut dyn Player) -> Self {
        let problem: Problem = Part::Search.input_of(&*question).expect("it is a search");
        let answer = player.answer(Part::Search, &key(question));
        let theirs = answer.and_then(|answer| Trace::of_answer(&problem, &answer));
        let is_theirs = theirs.is_some();
        let trace = theirs.unwrap_or_else(|| Trace::of_reference(&problem));
        Self { trace, is_theirs, is_on_grid: problem.map.is_some() }
    }

    /// The graph, for a board that has no scene.
    pub(super) fn ground(&self, with_adjacency: bool) -> Figure {
        let graph = self.trace.graph();
        let mut ground =
            self.trace.draw_graph(if self.is_on_grid { "The map" } else { "The network" });
        if self.is_on_grid && with_adjacency {
            ground.draw_all(0..graph.node_count(), |ground, node| {
                for next in graph.neighbours(node).into_iter().filter(|&next| node < next) {
                    ground.line(Role::Solid, "step", [node, next].map(|end| point(graph, end)));
                }
            });
        }
        ground
    }

    /// `step` and `walk` are the board's.
    pub(super) fn draw(
        &self,
        mut figure: Figure,
        step: Option<usize>,
        walk: bool,
        cells: Option<&Cells>,
    ) -> View {
        let (trace, graph) = (&self.trace, self.trace.graph());
        let place =
            |node| cells.map_or(point(graph, node), |cells| cells.place(point(graph, node)));
        let radius = match self.is_on_grid {
            true => cells.map_or(1.0, |cells| cells.width) / 2.0,
            false => figure.longer_side() * NODE_RADIUS,
        };
        let ([start, goal], order) = (trace.ends(), trace.expanded());
        let so_far = &order[..step.unwrap_or(usize::MAX).min(order.len())];
        let is_over = so_far.len() == order.len();

        let expanded: BTreeSet<usize> = so_far.iter().copied().collect();
        let met = expanded.iter().flat_map(|&node| graph.neighbours(node)).chain(start);
        let open: BTreeSet<usize> = met.filter(|node| !expanded.contains(node)).collect();
        if step.is_some() {
            figure.draw_all(&expanded, |figure, &node| {
                let [min, max] = [-radius, radius].map(|by| place(node).map(|at| at + by));
                figure.rectangle(Role::Noted, "expanded", min, max);
            });
            figure.draw_all(&open, |figure, &node| {
                figure.area(Role::Noted, "open", diamond(place(node), radius * 0.8))
            });
        }
        let latest = so_far.last().copied().filter(|_| !is_over);
        let (role, whose) =
            if self.is_theirs { (Role::Theirs, "your") } else { (Role::Best, "the reference's") };
        figure.dots(role, "latest", latest.map(place));
        let path: Vec<Point> = match trace.path() {
            nodes if is_over && !nodes.is_empty() => nodes.into_iter().map(place).collect(),
            _ => start.map(place).into_iter().collect(),
        };
        if is_over && trace.is_wrong {
            figure.line(Role::Best, "a right path", trace.reference_path().into_iter().map(place));
        }
        if path.len() > 1 {
            figure.line(role, &format!("{whose} path"), path.iter().copied());
        }
        let culprit = trace.culprit.filter(|node| is_over || expanded.contains(node));
        figure.dots(Role::Extra, "where it went wrong", culprit.map(place));
        figure.dots(Role::Wall, "goal", goal.map(place));
        draw_agent(&mut figure, &path, walk);
        figure.title += &format!(", and {whose} search");

        let (step, steps) = (so_far.len(), order.len());
        let caption = match so_far.last() {
            _ if is_over => format!("{} Expansions: {steps}.", trace.summary()),
            None => format!("Step 0 of {steps}: only the start is open."),
            Some(&node) => {
                let (name, open) = (trace.name(node), open.len());
                format!("Step {step} of {steps}: expanded {name}, which leaves {open} open.")
            }
        };
        let wrong_at = order.iter().position(|&node| Some(node) == trace.culprit);
        let mistake = trace.is_wrong.then(|| wrong_at.map_or(steps, |index| index + 1));
        let progress = Some(Progress { step, steps, caption, mistake });
        View { figure, agent: path.last().copied(), progress }
    }
}

/// An arrowhead at the end of `path`, or on its way there.
fn draw_agent(figure: &mut Figure, path: &[Point], walks: bool) {
    let Some(&end) = path.last() else { return };
    let side = figure.longer_side();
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
